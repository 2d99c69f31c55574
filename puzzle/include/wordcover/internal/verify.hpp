// Checks answers against a spec's statements. It shares no logic with the compiler, so each tests the other.
#pragma once

#include <memory>
#include <optional>

#include "wordcover/internal/word_sets.hpp"
#include "wordcover/puzzle.hpp"

namespace wordcover {

/// Evaluates the rules' word sets once, for any number of answers. Safe to share between threads.
class Verifier {
 public:
  /// `spec` is valid. Both arguments must outlive the verifier.
  Verifier(const Spec& spec, const WordSets& sets);

  /// The answer's lists may be in any order. What follows from them may be left out, and is checked if it
  /// is there: the grid, the objective, and each score but 0.
  [[nodiscard]] std::optional<Violation> verify(const Solution& answer) const;

  struct Rulebook;

 private:
  std::shared_ptr<const Rulebook> rulebook_;
};

[[nodiscard]] inline std::optional<Violation> verify(const Spec& spec, const WordSets& sets,
                                                     const Solution& answer) {
  return Verifier(spec, sets).verify(answer);
}

}  // namespace wordcover
