// The bag kernel: a few weighted counts, all in one integer, so that "does it fit" is one subtraction.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "counts.hpp"
#include "walker.hpp"

namespace wordcover::cover {

/// Each packed count has a field with a spare top bit, rarest item lowest. Options are ranked by their
/// lowest field, and a solution is found as its ascending list of ranks: once the ranks are past a field,
/// nothing more can be added to it.
struct BagPlan {
  __extension__ using Packed = unsigned __int128;
  static constexpr std::uint32_t kBits = 128;

  struct Ranks {
    std::uint32_t first = 0;
    std::uint32_t last = 0;
  };

  /// Null if the counts do not fit or, if `must_gain`, the domain kernel suits them better.
  [[nodiscard]] static std::unique_ptr<const BagPlan> of(const Counts& counts, bool must_gain);

  [[nodiscard]] static std::size_t hash(Packed value) {
    return ((static_cast<std::uint64_t>(value) +
             static_cast<std::uint64_t>(value >> 64) * 0xbf58476d1ce4e5b9) *
            0x9e3779b97f4a7c15) >>
           36;
  }
  /// The options with exactly these weights.
  [[nodiscard]] Ranks ranks_with(Packed value) const {
    for (std::size_t at = hash(value);; ++at)
      if (const Ranks ranks = by_value[at & (by_value.size() - 1)];
          ranks.last == 0 || values[ranks.first] == value)
        return ranks;
  }

  std::uint32_t bits = 0;
  Packed tops = 0;
  Packed room = 0;
  Packed slack = 0;                     ///< A field is unmet while its room is above this.
  std::vector<std::uint32_t> ranks_to;  ///< By a field's top bit: the first rank whose fields are all higher.

  /// If every option adds 1 to one field and the others are exact, the last option is found by its hash.
  Packed last_turn_mask = 0;
  Packed last_turn = 0;
  std::vector<Ranks> by_value;

  std::vector<Packed> values;  ///< This and the next three by rank.
  std::vector<std::uint32_t> options;
  std::vector<std::uint32_t> times;
  std::vector<std::size_t> loose_starts{0};
  /// On items that few options touch and none must, such as words: looked at only when an option is taken.
  std::vector<Counts::Weight> loose;
  std::vector<std::uint32_t> loose_room;
  std::vector<std::uint32_t> rank_of;  ///< kNone for an option that never fits.
};

[[nodiscard]] std::unique_ptr<Walker> make_bag_walker(const BagPlan& plan);

}  // namespace wordcover::cover
