#include "domain/domain_walker.hpp"
#include "plans.hpp"

namespace wordcover::cover {

Result trace(const Solver& solver, const std::function<void(const TraceStep&, const State&)>& observe,
             std::uint64_t node_limit, Budget budget) {
  DomainWalker walker(solver.plans().domain(), solver.instruction_set(), {Goal::all});
  walker.observe(observe);
  walker.reset({});
  Result result;
  while (result.outcome == Outcome::undecided && walker.steps < budget.steps && !is_cancelled(budget)) {
    if (walker.nodes >= node_limit && !walker.remaining().empty()) break;
    if (walker.run(walker.steps + 1, &result.found) == Event::finished) result.outcome = Outcome::finished;
  }
  result.nodes = walker.nodes;
  result.steps = walker.steps;
  return result;
}

}  // namespace wordcover::cover
