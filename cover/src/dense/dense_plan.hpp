// The dense kernel: the live options as a bitset, for small matrices whose weights are all 1.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "arena.hpp"
#include "counts.hpp"
#include "walker.hpp"
#include "wide.hpp"

namespace wordcover::cover {

/// The weight on every item, packed: it names a subproblem exactly.
using CountsKey = Uint128;

/// 64-bit words, aligned for any vector and not initialised.
class BitWords {
 public:
  explicit BitWords(std::size_t count = 0) : words_(allocate_words(2 * count + kLanes)) {}
  [[nodiscard]] std::uint64_t* get() const { return reinterpret_cast<std::uint64_t*>(words_.get()); }

 private:
  Words words_;
};

struct DensePlan;

/// Some of the options, renumbered from 0 in their order. Each item that may be chosen has a lane.
struct DenseView {
  /// Lanes come in whole vectors. A score holds its lane's number in its lowest bits.
  static constexpr std::uint32_t kLaneGroup = 8;
  static constexpr std::uint32_t kLaneBits = 10;

  DenseView(const DensePlan& plan, std::uint32_t most_words);
  /// Works out the rest from `options` and `lane_items`.
  void index(const DensePlan& plan);

  std::vector<std::uint32_t> options;
  std::vector<std::uint32_t> lane_items;
  std::uint32_t words = 0;
  std::uint32_t lanes = 0;
  std::uint32_t node_steps = 0;
  BitWords by_item;  ///< [item * words + word]: the options on the item.
  BitWords by_lane;  ///< [word * lanes + lane]: the same, so that one vector holds many items.
};

struct DensePlan {
  /// Its items are [begin, end) of `items`; from `shared` on, those that more than one option may use.
  struct DenseOption {
    CountsKey key = 0;
    std::uint32_t begin = 0;
    std::uint32_t shared = 0;
    std::uint32_t end = 0;
  };

  /// Null if the kernel cannot hold the counts or, if `must_gain`, they are too sparse for it.
  [[nodiscard]] static std::unique_ptr<const DensePlan> of(const Counts& counts, bool must_gain);

  [[nodiscard]] std::span<const std::uint16_t> items_of(std::uint32_t option) const {
    return {items.data() + options[option].begin, items.data() + options[option].end};
  }

  std::vector<Counts::Counter> counters;
  std::vector<DenseOption> options;
  std::vector<std::uint16_t> items;
  std::vector<std::uint64_t> possible;  ///< The options that fit at the root.
  std::uint32_t most_depth = 0;
  bool has_keys = false;
  std::unique_ptr<DenseView> root;
};

[[nodiscard]] std::unique_ptr<Walker> make_dense_walker(const DensePlan& plan, InstructionSet set);

}  // namespace wordcover::cover
