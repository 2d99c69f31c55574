#include "wordcover/search.hpp"

#include <algorithm>

#include "decisions.hpp"
#include "domain/network.hpp"
#include "drivers/race.hpp"
#include "plans.hpp"

namespace wordcover::cover {

struct Search::Impl {
  Event run(Budget budget, std::uint64_t* found) const {
    const std::uint64_t end = saturating_add(walker->steps, budget.steps);
    while (!is_cancelled(budget)) {
      const Event event = walker->run(std::min(end, walker->steps + kSliceSteps), found);
      if (event != Event::paused || walker->steps >= end) return event;
    }
    return Event::paused;
  }

  Solver solver;
  std::unique_ptr<Walker> walker;
};

Search::Search(const Solver& solver, Strategy strategy, std::span<const Decision> assumptions)
    : impl_(std::make_unique<Impl>(Impl{solver, strategy.goal == Goal::first
                                                    ? std::make_unique<Race>(solver, strategy.seed)
                                                    : make_walker(solver, strategy)})) {
  reset(assumptions);
}

Search::Search(Search&&) noexcept = default;
Search& Search::operator=(Search&&) noexcept = default;
Search::~Search() = default;

void Search::reset(std::span<const Decision> assumptions) {
  check_decisions(impl_->solver.matrix(), assumptions);
  impl_->walker->reset(assumptions);
}

void Search::limit_cost(Cost most) { impl_->walker->cost_limit = most; }
Event Search::next(Budget budget) { return impl_->run(budget, nullptr); }
Event Search::count(std::uint64_t& found, Budget budget) { return impl_->run(budget, &found); }
std::span<const Option> Search::solution() const { return impl_->walker->solution; }
Cost Search::cost() const { return impl_->walker->cost; }
std::vector<Subtree> Search::remaining() const { return impl_->walker->remaining(); }
std::optional<Subtree> Search::split() { return impl_->walker->split(); }
std::uint64_t Search::nodes() const { return impl_->walker->nodes; }
std::uint64_t Search::steps() const { return impl_->walker->steps; }

struct Probe::Impl {
  explicit Impl(Solver from)
      : solver(std::move(from)), network(solver.plans().domain(), solver.instruction_set(), steps) {}

  Solver solver;
  std::uint64_t steps = 0;
  Network network;
};

Probe::Probe(const Solver& solver) : impl_(std::make_unique<Impl>(solver)) {}
Probe::Probe(Probe&&) noexcept = default;
Probe& Probe::operator=(Probe&&) noexcept = default;
Probe::~Probe() = default;

bool Probe::assume(std::span<const Decision> assumptions) {
  check_decisions(impl_->solver.matrix(), assumptions);
  return impl_->network.start(assumptions);
}

const State& Probe::state() const { return impl_->network; }

}  // namespace wordcover::cover
