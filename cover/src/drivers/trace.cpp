#include "domain/domain_walker.hpp"
#include "plans.hpp"

namespace wordcover::cover {

Result trace(const Solver& solver, const std::function<void(const TraceStep&, const State&)>& observe,
             std::uint64_t node_limit, Budget budget) {
  DomainWalker walker(solver.plans().domain(), solver.instruction_set(), {Goal::all});
  // One node can force thousands of steps, and the observer may be slow.
  bool skipped_steps = false;
  const std::function<void(const TraceStep&, const State&)> until_cancelled = [&](const TraceStep& step,
                                                                                  const State& state) {
    skipped_steps = skipped_steps || is_cancelled(budget);
    if (!skipped_steps) observe(step, state);
  };
  walker.observe(until_cancelled);
  walker.reset({});
  Result result;
  while (result.outcome == Outcome::undecided && walker.steps < budget.steps && !is_cancelled(budget)) {
    if (walker.nodes >= node_limit && !walker.remaining().empty()) break;
    if (walker.run(walker.steps + 1, &result.found) == Event::finished) result.outcome = Outcome::finished;
  }
  if (skipped_steps) result.outcome = Outcome::undecided;
  result.nodes = walker.nodes;
  result.steps = walker.steps;
  return result;
}

}  // namespace wordcover::cover
