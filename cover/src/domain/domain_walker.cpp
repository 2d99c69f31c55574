#include "domain/domain_walker.hpp"

#include <algorithm>

namespace wordcover::cover {

using std::uint32_t;

namespace {
// A run may fail this often before the search starts again, and each later run a third more.
constexpr std::uint64_t kFirstRunFailures = 60;
}  // namespace

DomainWalker::DomainWalker(const DomainPlan& plan, InstructionSet set, Strategy strategy)
    : plan_(plan),
      strategy_(strategy),
      network_(plan, set, steps),
      brancher_(network_, strategy, steps),
      bound_(network_, steps) {}

void DomainWalker::observe(std::function<void(const TraceStep&, const State&)> observer) {
  observer_ = std::move(observer);
  network_.on_force = [this](Pick pick, uint32_t item) {
    report(TraceStep::Kind::force, item, 1, Decision::take(plan_.name_of(pick)));
  };
}

void DomainWalker::report(TraceStep::Kind kind, uint32_t item, std::uint64_t branches,
                          Decision decision) const {
  TraceStep step{kind, depth_, std::nullopt, branches, decision};
  if (item != kNone && item != DomainPlan::kOptionalItem) step.item = plan_.items[item].name;
  observer_(step, network_);
}

void DomainWalker::reset(std::span<const Decision> assumptions) {
  assumptions_.assign(assumptions.begin(), assumptions.end());
  frames_.clear();
  phase_ = Phase::start;
  depth_ = run_ = 0;
  failures_left_ = run_length_ = kFirstRunFailures;
  may_restart_ = strategy_.goal == Goal::first;
  brancher_.begin_run(0);
}

Event DomainWalker::run(std::uint64_t until, std::uint64_t* found) {
  while (phase_ != Phase::finished) {
    if (steps >= until) return Event::paused;
    if (phase_ == Phase::start) {
      phase_ = network_.start(assumptions_) ? Phase::visit : Phase::finished;
      if (phase_ == Phase::finished && observer_) report(TraceStep::Kind::fail, network_.failed_item());
    } else if (phase_ == Phase::retreat) {
      retreat();
    } else if (visit()) {
      // From here on a restart would find this solution again.
      may_restart_ = false;
      if (found) {
        ++*found;
        continue;
      }
      solution.assign(network_.taken().begin(), network_.taken().end());
      cost = network_.cost();
      return Event::solution;
    }
  }
  return Event::finished;
}

// Settles the node that the last decision made. True if it is a solution.
bool DomainWalker::visit() {
  ++nodes;
  steps += 2;
  Branch branch{Branch::Kind::narrowed};
  while (branch.kind == Branch::Kind::narrowed) {
    const bool consistent = network_.propagate();
    if (!consistent || (cost_limit != kNoCostLimit && !bound_.enforce(cost_limit))) {
      if (!consistent) brancher_.learn_from_failure();
      if (observer_) report(TraceStep::Kind::fail, network_.failed_item());
      failures_left_ -= failures_left_ > 0;
      phase_ = Phase::retreat;
      return false;
    }
    branch = brancher_.choose();
  }
  if (branch.kind == Branch::Kind::solved) {
    if (observer_) report(TraceStep::Kind::solution, kNone);
    phase_ = Phase::retreat;
    return true;
  }
  if (observer_) report(TraceStep::Kind::choose, branch.item, branch.ways);
  descend(branch, 0, depth_);
  return false;
}

void DomainWalker::descend(const Branch& branch, uint32_t from_colour, uint32_t depth) {
  Frame frame{network_.mark(), branch, kNone, depth};
  if (branch.kind == Branch::Kind::option) {
    network_.take(branch.pick);
  } else {
    const uint32_t* domain = network_.domains() + plan_.items[branch.item].domain_at;
    uint32_t word = from_colour / 32;
    uint32_t later = domain[word] & UINT32_MAX << from_colour % 32;
    while (later == 0) later = domain[++word];
    frame.colour = word * 32 + std::countr_zero(later);
    frame.open = branch.ways > 1;
    network_.keep_only(branch.item, frame.colour);
  }
  frames_.push_back(frame);
  depth_ = depth;
  if (observer_) report(TraceStep::Kind::decide, branch.item, branch.ways, decision_of(frame, false));
  ++depth_;
  phase_ = Phase::visit;
}

void DomainWalker::retreat() {
  while (!frames_.empty() && !frames_.back().open) frames_.pop_back();
  if (frames_.empty()) {
    phase_ = Phase::finished;
    return;
  }
  if (may_restart_ && failures_left_ == 0) return restart();
  Frame& frame = frames_.back();
  network_.undo(frame.mark);
  frame.second = true;
  frame.open = false;
  if (frame.branch.kind == Branch::Kind::colour) {
    // Propagating the loss of one colour rarely pays; go straight to the next.
    Branch rest = frame.branch;
    --rest.ways;
    return descend(rest, frame.colour + 1, frame.depth);
  }
  network_.forbid(frame.branch.pick);
  depth_ = frame.depth;
  if (observer_)
    report(TraceStep::Kind::decide, frame.branch.item, frame.branch.ways, decision_of(frame, true));
  ++depth_;
  phase_ = Phase::visit;
}

// What was ruled out before the first open frame is refuted for good, so it stays.
void DomainWalker::restart() {
  const auto first_open =
      std::find_if(frames_.begin(), frames_.end(), [](const Frame& frame) { return frame.open; });
  network_.undo(first_open->mark);
  depth_ = first_open->depth;
  frames_.erase(first_open, frames_.end());
  failures_left_ = run_length_ += run_length_ / 3;
  brancher_.begin_run(++run_);
  phase_ = Phase::visit;
}

Decision DomainWalker::decision_of(const Frame& frame, bool second) const {
  if (frame.branch.kind == Branch::Kind::option) {
    const Option option = plan_.name_of(frame.branch.pick);
    return second ? Decision::forbid(option) : Decision::take(option);
  }
  const Item item = plan_.items[frame.branch.item].name;
  const auto colour = static_cast<Colour>(frame.colour);
  return second ? Decision::drop_colour(item, colour) : Decision::keep_colour(item, colour);
}

// The node below that many frames. Forced options are listed too: "no more often" counts them.
Subtree DomainWalker::subtree_at(std::size_t frames, double share) const {
  Subtree subtree{{}, share};
  const std::size_t taken = frames < frames_.size() ? frames_[frames].mark.taken : network_.taken().size();
  for (const Option option : network_.taken().first(taken))
    subtree.decisions.push_back(Decision::take(option));
  for (const Decision& decision : assumptions_)
    if (decision.kind != Decision::Kind::take) subtree.decisions.push_back(decision);
  for (const Frame& frame : std::span(frames_).first(frames))
    if (frame.second || frame.branch.kind == Branch::Kind::colour)
      subtree.decisions.push_back(decision_of(frame, frame.second));
  return subtree;
}

// Calls visit(index, share of its second branch) while that returns true; returns the current node's share.
template <class Visit>
double DomainWalker::each_open_frame(Visit visit) const {
  double share = 1;
  for (std::size_t at = 0; at < frames_.size(); ++at) {
    const Frame& frame = frames_[at];
    const bool last_colour = frame.branch.kind == Branch::Kind::colour && frame.branch.ways == 1;
    const double first =
        last_colour ? share : share / static_cast<double>(std::max<std::uint64_t>(frame.branch.ways, 2));
    if (frame.open && !visit(at, share - first)) break;
    share = frame.second ? share - first : first;
  }
  return share;
}

std::vector<Subtree> DomainWalker::remaining() const {
  if (phase_ == Phase::start) return {Subtree{assumptions_}};
  std::vector<Subtree> subtrees;
  if (phase_ == Phase::finished) return subtrees;
  const double share = each_open_frame([&](std::size_t at, double rest) {
    subtrees.push_back(subtree_at(at, rest));
    subtrees.back().decisions.push_back(decision_of(frames_[at], true));
    return true;
  });
  if (phase_ == Phase::visit) subtrees.push_back(subtree_at(frames_.size(), share));
  return subtrees;
}

std::optional<Subtree> DomainWalker::split() {
  std::optional<Subtree> given;
  each_open_frame([&](std::size_t at, double rest) {
    given = subtree_at(at, rest);
    given->decisions.push_back(decision_of(frames_[at], true));
    frames_[at].open = false;
    may_restart_ = false;
    return false;
  });
  return given;
}

double DomainWalker::share_left() const {
  if (phase_ == Phase::finished) return 0;
  double left = 0;
  const double share = each_open_frame([&](std::size_t, double rest) {
    left += rest;
    return true;
  });
  return phase_ == Phase::retreat ? left : left + share;
}

}  // namespace wordcover::cover
