// Turns deductions into hints, as data.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "deduce/walk.hpp"
#include "game/lettering.hpp"
#include "game/terms.hpp"

namespace wordcover::play {

/// A hint without its sentences, and what they need beyond its data.
struct Lesson {
  Hint hint;
  std::optional<Origin> origin;   ///< Of the subject; none if there are no ways to count.
  bool takes_all = false;         ///< The subject can spare none of its choices.
  std::vector<Origin> dead_ends;  ///< One for each rival.
  std::optional<cover::Option> option;
};

/// Leads from some moves to a solution that has them. `terms` and `deducer` must outlive it.
class Teacher {
 public:
  Teacher(const Terms& terms, const deduce::Deducer& deducer, cover::Choice solution,
          std::span<const deduce::Played> played = {});

  /// None at the solution.
  [[nodiscard]] std::optional<Lesson> next();
  /// Makes the lesson's move.
  void follow(const Lesson& lesson);

  [[nodiscard]] const Lettering& lettering() const { return lettering_; }
  [[nodiscard]] std::uint64_t steps() const { return walk_.steps(); }

 private:
  void see(std::span<const deduce::Played> played);

  const Terms& terms_;
  deduce::Walk walk_;
  Lettering lettering_;
  std::vector<Move> missing_;  ///< The solution's moves that are not made.
};

}  // namespace wordcover::play
