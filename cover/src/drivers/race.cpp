#include "drivers/race.hpp"

#include <algorithm>

#include "plans.hpp"

namespace wordcover::cover {
namespace {
// Most searches end within the first turn, and never build the second walker.
constexpr std::uint64_t kFirstTurnSteps = 1'000'000;
constexpr std::uint64_t kTurnSteps = 200'000;
// When one solution will do, there usually is one.
constexpr std::uint64_t kRestartsFavour = 4;
// An easy packing is solved before the scout would be ready.
constexpr std::uint64_t kStepsBeforeScouting = 50'000;
// On a packing a walker's steps are several times as long as usual, so it still has a quarter of the time.
constexpr std::uint64_t kScoutsFavour = 16;
// A small matrix may be refuted in a turn or two, so there the favour starts lower, and doubles each turn.
constexpr std::uint64_t kOptionsAFirstFavour = 400;
// A walk that has done one part in this many is likely to finish.
constexpr double kPartsOfANearProof = 64;
}  // namespace

Race::Race(Solver solver, std::optional<std::uint64_t> seed, std::size_t quota, Scouting scouting)
    : solver_(std::move(solver)), quota_(quota), scouting_(scouting) {
  runners_[0].strategy = {Goal::first, seed};
  runners_[1].strategy = {Goal::all, seed};
  // The other kernels are faster, but heed neither seeds nor priorities.
  const bool order_matters = seed || (quota == 1 && solver_.plans().has_priorities);
  if (solver_.kernel() != Kernel::domain && !order_matters) std::swap(runners_[0], runners_[1]);
  runners_[0].walker = make_walker(solver_, runners_[0].strategy);
}

void Race::reset(std::span<const Decision> assumptions) {
  assumptions_.assign(assumptions.begin(), assumptions.end());
  for (Runner& runner : runners_) runner.held.clear();
  runners_[0].walker->reset(assumptions);
  runners_[0].started = true;
  runners_[1].started = false;
  turn_ = 0;
  turn_left_ = kFirstTurnSteps;
  decided_ = false;
  scout_due_at_ = scouting_ == Scouting::on ? steps + kStepsBeforeScouting : steps;
  if (scouting_ == Scouting::off) scout_due_at_ = UINT64_MAX;
  scout_.reset();
  scouts_turn_left_ = 0;
  finds_yielded_ = 0;
  scout_gave_up_ = false;
}

Event Race::advance(Runner& runner, std::uint64_t until, std::uint64_t* found) {
  if (!runner.walker) runner.walker = make_walker(solver_, runner.strategy);
  Walker& walker = *runner.walker;
  if (!std::exchange(runner.started, true)) walker.reset(assumptions_);
  const std::uint64_t steps_before = walker.steps;
  const std::uint64_t nodes_before = walker.nodes;
  walker.cost_limit = cost_limit;
  const Event event = walker.run(saturating_add(steps_before, until - std::min(until, steps)), found);
  steps += walker.steps - steps_before;
  nodes += walker.nodes - nodes_before;
  return event;
}

void Race::take_turn(std::uint64_t until) {
  Runner& runner = runners_[turn_];
  const std::uint64_t turn_end = steps + turn_left_;
  const Event event = advance(runner, std::min({until, turn_end, scout_due_at_}), nullptr);
  turn_left_ = turn_end - std::min(turn_end, steps);
  if (event == Event::solution) runner.held.push_back({runner.walker->solution, runner.walker->cost});
  decided_ = event == Event::finished || runner.held.size() == quota_;
  if (!decided_ && steps >= scout_due_at_) {
    scout_due_at_ = UINT64_MAX;
    scout_ = Scout::of(solver_, runner.strategy.seed, assumptions_);
    if (scout_) turn_left_ = 0;
    scouts_favour_ = 1 + solver_.matrix().option_count() / kOptionsAFirstFavour;
  }
  if (decided_ || turn_left_ > 0) return;
  turn_ = 1 - turn_;
  const bool is_favoured = quota_ == 1 && runners_[turn_].strategy.goal == Goal::first && !is_scouting();
  turn_left_ = kTurnSteps * (is_favoured ? kRestartsFavour : 1);
  if (!is_scouting()) return;
  scouts_favour_ = std::min(scouts_favour_, kScoutsFavour);
  scouts_turn_left_ = kTurnSteps * (proof_is_near() ? 1 : scouts_favour_);
  scouts_favour_ *= 2;
}

void Race::take_scouts_turn(std::uint64_t until) {
  const std::uint64_t steps_before = scout_->steps();
  const std::uint64_t nodes_before = scout_->nodes();
  const Event event = scout_->run(steps_before + std::min(until - steps, scouts_turn_left_), cost_limit);
  const std::uint64_t spent = scout_->steps() - steps_before;
  steps += spent;
  nodes += scout_->nodes() - nodes_before;
  scout_gave_up_ = event == Event::finished;
  scouts_turn_left_ -= scout_gave_up_ ? scouts_turn_left_ : std::min(spent, scouts_turn_left_);
}

bool Race::proof_is_near() const {
  const Runner& plain = runners_[runners_[1].strategy.goal == Goal::all];
  if (!plain.started) return false;
  const double done = 1 - plain.walker->share_left();
  return done * kPartsOfANearProof >= 1;
}

void Race::set_helpers(unsigned count) {
  if (scout_) scout_->set_helpers(is_scouting() ? count : 0);
}

void Race::decide() {
  if (!std::exchange(decided_, true)) turn_ = runners_[1].held.size() > runners_[0].held.size();
}

// Makes the next solution that is known, and was not yielded yet, the current one.
bool Race::next_held() {
  while (scout_ && finds_yielded_ < scout_->finds().size()) {
    const Scout::Find& find = scout_->finds()[finds_yielded_++];
    solution = find.solution;
    cost = find.cost;
    if (cost <= cost_limit) return true;
  }
  for (std::vector<Held>& held = runners_[turn_].held; decided_ && !held.empty();) {
    solution = std::move(held.front().solution);
    cost = held.front().cost;
    held.erase(held.begin());
    if (!scout_ || !scout_->has_found(solution)) return true;
  }
  return false;
}

Event Race::run_winner(std::uint64_t until, std::uint64_t* found) {
  Runner& winner = runners_[turn_];
  const bool may_repeat = scout_ && !scout_->finds().empty();
  for (;;) {
    const Event event = advance(winner, until, may_repeat ? nullptr : found);
    if (event != Event::solution) return event;
    if (may_repeat && scout_->has_found(winner.walker->solution)) continue;
    solution = winner.walker->solution;
    cost = winner.walker->cost;
    if (!found) return event;
    ++*found;
  }
}

Event Race::run(std::uint64_t until, std::uint64_t* found) {
  for (;;) {
    if (next_held()) {
      if (!found) return Event::solution;
      ++*found;
    } else if (decided_) {
      return run_winner(until, found);
    } else if (steps >= until) {
      return Event::paused;
    } else if (scouts_turn_left_ > 0) {
      take_scouts_turn(until);
    } else {
      take_turn(until);
    }
  }
}

std::vector<Subtree> Race::remaining() const {
  std::vector<Subtree> subtrees = runners_[current()].walker->remaining();
  return scout_ ? scout_->without_finds(std::move(subtrees), finds_yielded_) : subtrees;
}

double Race::share_left() const {
  double left = 1;
  for (const Runner& runner : runners_)
    if (runner.started) left = std::min(left, runner.walker->share_left());
  return left;
}

}  // namespace wordcover::cover
