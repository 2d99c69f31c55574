// The one way in which every kind is made: propose, prove, give clues or revise, grade, prove the file.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "generate/recipe.hpp"

namespace wordcover::generate {

struct Made {
  std::optional<Generated> puzzle;
  std::uint64_t fingerprint = 0;  ///< Of its file.
  std::string failure;            ///< If the budget ran out: what became of the candidates.
};

class Maker {
 public:
  Maker(GenerateOptions options, const std::atomic<bool>* cancel);
  Maker(const Maker&) = delete;
  Maker& operator=(const Maker&) = delete;

  /// A puzzle whose fingerprint is not among `taken`.
  [[nodiscard]] Made make(Attempt attempt, const std::set<std::uint64_t>& taken = {}) const;
  void warn(const std::string& message) const { levels_.front()->order.warn(message); }

 private:
  struct Level {
    explicit Level(Order made_for) : order(std::move(made_for)), recipe(recipe_for(order)) {}
    Order order;
    std::unique_ptr<Recipe> recipe;
  };
  struct Misses;
  /// A candidate with one solution, before its file is proven.
  struct Draft {
    Spec spec;
    Grade grade;
    std::function<void(Generated&)> complete;
    std::optional<Generated> proven;  ///< If it was graded with the words that its file names.
  };

  [[nodiscard]] std::optional<Draft> draft(const Level& level, Attempt& attempt, Misses& misses) const;
  [[nodiscard]] std::optional<Candidate> make_unique(Candidate candidate, Attempt& attempt,
                                                     Misses& misses) const;
  [[nodiscard]] Puzzle compile(Spec spec, const std::optional<WordSet>& in_reach, Meter& meter) const;
  [[nodiscard]] std::optional<Generated> prove_and_grade(const Spec& spec,
                                                         const std::optional<WordSet>& in_reach,
                                                         Meter& meter) const;
  [[nodiscard]] Made publish(Draft draft, Meter& meter) const;

  GenerateOptions options_;
  WordPool words_;
  /// The level asked for, or else medium; then any others that a batch is spread over.
  std::vector<std::unique_ptr<const Level>> levels_;
};

}  // namespace wordcover::generate
