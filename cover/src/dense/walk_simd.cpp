// The dense kernel's inner loop: taking an option is AND-NOT, and choosing an item a vector popcount.
#include <algorithm>
#include <array>

#include "dense/dense_walker.hpp"
#include "simd_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "dense/walk_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace wordcover::cover::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using std::int32_t;
using std::uint32_t;
using std::uint64_t;
using Frame = DenseWalker::Frame;

constexpr uint32_t kLaneBits = DenseView::kLaneBits;
// A look in the cache costs about this many nodes.
constexpr std::int64_t kLookCost = 2;
constexpr std::int64_t kMostCredit = 4096;
// Where the cache does not pay, one key in this many still tries it, in case that changes.
constexpr uint64_t kSampled = 64;

#if HWY_TARGET == HWY_SCALAR || HWY_TARGET == HWY_EMU128
HWY_INLINE uint32_t bits_in(uint64_t word) {
  word -= word >> 1 & 0x5555555555555555;
  word = (word & 0x3333333333333333) + (word >> 2 & 0x3333333333333333);
  return ((word + (word >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
}

HWY_INLINE int32_t least_score(const Frame& parent, uint32_t bit, const uint64_t* live, std::size_t words,
                               uint64_t* needs) {
  const std::size_t lanes = parent.view->lanes;
  const uint64_t* masks = parent.view->by_lane.get();
  int32_t least = DenseWalker::kAllMet;
  for (std::size_t lane = 0; lane < lanes && least >= 0; ++lane) {
    auto score = static_cast<uint32_t>(parent.needs[lane] +
                                       ((masks[parent.word * lanes + lane] >> bit & 1) << kLaneBits));
    needs[lane] = score;
    if (static_cast<int32_t>(score) >= 0) continue;
    for (std::size_t word = 0; word < words; ++word)
      score += bits_in(masks[word * lanes + lane] & live[word]) << kLaneBits;
    least = std::min(least, static_cast<int32_t>(score));
  }
  return least;
}
#else
HWY_INLINE uint32_t bits_in(uint64_t word) { return static_cast<uint32_t>(__builtin_popcountll(word)); }

// Also writes the needs that are left once the parent's option at `bit` is taken.
HWY_INLINE int32_t least_score(const Frame& parent, uint32_t bit, const uint64_t* live, std::size_t words,
                               uint64_t* HWY_RESTRICT needs) {
  const hn::CappedTag<uint64_t, DenseView::kLaneGroup> d;
  const hn::Repartition<int32_t, decltype(d)> halves;
  const hn::Repartition<std::uint8_t, decltype(d)> bytes;
  const std::size_t lanes = parent.view->lanes;
  const uint64_t* masks = parent.view->by_lane.get();
  const uint64_t* taken = masks + parent.word * lanes;
  const uint64_t* needs_before = parent.needs;
  const auto met = hn::Set(halves, DenseWalker::kAllMet);
  const auto shift = hn::Set(d, bit);
  auto least = met;
  for (std::size_t lane = 0; lane < lanes; lane += hn::Lanes(d)) {
    const auto hit = hn::ShiftLeft<kLaneBits>((hn::Load(d, taken + lane) >> shift) & hn::Set(d, 1));
    const auto need = hn::BitCast(halves, hn::Load(d, needs_before + lane)) + hn::BitCast(halves, hit);
    hn::Store(hn::BitCast(d, need), d, needs + lane);
    auto count = hn::Zero(d);
    // A byte holds the sum over 31 words.
    for (std::size_t word = 0; word < words;) {
      auto sums = hn::Zero(bytes);
      for (const std::size_t end = std::min(words, word + 31); word < end; ++word)
        sums = sums + hn::PopulationCount(hn::BitCast(
                          bytes, hn::Load(d, masks + word * lanes + lane) & hn::Set(d, live[word])));
      count = count + hn::SumsOf8(sums);
    }
    least = hn::Min(least, hn::IfNegativeThenElse(
                               need, need + hn::BitCast(halves, hn::ShiftLeft<kLaneBits>(count)), met));
  }
  return hn::GetLane(hn::MinOfLanes(halves, least));
}
#endif

class Loop {
 public:
  Loop(DenseWalker& walker, uint64_t* found)
      : walker_(walker),
        plan_(walker.plan),
        found_(found),
        end_(walker.frames.data() + walker.depth),
        nodes_(walker.nodes),
        steps_(walker.steps) {}

  HWY_INLINE Event run(uint64_t until) {
    const Event event = walk(until);
    walker_.depth = static_cast<std::size_t>(end_ - walker_.frames.data());
    walker_.nodes = nodes_;
    walker_.steps = steps_;
    return event;
  }

 private:
  HWY_INLINE Event walk(uint64_t until) {
    if (!walker_.started) {
      if (steps_ >= until) return Event::paused;
      walker_.started = true;
      const int32_t score = walker_.prepare_root();
      steps_ = walker_.steps;
      ++nodes_;
      if (score >= 0) open(*end_, score, plan_.root->words);
    }
    for (const Frame* const first = walker_.frames.data(); end_ != first;) {
      if (steps_ >= until) return Event::paused;
      Frame& frame = end_[-1];
      if (frame.ways_left == 0) {
        if (close(frame)) return Event::solution;
      } else if (frame.view->words == 1) {
        try_next<1>(frame);
      } else if (frame.view->words == 2) {
        try_next<2>(frame);
      } else {
        try_next<0>(frame);
      }
    }
    return Event::finished;
  }

  HWY_INLINE void change_room(uint32_t option, uint32_t by) {
    const DensePlan::DenseOption& planned = plan_.options[option];
    for (uint32_t at = planned.shared; at < planned.end; ++at) walker_.room[plan_.items[at]] += by;
  }

  HWY_INLINE void add(uint64_t solutions) {
    add_solutions(walker_.tally, solutions);
    if (found_) add_solutions(*found_, solutions);
  }

  // True if the walk stops at the frame's own solution.
  HWY_INLINE bool close(Frame& frame) {
    const uint64_t nodes = nodes_ - frame.nodes_before;
    frame.usual_nodes += nodes - frame.usual_nodes / 16;
    if (frame.solves) add(1);
    if (frame.cached)
      walker_.cache.add(frame.key, walker_.tally - frame.tally_before,
                        static_cast<uint32_t>(std::min<uint64_t>(nodes, UINT32_MAX)));
    if (--end_ != walker_.frames.data()) change_room(end_[-1].taken, 1);
    if (!frame.solves || found_) return false;
    walker_.write_solution(end_);
    return true;
  }

  // kWords is 0 if the view's width is not known at compile time.
  template <std::size_t kWords>
  HWY_INLINE void try_next(Frame& frame) {
    const DenseView& view = *frame.view;
    const std::size_t words = kWords ? kWords : view.words;
    if (kWords != 1)
      while (frame.untried == 0) frame.untried = frame.branches[++frame.word];
    const auto bit = static_cast<uint32_t>(__builtin_ctzll(frame.untried));
    frame.untried &= frame.untried - 1;
    frame.live[frame.word] &= ~(uint64_t{1} << bit);
    --frame.ways_left;
    const uint32_t option = view.options[frame.word * 64 + bit];
    ++nodes_;
    steps_ += view.node_steps;

    Frame& child = *end_;
    std::array<uint64_t, kWords + 1> in_registers;
    uint64_t* HWY_RESTRICT live = kWords ? in_registers.data() : child.live;
    for (std::size_t word = 0; word < words; ++word) live[word] = frame.live[word];
    const auto close_item = [&](std::size_t item) HWY_ATTR {
      const uint64_t* column = view.by_item.get() + item * words;
      for (std::size_t word = 0; word < words; ++word) live[word] &= ~column[word];
    };
    const DensePlan::DenseOption& planned = plan_.options[option];
    const std::uint16_t* items = plan_.items.data();
    for (uint32_t at = planned.begin; at < planned.shared; ++at) close_item(items[at]);
    for (uint32_t at = planned.shared; at < planned.end; ++at)
      if (walker_.room[items[at]] == 1) close_item(items[at]);
    const int32_t score = least_score(frame, bit, live, words, child.needs);
    if (score < 0) return;

    frame.taken = option;
    for (std::size_t word = 0; word < kWords; ++word) child.live[word] = live[word];
    change_room(option, UINT32_MAX);
    child.view = &view;
    child.view_depth = frame.view_depth;
    child.key = frame.key + planned.key;
    child.ghosts = ghosts_below(frame, option);
    if (!open(child, score, words)) change_room(option, 1);
  }

  [[nodiscard]] HWY_INLINE uint32_t ghosts_below(const Frame& frame, uint32_t option) const {
    const auto is_closed = [&](uint32_t item) HWY_ATTR {
      if (item == DenseWalker::kScatteredGhosts) return false;
      if (plan_.counters[item].hi > 1) return walker_.room[item] == 0;
      const auto items = plan_.items_of(option);
      return item == frame.item || std::find(items.begin(), items.end(), item) != items.end();
    };
    const uint32_t old = frame.ghosts == DenseWalker::kNoGhosts || is_closed(frame.ghosts)
                             ? DenseWalker::kNoGhosts
                             : frame.ghosts;
    if (is_closed(frame.item)) return old;
    return old == DenseWalker::kNoGhosts || old == frame.item ? frame.item : DenseWalker::kScatteredGhosts;
  }

  // True if the cache settles the node.
  HWY_INLINE bool recall(Frame& frame) {
    if (frame.cache_credit < -kMostCredit && CountCache::hash(frame.key) % kSampled != 0) return false;
    steps_ += 4;
    const CountCache::Known* known = walker_.cache.find(frame.key);
    frame.cached = known == nullptr;
    if (!known || (known->solutions > 0 && !found_)) {
      frame.cache_credit = std::max(frame.cache_credit - kLookCost, -2 * kMostCredit);
      return false;
    }
    frame.cache_credit = std::min(frame.cache_credit + known->nodes - kLookCost, kMostCredit);
    add(known->solutions);
    return true;
  }

  HWY_INLINE void renumber_if_it_pays(Frame& frame) {
    const DenseView& view = *frame.view;
    uint32_t live = 0;
    for (uint32_t word = 0; word < view.words; ++word) live += bits_in(frame.live[word]);
    if (live > view.words / 2 * 64) return;
    // Both sides are in steps; about half of each node's work is saved.
    if (frame.usual_nodes != 0 && frame.usual_nodes * view.node_steps / 32 < 12 + live) return;
    walker_.steps = steps_;
    walker_.renumber(frame);
    steps_ = walker_.steps;
  }

  // Chooses the branches of a node that is no dead end. False if it needs no frame.
  HWY_INLINE bool open(Frame& frame, int32_t score, std::size_t words) {
    frame.solves = score == DenseWalker::kAllMet;
    frame.cached = false;
    uint32_t ways = 0;
    if (frame.solves) {
      frame.item = DenseWalker::kScatteredGhosts;
      for (std::size_t word = 0; word < words; ++word) ways += bits_in(frame.live[word]);
    } else {
      frame.item = frame.view->lane_items[score & ((1 << kLaneBits) - 1)];
      ways = static_cast<uint32_t>(score >> kLaneBits) + 1;
    }
    if (ways > 1) {
      if (frame.ghosts == DenseWalker::kNoGhosts) {
        if (plan_.has_keys && recall(frame)) return false;
      } else if (frame.ghosts != DenseWalker::kScatteredGhosts && !frame.solves && plan_.has_keys) {
        ways = stay_on_item(frame, words, ways);
      }
      if (words > 1) {
        renumber_if_it_pays(frame);
        words = frame.view->words;
      }
    }
    const uint64_t* column = frame.solves ? frame.live : frame.view->by_item.get() + frame.item * words;
    for (std::size_t word = 0; word < words; ++word) frame.branches[word] = frame.live[word] & column[word];
    frame.word = 0;
    frame.untried = frame.branches[0];
    frame.ways = frame.ways_left = ways;
    frame.tally_before = walker_.tally;
    frame.nodes_before = nodes_;
    ++end_;
    return true;
  }

  // Filling the ghosts' item first leads to nodes that the cache can hold. Returns the ways.
  HWY_INLINE uint32_t stay_on_item(Frame& frame, std::size_t words, uint32_t ways) const {
    const Counts::Counter& counter = plan_.counters[frame.ghosts];
    if (counter.lo != counter.hi) return ways;
    frame.item = frame.ghosts;
    const uint64_t* column = frame.view->by_item.get() + frame.item * words;
    uint32_t live = 0;
    for (std::size_t word = 0; word < words; ++word) live += bits_in(frame.live[word] & column[word]);
    return live + 1 - walker_.room[frame.item];
  }

  DenseWalker& walker_;
  const DensePlan& plan_;
  uint64_t* found_;
  Frame* end_;
  uint64_t nodes_;
  uint64_t steps_;
};

}  // namespace

Event walk_dense(DenseWalker& walker, std::uint64_t until, std::uint64_t* found) {
  return Loop(walker, found).run(until);
}

}  // namespace wordcover::cover::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wordcover::cover {
std::unique_ptr<Walker> make_dense_walker(const DensePlan& plan, InstructionSet set) {
  return std::make_unique<DenseWalker>(plan, WORDCOVER_DISPATCH(set, walk_dense));
}
}  // namespace wordcover::cover
#endif
