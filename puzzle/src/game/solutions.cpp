#include "wordcover/solutions.hpp"

#include <utility>

#include "deduce/first_solution.hpp"

namespace wordcover {

Solutions::Solutions(Puzzle puzzle, std::optional<std::uint64_t> seed)
    : puzzle_(std::move(puzzle)),
      strategy_{cover::Goal::first, seed},
      search_(puzzle_.solver(), strategy_),
      improving_(puzzle_.solver().matrix().has_costs()) {}

Event Solutions::step(Budget budget) {
  // With an objective, a first search proves the best cost and a second lists the solutions at it.
  while (improving_) {
    const std::uint64_t before = search_.steps();
    const Event event = search_.next(budget);
    if (event == Event::paused) return event;
    deduce::charge(budget, search_.steps() - before);
    if (event == Event::solution) {
      best_ = search_.cost();
      current_ = puzzle_.decode(search_.solution());
      search_.limit_cost(best_ - 1);
    } else {
      improving_ = false;
      finished_ = !current_;
      search_ = cover::Search(puzzle_.solver(), strategy_);
      search_.limit_cost(best_);
    }
    if (budget.steps == 0) return Event::paused;
  }
  if (finished_) return Event::finished;
  const Event event = search_.next(budget);
  if (event == Event::solution) current_ = puzzle_.decode(search_.solution());
  finished_ = event == Event::finished;
  return event;
}

}  // namespace wordcover
