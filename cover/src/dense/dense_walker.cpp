#include "dense/dense_walker.hpp"

#include <algorithm>

namespace wordcover::cover {
namespace {

using std::int32_t;
using std::uint32_t;
using std::uint64_t;

constexpr uint32_t kLaneBits = DenseView::kLaneBits;

bool has_option(const uint64_t* words, uint32_t option) { return words[option / 64] >> option % 64 & 1; }
void drop_option(uint64_t* words, uint32_t option) { words[option / 64] &= ~(uint64_t{1} << option % 64); }

}  // namespace

DenseWalker::DenseWalker(const DensePlan& dense_plan, Walk* inner_loop)
    : plan(dense_plan), frames(plan.most_depth + 2), walk_(inner_loop) {
  const DenseView& root = *plan.root;
  const std::size_t stride = root.lanes + round_up(2 * std::size_t{root.words}, DenseView::kLaneGroup);
  storage_ = BitWords(stride * frames.size());
  uint64_t* next = storage_.get();
  for (Frame& frame : frames) {
    frame.needs = next;
    frame.live = next + root.lanes;
    frame.branches = frame.live + root.words;
    next += stride;
  }
}

void DenseWalker::reset(std::span<const Decision> decisions) {
  assumptions_.assign(decisions.begin(), decisions.end());
  depth = 0;
  tally = 0;
  started = false;
}

Event DenseWalker::run(uint64_t until, uint64_t* found) {
  if (cost_limit < 0) {
    depth = 0;
    started = true;
  }
  return walk_(*this, until, found);
}

bool DenseWalker::take_assumed(Frame& root) {
  const DenseView& view = *plan.root;
  for (const Decision& decision : assumptions_) {
    if (decision.kind != Decision::Kind::take) continue;
    const uint32_t option = decision.option.index;
    if (!has_option(root.live, option)) return false;
    drop_option(root.live, option);
    root.key += plan.options[option].key;
    for (const std::size_t item : plan.items_of(option)) {
      if (--room[item] > 0) continue;
      for (uint32_t word = 0; word < view.words; ++word)
        root.live[word] &= ~view.by_item.get()[item * view.words + word];
    }
  }
  return true;
}

uint32_t DenseWalker::item_common_to(std::span<const uint32_t> options) const {
  if (options.empty()) return kNoGhosts;
  uint32_t best = kScatteredGhosts;
  for (const uint32_t item : plan.items_of(options.front())) {
    const uint64_t* column = plan.root->by_item.get() + std::size_t{item} * plan.root->words;
    if (best != kScatteredGhosts && room[best] <= room[item]) continue;
    if (std::all_of(options.begin(), options.end(),
                    [&](uint32_t option) { return has_option(column, option); }))
      best = item;
  }
  return best;
}

int32_t DenseWalker::prepare_root() {
  const DenseView& view = *plan.root;
  Frame& root = frames.front();
  root.view = &view;
  root.view_depth = 0;
  root.key = 0;
  std::copy_n(plan.possible.begin(), view.words, root.live);
  room.clear();
  for (const Counts::Counter& counter : plan.counters) room.push_back(counter.hi);
  steps += 4 + assumptions_.size() + 2 * uint64_t{view.node_steps};
  if (!take_assumed(root)) return -1;

  std::vector<uint32_t> ghosts;
  for (const Decision& decision : assumptions_) {
    const uint32_t option = decision.option.index;
    drop_option(root.live, option);
    const auto items = plan.items_of(option);
    if (std::all_of(items.begin(), items.end(), [&](uint32_t item) { return room[item] > 0; }))
      ghosts.push_back(option);
  }
  root.ghosts = item_common_to(ghosts);
  const bool scattered = root.ghosts == kScatteredGhosts;
  if (std::exchange(cache_is_local_, scattered) || scattered) cache.forget_all();
  if (scattered) root.ghosts = kNoGhosts;

  int32_t least = kAllMet;
  std::fill_n(root.needs, view.lanes, 0);
  for (uint32_t lane = 0; lane < view.lane_items.size(); ++lane) {
    const uint32_t item = view.lane_items[lane];
    const uint32_t used = plan.counters[item].hi - room[item];
    if (used >= plan.counters[item].lo) continue;
    uint32_t score = (used - plan.counters[item].lo) << kLaneBits | lane;
    root.needs[lane] = score;
    for (std::size_t word = 0; word < view.words; ++word)
      score +=
          static_cast<uint32_t>(std::popcount(root.live[word] & view.by_lane.get()[word * view.lanes + lane]))
          << kLaneBits;
    least = std::min(least, static_cast<int32_t>(score));
  }
  return least;
}

void DenseWalker::renumber(Frame& frame) {
  // Each view has at most half the words of the one before it.
  if (frame.view_depth == views_.size())
    views_.emplace_back(plan, plan.root->words >> (frame.view_depth + 1));
  const DenseView& from = *frame.view;
  DenseView& to = views_[frame.view_depth++];
  to.options.clear();
  for (uint32_t word = 0; word < from.words; ++word)
    for_each_bit(frame.live[word], word * 64, [&](uint32_t at) { to.options.push_back(from.options[at]); });
  to.lane_items.clear();
  for (uint32_t lane = 0; lane < from.lane_items.size(); ++lane) {
    if (static_cast<int32_t>(frame.needs[lane]) >= 0) continue;
    frame.needs[to.lane_items.size()] = frame.needs[lane] - lane + to.lane_items.size();
    to.lane_items.push_back(from.lane_items[lane]);
  }
  to.index(plan);
  std::fill(frame.needs + to.lane_items.size(), frame.needs + to.lanes, 0);
  std::fill_n(frame.live, to.words, UINT64_MAX);
  if (to.options.size() % 64 != 0) frame.live[to.words - 1] >>= 64 - to.options.size() % 64;
  frame.view = &to;
  steps += 8 + to.options.size() / 2;
}

void DenseWalker::write_solution(const Frame* end) {
  solution.clear();
  for (const Decision& decision : assumptions_)
    if (decision.kind == Decision::Kind::take) solution.push_back(decision.option);
  for (const Frame* frame = frames.data(); frame != end; ++frame) solution.push_back({frame->taken});
}

// Calls visit(index, share of what is left of it) while that returns true.
template <class Visit>
void DenseWalker::each_open_frame(Visit visit) const {
  double share = 1;
  for (std::size_t at = 0; at < depth; ++at) {
    const Frame& frame = frames[at];
    share /= std::max(frame.ways, 1U);
    if ((frame.ways_left > 0 || frame.solves) && !visit(at, share * frame.ways_left)) return;
  }
}

Subtree DenseWalker::rest_of(std::size_t index, double share) const {
  Subtree subtree{assumptions_, share};
  for (std::size_t at = 0; at <= index; ++at) {
    const Frame& frame = frames[at];
    for (uint32_t word = 0; word <= frame.word; ++word)
      for_each_bit(frame.branches[word] & ~frame.live[word], word * 64, [&](uint32_t bit) {
        const Option option{frame.view->options[bit]};
        subtree.decisions.push_back(at != index && option.index == frame.taken ? Decision::take(option)
                                                                               : Decision::forbid(option));
      });
  }
  return subtree;
}

std::vector<Subtree> DenseWalker::remaining() const {
  if (!started) return {Subtree{assumptions_}};
  std::vector<Subtree> subtrees;
  each_open_frame([&](std::size_t at, double share) {
    const Frame& frame = frames[at];
    if (at + 1 < depth || frame.ways_left == 0) {
      subtrees.push_back(rest_of(at, share));
      return true;
    }
    // The next branch on its own, so that a walk of one node already divides the tree.
    uint32_t word = frame.word;
    while ((frame.branches[word] & frame.live[word]) == 0) ++word;
    const Option option{
        frame.view->options[word * 64 + std::countr_zero(frame.branches[word] & frame.live[word])]};
    const double first = share / frame.ways_left;
    if (frame.ways_left > 1 || frame.solves) {
      subtrees.push_back(rest_of(at, share - first));
      subtrees.back().decisions.push_back(Decision::forbid(option));
    }
    subtrees.push_back(rest_of(at, first));
    subtrees.back().decisions.push_back(Decision::take(option));
    return true;
  });
  return subtrees;
}

std::optional<Subtree> DenseWalker::split() {
  std::optional<Subtree> given;
  each_open_frame([&](std::size_t at, double share) {
    if (at + 1 == depth) return false;
    given = rest_of(at, share);
    frames[at].ways_left = 0;
    frames[at].solves = false;
    for (Frame& frame : std::span(frames).first(at + 1)) frame.cached = false;
    return false;
  });
  return given;
}

double DenseWalker::share_left() const {
  double left = started ? 0 : 1;
  each_open_frame([&](std::size_t, double share) {
    left += share;
    return true;
  });
  return left;
}

}  // namespace wordcover::cover
