// The dense kernel's stack. Its inner loop is in walk_simd.cpp.
#pragma once

#include <cstdint>
#include <deque>
#include <vector>

#include "dense/count_cache.hpp"
#include "dense/dense_plan.hpp"

namespace wordcover::cover {

struct DenseWalker final : Walker {
  /// A lane's `need` is -(weight still needed) << kLaneBits | lane, in the low half of its word. Adding the
  /// item's live options << kLaneBits gives its score, which is negative at a dead end.
  static constexpr std::int32_t kAllMet = INT32_MAX;
  /// A ghost is an option that is ruled out although it fits. Without any, the counts alone define a node.
  static constexpr std::uint32_t kNoGhosts = kNone;
  static constexpr std::uint32_t kScatteredGhosts = kNone - 1;

  /// A node whose branches are taken in turn, each with those before it ruled out. There is one frame for
  /// each depth, with its own storage.
  struct Frame {
    const DenseView* view = nullptr;
    std::uint64_t* live = nullptr;
    std::uint64_t* needs = nullptr;
    std::uint64_t* branches = nullptr;
    std::uint64_t untried = 0;  ///< Of branches[word].
    std::uint32_t word = 0;
    std::uint32_t ways = 0;
    std::uint32_t ways_left = 0;
    std::uint32_t taken = 0;
    std::uint32_t item = 0;    ///< The one branched on, or kScatteredGhosts if all are met.
    std::uint32_t ghosts = 0;  ///< The item that they all use, or one of the two above.
    std::uint32_t view_depth = 0;
    bool solves = false;  ///< With all its branches ruled out.
    bool cached = false;  ///< Its count goes to the cache.
    CountsKey key = 0;
    std::uint64_t tally_before = 0;
    std::uint64_t nodes_before = 0;

    // What earlier nodes at this depth were like.
    std::uint64_t usual_nodes = 0;  ///< In sixteenths: a running mean of their subtrees' sizes.
    std::int64_t cache_credit = 0;  ///< The nodes that the cache saved, less what it cost.
  };

  using Walk = Event(DenseWalker& walker, std::uint64_t until, std::uint64_t* found);

  DenseWalker(const DensePlan& dense_plan, Walk* inner_loop);

  void reset(std::span<const Decision> decisions) override;
  Event run(std::uint64_t until, std::uint64_t* found) override;
  [[nodiscard]] std::vector<Subtree> remaining() const override;
  [[nodiscard]] std::optional<Subtree> split() override;
  [[nodiscard]] double share_left() const override;

  /// Fills in the root's frame but for its branches. Returns its least score.
  [[nodiscard]] std::int32_t prepare_root();
  /// Moves the frame to a view of its live options and unmet items alone.
  void renumber(Frame& frame);
  /// The options taken in the frames before `end`.
  void write_solution(const Frame* end);

  const DensePlan& plan;
  std::vector<Frame> frames;
  std::size_t depth = 0;  ///< Frames in use.
  bool started = false;
  /// Counts the options of all frames but the last; kept only for the items that several may use.
  std::vector<std::uint32_t> room;
  std::uint64_t tally = 0;  ///< Solutions since the reset.
  CountCache cache;

 private:
  [[nodiscard]] bool take_assumed(Frame& root);
  [[nodiscard]] std::uint32_t item_common_to(std::span<const std::uint32_t> options) const;
  template <class Visit>
  void each_open_frame(Visit visit) const;
  [[nodiscard]] Subtree rest_of(std::size_t index, double share) const;

  Walk* walk_;
  BitWords storage_;
  std::deque<DenseView> views_;
  std::vector<Decision> assumptions_;
  bool cache_is_local_ = false;  // it holds only under these assumptions
};

}  // namespace wordcover::cover
