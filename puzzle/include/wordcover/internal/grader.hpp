// The grade, for callers that have a solution in hand.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "wordcover/grade.hpp"
#include "wordcover/internal/model.hpp"

namespace wordcover {

namespace deduce {
class Deducer;
}

/// Indexes the matrix once, and never searches it. `model` must outlive it.
class Grader {
 public:
  explicit Grader(const Model& model);

  /// `givens` are what the solver is told on top of the spec; `solution` obeys them.
  /// None if the budget ran out.
  [[nodiscard]] std::optional<Grade> grade(cover::Choice solution,
                                           std::span<const cover::Decision> givens = {},
                                           Budget budget = {}) const;
  /// The options that a solver has taken on meeting the first step harder than `ceiling`, or finishing.
  [[nodiscard]] std::vector<cover::Option> reach(Difficulty ceiling, cover::Choice solution,
                                                 std::span<const cover::Decision> givens = {}) const;

 private:
  std::shared_ptr<const deduce::Deducer> deducer_;
};

}  // namespace wordcover
