// The solution that a path of deductions leads to, and the budget that the two share.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "wordcover/puzzle.hpp"

namespace wordcover::deduce {

[[nodiscard]] inline bool is_spent(const Budget& budget, std::uint64_t steps) {
  return steps > budget.steps || (budget.cancel && budget.cancel->load(std::memory_order_relaxed));
}

inline void charge(Budget& budget, std::uint64_t steps) {
  if (budget.steps != UINT64_MAX) budget.steps -= std::min(budget.steps, steps);
}

struct FirstSolution {
  Outcome outcome = Outcome::undecided;
  std::optional<std::vector<cover::Option>> options;
};

/// Takes what it spends out of `budget`.
[[nodiscard]] inline FirstSolution first_solution(const Puzzle& puzzle, Budget& budget) {
  FirstSolution first;
  const auto keep = [&](cover::Choice options) {
    first.options.emplace(options.begin(), options.end());
    return true;
  };
  const cover::Result result = cover::solve(puzzle.solver(), keep, 1, {.budget = budget});
  first.outcome = result.outcome;
  charge(budget, result.steps);
  return first;
}

}  // namespace wordcover::deduce
