#include "drivers/scout.hpp"

#include <algorithm>

#include "decisions.hpp"
#include "plans.hpp"

namespace wordcover::cover {
namespace {

// A proposal leaves little open, so a walker that needs longer is searching on its own.
constexpr std::uint64_t kJudgingSteps = 200'000;
// Proposals in a row may come to nothing this often: the finder then misreads the matrix, or there is no
// other solution.
constexpr unsigned kPatience = 32;
// Each solution that a walker yields is compared with all of these.
constexpr std::size_t kMostFinds = 1024;

std::vector<Decision> takes_of(std::span<const Option> options) {
  std::vector<Decision> takes(options.size());
  std::transform(options.begin(), options.end(), takes.begin(), Decision::take);
  return takes;
}

// Disjoint subtrees that hold every solution but the find.
template <class Visit>
void each_subtree_beside(const Scout::Find& find, Visit visit) {
  for (std::size_t taken = 0; taken < find.proposal.size(); ++taken) {
    std::vector<Decision> decisions = takes_of(std::span(find.proposal).first(taken));
    decisions.push_back(Decision::forbid(find.proposal[taken]));
    visit(decisions);
  }
  for (const Subtree& subtree : find.others) visit(subtree.decisions);
}

}  // namespace

std::unique_ptr<Scout> Scout::of(const Solver& solver, std::optional<std::uint64_t> seed,
                                 std::span<const Decision> assumptions) {
  const Finder* finder = solver.plans().finder();
  return finder ? std::make_unique<Scout>(solver, *finder, seed.value_or(0), assumptions) : nullptr;
}

Scout::Scout(Solver solver, const Finder& finder, std::uint64_t seed, std::span<const Decision> assumptions)
    : solver_(std::move(solver)),
      finder_(finder),
      assumptions_(assumptions.begin(), assumptions.end()),
      attempts_(finder, seed, assumptions_),
      patience_(kPatience) {}

Event Scout::run(std::uint64_t until, Cost cost_limit) {
  while (patience_ > 0 && finds_.size() < kMostFinds) {
    if (steps() >= until) return Event::paused;
    if (!on_trial_.empty()) {
      if (go_on_with_trial(until)) return Event::solution;
    } else if (auto proposal = attempts_.run(attempts_.steps() + (until - steps()))) {
      begin_trial(std::move(*proposal), cost_limit);
    }
  }
  attempts_.set_helpers(0);
  return Event::finished;
}

void Scout::begin_trial(std::vector<Option> proposal, Cost cost_limit) {
  Cost cost = 0;
  for (const Option option : proposal) cost += solver_.matrix().cost(option);
  if (proposal.empty() || cost > cost_limit) return;
  const auto decisions = both(assumptions_, takes_of(proposal));
  if (!decisions) {
    --patience_;
    return;
  }
  if (!judge_) judge_ = make_walker(solver_, {Goal::first});
  judge_->reset(*decisions);
  judge_->cost_limit = cost_limit;
  on_trial_ = std::move(proposal);
  trial_end_ = 0;
}

bool Scout::go_on_with_trial(std::uint64_t until) {
  const std::uint64_t pause_at = saturating_add(judge_->steps, until - steps());
  const Event event =
      judge_->run(trial_end_ == 0 ? judge_->steps + 1 : std::min(pause_at, trial_end_), nullptr);
  if (trial_end_ == 0) trial_end_ = judge_->steps + kJudgingSteps;
  if (event == Event::paused && judge_->steps < trial_end_) return false;
  std::vector<Option> proposal = std::exchange(on_trial_, {});
  if (event != Event::solution || has_found(judge_->solution)) {
    --patience_;
    return false;
  }
  patience_ = kPatience;
  finds_.push_back({judge_->solution, judge_->cost, std::move(proposal), judge_->remaining()});
  std::sort(finds_.back().solution.begin(), finds_.back().solution.end());
  return true;
}

bool Scout::has_found(std::span<const Option> solution) const {
  if (finds_.empty()) return false;
  std::vector<Option> sorted(solution.begin(), solution.end());
  std::sort(sorted.begin(), sorted.end());
  return std::any_of(finds_.begin(), finds_.end(), [&](const Find& find) { return find.solution == sorted; });
}

std::vector<Subtree> Scout::without_finds(std::vector<Subtree> subtrees, std::size_t count) const {
  for (const Find& find : std::span(finds_).first(count)) {
    const auto holder = std::find_if(subtrees.begin(), subtrees.end(), [&](const Subtree& subtree) {
      return obeys(solver_.matrix(), find.solution, subtree.decisions);
    });
    if (holder == subtrees.end()) continue;
    const Subtree whole = std::move(*holder);
    subtrees.erase(holder);
    const double share = whole.share / static_cast<double>(find.proposal.size() + find.others.size());
    each_subtree_beside(find, [&](std::span<const Decision> decisions) {
      if (auto joined = both(whole.decisions, decisions)) subtrees.push_back({std::move(*joined), share});
    });
  }
  return subtrees;
}

}  // namespace wordcover::cover
