// The questions that a caller asks, each answered by the drivers that suit it.
#include <algorithm>

#include "decisions.hpp"
#include "drivers/backup.hpp"
#include "drivers/optimise.hpp"
#include "drivers/race.hpp"

namespace wordcover::cover {
namespace {

Request after(const Result& earlier, Request request) {
  if (request.budget.steps != UINT64_MAX)
    request.budget.steps -= std::min(request.budget.steps, earlier.steps);
  return request;
}

// Adds the proof of the least cost to the search at that cost.
Result at_optimum(const Result& optimum, Result result) {
  result.best = optimum.best;
  result.best_proven = optimum.best_proven;
  result.nodes += optimum.nodes;
  result.steps += optimum.steps;
  return result;
}

// Visits solutions in an order that no thread but the caller's has a say in.
Result list(const Solver& solver, const Visitor& visit, std::uint64_t limit, const Request& request,
            std::optional<Cost> most, std::size_t quota) {
  Race race(solver, request.seed, quota);
  race.reset(request.assumptions);
  race.cost_limit = most.value_or(kNoCostLimit);
  Backup backup(solver, request, Pool::Task::visit);
  Result result;
  const auto offer = [&](Choice choice) {
    ++result.found;
    if (!visit(choice) || result.found == limit) result.outcome = Outcome::stopped;
  };
  for (std::uint64_t next_report = kStepsBetweenReports; result.outcome == Outcome::undecided;) {
    if (race.steps >= request.budget.steps || is_cancelled(request.budget)) {
      race.decide();
      if (race.held() == 0) break;
    }
    const Event event = race.run(std::min(request.budget.steps, race.steps + kSliceSteps), nullptr);
    if (event == Event::finished) {
      result.outcome = Outcome::finished;
    } else if (event == Event::solution) {
      if (!request.filter || request.filter(race.solution)) offer(race.solution);
    } else if (const Result* proof = backup.proof()) {
      result.outcome = Outcome::finished;
      if (proof->found > result.found) offer(backup.solution());
    } else if (race.wants_helpers()) {
      race.set_helpers(backup.spare_threads(race.steps));
    } else {
      race.set_helpers(0);
      if (result.found < 2) backup.start_if_due(race.steps, most);
    }
    if (request.on_progress && race.steps >= next_report) {
      next_report = race.steps + kStepsBetweenReports;
      request.on_progress({std::max(backup.share(), 1 - race.share_left()), result.found});
    }
  }
  result.nodes = race.nodes;
  result.steps = race.steps;
  backup.account(result);
  return result;
}

Result solve_with_quota(const Solver& solver, const Visitor& visit, std::uint64_t limit,
                        const Request& request, std::size_t quota) {
  check_decisions(solver.matrix(), request.assumptions);
  if (limit == 0) return {Outcome::stopped};
  const auto visit_at = [&](std::optional<Cost> most, const Request& rest) {
    return limit == UINT64_MAX ? visit_all(solver, visit, rest, {.best = most})
                               : list(solver, visit, limit, rest, most, quota);
  };
  if (!solver.matrix().has_costs()) return visit_at(std::nullopt, request);

  const Optimum optimum = optimise(solver, request);
  if (!optimum.result.best) return optimum.result;
  Result result{optimum.result.best_proven ? Outcome::stopped : Outcome::undecided};
  if (optimum.result.best_proven && limit > 1)
    result = visit_at(optimum.result.best, after(optimum.result, request));
  if (result.found == 0) {
    result.found = 1;
    visit(optimum.solution);
  }
  return at_optimum(optimum.result, std::move(result));
}

}  // namespace

Result solve(const Solver& solver, const Visitor& visit, std::uint64_t limit, const Request& request) {
  return solve_with_quota(solver, visit, limit, request, 1);
}

Uniqueness check(const Solver& solver, const Request& request) {
  Uniqueness answer;
  const Visitor keep = [&](Choice choice) {
    answer.solutions.emplace_back(choice.begin(), choice.end());
    return true;
  };
  answer.result = solve_with_quota(solver, keep, 2, request, 2);
  if (answer.solutions.size() == 2)
    answer.verdict = Verdict::several;
  else if (answer.result.outcome == Outcome::finished)
    answer.verdict = answer.solutions.empty() ? Verdict::none : Verdict::unique;
  return answer;
}

Result visit_all(const Solver& solver, const Visitor& visit, const Request& request, Work work) {
  return Pool(solver, request, Pool::Task::visit, std::move(work), &visit).run();
}

Result count(const Solver& solver, const Request& request, Work work) {
  const bool whole = work.pending.size() == 1 && work.pending.front().decisions.empty() && !work.best;
  if (!solver.matrix().has_costs() || !whole)
    return Pool(solver, request, Pool::Task::count, std::move(work)).run();
  // Proving the least cost first spares counting the ties at every cost above it.
  check_decisions(solver.matrix(), request.assumptions);
  Result optimum = optimise(solver, request).result;
  if (!optimum.best_proven) {
    if (optimum.outcome == Outcome::undecided && request.resumable) optimum.pending = std::move(work.pending);
    return optimum;
  }
  work.best = optimum.best;
  const Request rest = after(optimum, request);
  return at_optimum(optimum, Pool(solver, rest, Pool::Task::count, std::move(work)).run());
}

}  // namespace wordcover::cover
