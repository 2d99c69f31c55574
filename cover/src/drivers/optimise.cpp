#include "drivers/optimise.hpp"

#include <algorithm>

#include "drivers/backup.hpp"
#include "drivers/neighbourhood.hpp"
#include "drivers/race.hpp"

namespace wordcover::cover {
namespace {

// A small problem is proven within the first turn.
constexpr std::uint64_t kProofTurnSteps = 1'000'000;
constexpr std::uint64_t kMostRegionTurns = 16;

class Optimiser {
 public:
  Optimiser(const Solver& solver, const Request& request)
      : request_(request),
        proof_(solver, request.seed),
        regions_(solver, request),
        backup_(solver, request, Pool::Task::improve) {
    proof_.reset(request.assumptions);
  }

  Optimum run() {
    // Regions get more of the time while they pay, and the proof once they do not.
    for (std::uint64_t region_turns = 4, proof_turns = 1; prove(proof_turns * kProofTurnSteps);) {
      if (!best_.result.best) continue;
      const Cost before = *best_.result.best;
      if (!search_regions(region_turns * kProofTurnSteps)) break;
      const bool paid = *best_.result.best < before;
      proof_turns = paid || region_turns > 1 ? 1 : std::min(2 * proof_turns, kMostRegionTurns);
      region_turns =
          paid ? std::min(2 * region_turns, kMostRegionTurns) : std::max<std::uint64_t>(region_turns / 2, 1);
    }
    Result& result = best_.result;
    result.best_proven = result.outcome == Outcome::finished && result.best;
    result.nodes = proof_.nodes + regions_.nodes();
    result.steps = steps();
    backup_.account(result);
    return std::move(best_);
  }

 private:
  [[nodiscard]] std::uint64_t steps() const { return proof_.steps + regions_.steps(); }
  [[nodiscard]] std::uint64_t slice(std::uint64_t turn_end) const {
    return std::min({kSliceSteps, turn_end - steps(), request_.budget.steps - steps()});
  }

  bool may_go_on() {
    backup_.start_if_due(steps(), best_.result.best);
    if (const Result* proof = backup_.proof(); proof && proof->best == best_.result.best)
      best_.result.outcome = Outcome::finished;
    if (request_.on_progress && steps() >= next_report_) {
      next_report_ = steps() + kStepsBetweenReports;
      request_.on_progress({std::max(backup_.share(), 1 - proof_.share_left()), best_.result.best ? 1U : 0U});
    }
    return best_.result.outcome != Outcome::finished && steps() < request_.budget.steps &&
           !is_cancelled(request_.budget);
  }

  void record(Choice solution, Cost cost) {
    best_.solution.assign(solution.begin(), solution.end());
    best_.result.best = cost;
    proof_.cost_limit = cost - 1;
  }

  bool prove(std::uint64_t turn) {
    for (const std::uint64_t end = steps() + turn; steps() < end;) {
      if (!may_go_on()) return false;
      const Event event = proof_.run(proof_.steps + slice(end), nullptr);
      if (event == Event::finished) best_.result.outcome = Outcome::finished;
      if (event == Event::solution && (!request_.filter || request_.filter(proof_.solution))) {
        record(proof_.solution, proof_.cost);
        regions_.move_to(proof_.solution, proof_.cost);
      }
    }
    return best_.result.outcome != Outcome::finished;
  }

  bool search_regions(std::uint64_t turn) {
    for (const std::uint64_t end = steps() + turn; steps() < end;) {
      if (!may_go_on()) return false;
      regions_.run(slice(end));
      if (regions_.cost() < *best_.result.best) record(regions_.solution(), regions_.cost());
    }
    return true;
  }

  const Request& request_;
  Race proof_;
  Neighbourhood regions_;
  Backup backup_;
  Optimum best_;
  std::uint64_t next_report_ = kStepsBetweenReports;
};

}  // namespace

Optimum optimise(const Solver& solver, const Request& request) { return Optimiser(solver, request).run(); }

}  // namespace wordcover::cover
