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
}  // namespace

Race::Race(Solver solver, std::optional<std::uint64_t> seed, std::size_t quota)
    : solver_(std::move(solver)), quota_(quota) {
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
  const Event event = advance(runner, std::min(until, turn_end), nullptr);
  turn_left_ = turn_end - std::min(turn_end, steps);
  if (event == Event::solution) runner.held.push_back({runner.walker->solution, runner.walker->cost});
  decided_ = event == Event::finished || runner.held.size() == quota_;
  if (decided_ || turn_left_ > 0) return;
  turn_ = 1 - turn_;
  turn_left_ =
      kTurnSteps * (quota_ == 1 && runners_[turn_].strategy.goal == Goal::first ? kRestartsFavour : 1);
}

void Race::decide() {
  if (!std::exchange(decided_, true)) turn_ = runners_[1].held.size() > runners_[0].held.size();
}

Event Race::run(std::uint64_t until, std::uint64_t* found) {
  while (!decided_) {
    if (steps >= until) return Event::paused;
    take_turn(until);
  }
  Runner& winner = runners_[turn_];
  while (!winner.held.empty()) {
    solution = std::move(winner.held.front().solution);
    cost = winner.held.front().cost;
    winner.held.erase(winner.held.begin());
    if (!found) return Event::solution;
    ++*found;
  }
  const Event event = advance(winner, until, found);
  if (event == Event::solution) solution = winner.walker->solution, cost = winner.walker->cost;
  return event;
}

double Race::share_left() const {
  double left = 1;
  for (const Runner& runner : runners_)
    if (runner.started) left = std::min(left, runner.walker->share_left());
  return left;
}

}  // namespace wordcover::cover
