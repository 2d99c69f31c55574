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
// The scout has this many times as long as the others while the best solution is its own, else a quarter.
constexpr std::uint64_t kLeadingScoutsFavour = 16;
constexpr std::uint64_t kScoutsTrialSteps = 16'000'000;

class Optimiser {
 public:
  Optimiser(const Solver& solver, const Request& request)
      : solver_(solver),
        request_(request),
        proof_(solver, request.seed, 1, Race::Scouting::off),
        regions_(solver, request),
        backup_(solver, request, Pool::Task::improve) {
    proof_.reset(request.assumptions);
  }

  Optimum run() {
    // Regions get more of the time while they pay, and the proof once they do not.
    for (std::uint64_t region_turns = 4, proof_turns = 1; prove(proof_turns * kProofTurnSteps);) {
      if (!scout()) break;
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
    result.nodes = proof_.nodes + regions_.nodes() + (scout_ ? scout_->nodes() : 0);
    result.steps = steps();
    backup_.account(result);
    return std::move(best_);
  }

 private:
  [[nodiscard]] std::uint64_t steps() const { return proof_.steps + regions_.steps() + scout_steps(); }
  [[nodiscard]] std::uint64_t scout_steps() const { return scout_ ? scout_->steps() : 0; }
  [[nodiscard]] std::uint64_t slice(std::uint64_t turn_end) const {
    return std::min({kSliceSteps, turn_end - steps(), request_.budget.steps - steps()});
  }

  bool may_go_on() {
    const bool helps_scout = is_scouting_ && !proof_.proof_is_near();
    if (scout_) scout_->set_helpers(helps_scout ? backup_.spare_threads(steps()) : 0);
    if (!helps_scout) backup_.start_if_due(steps(), best_.result.best);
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

  bool scout() {
    if (!std::exchange(has_sent_for_scout_, true)) {
      scout_ = Scout::of(solver_, request_.seed, request_.assumptions);
      is_scouting_ = scout_ != nullptr;
    }
    const std::uint64_t others = steps() - scout_steps();
    const std::uint64_t since_last_turn = others - std::exchange(others_at_last_turn_, others);
    const bool is_favoured = scout_leads() && !proof_.proof_is_near();
    const std::uint64_t end =
        steps() + (is_favoured ? kLeadingScoutsFavour * since_last_turn : since_last_turn / 4);
    while (is_scouting_ && steps() < end) {
      is_scouting_ = scout_->heeds_costs() || !best_.result.best;
      if (!may_go_on()) return false;
      const Event event = scout_->run(scout_steps() + slice(end), proof_.cost_limit);
      if (event == Event::finished) is_scouting_ = false;
      if (event != Event::solution) continue;
      const Scout::Find& find = scout_->finds().back();
      if (find.cost > proof_.cost_limit || (request_.filter && !request_.filter(find.solution))) continue;
      record(find.solution, find.cost);
      regions_.move_to(find.solution, find.cost);
      scouts_best_ = find.cost;
    }
    return true;
  }

  // The others often polish its solution a little.
  [[nodiscard]] bool scout_leads() const {
    constexpr Cost kPolishOneIn = 32;
    if (!scouts_best_) return scout_steps() < kScoutsTrialSteps || !best_.result.best;
    return *scouts_best_ - *best_.result.best <= 1 + std::abs(*scouts_best_) / kPolishOneIn;
  }

  bool search_regions(std::uint64_t turn) {
    for (const std::uint64_t end = steps() + turn; steps() < end;) {
      if (!may_go_on()) return false;
      regions_.run(slice(end));
      if (regions_.cost() < *best_.result.best) record(regions_.solution(), regions_.cost());
    }
    return true;
  }

  const Solver& solver_;
  const Request& request_;
  Race proof_;
  Neighbourhood regions_;
  Backup backup_;
  std::unique_ptr<Scout> scout_;
  bool has_sent_for_scout_ = false;
  bool is_scouting_ = false;
  std::uint64_t others_at_last_turn_ = 0;
  std::optional<Cost> scouts_best_;
  Optimum best_;
  std::uint64_t next_report_ = kStepsBetweenReports;
};

}  // namespace

Optimum optimise(const Solver& solver, const Request& request) { return Optimiser(solver, request).run(); }

}  // namespace wordcover::cover
