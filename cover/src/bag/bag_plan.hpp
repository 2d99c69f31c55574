// The bag kernel: a few weighted counts, all in one integer, so that "does it fit" is one subtraction.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "bag/stock.hpp"
#include "bits.hpp"
#include "counts.hpp"
#include "reasoning.hpp"
#include "walker.hpp"
#include "wide.hpp"

namespace wordcover::cover {

/// Each packed count has a field with a spare top bit, rarest item lowest. Options are ranked by their
/// lowest field, and a solution is found as its ascending list of ranks: once the ranks are past a field,
/// nothing more can be added to it. Options with the same packed counts, such as anagrams, have consecutive
/// ranks and form a kind.
struct BagPlan {
  using Packed = Uint128;
  static constexpr std::uint32_t kBits = 128;

  /// Null if the counts do not fit or, if `must_gain`, the domain kernel suits them better.
  [[nodiscard]] static std::unique_ptr<const BagPlan> of(const Counts& counts,
                                                         const std::optional<Stock>& stock,
                                                         Reasoning reasoning, bool must_gain);

  [[nodiscard]] static std::size_t hash(Packed value) {
    return ((static_cast<std::uint64_t>(value) +
             static_cast<std::uint64_t>(value >> 64) * 0xbf58476d1ce4e5b9) *
            0x9e3779b97f4a7c15) >>
           36;
  }
  /// The first kind with exactly these weights, or kNone.
  [[nodiscard]] std::uint32_t kind_with(Packed value) const {
    for (std::size_t at = hash(value);; ++at)
      if (const std::uint32_t kind = by_value[at & (by_value.size() - 1)];
          kind == kNone || values[kind] == value)
        return kind;
  }

  [[nodiscard]] std::uint32_t planes() const { return std::max(1U, divide_up(bits, 32)); }
  [[nodiscard]] static std::uint32_t plane_of(Packed value, std::size_t plane) {
    return static_cast<std::uint32_t>(value >> 32 * plane & UINT32_MAX);
  }

  std::uint32_t bits = 0;
  Packed tops = 0;
  Packed room = 0;
  Packed met_at = 0;  ///< A field is unmet while its room is above this.
  /// By any bit of a field: the first kind whose fields are all higher.
  std::array<std::uint32_t, kBits> kinds_past{};

  /// The fields of the Stock, if there is one. Room that the ranks have passed there is paid from its slack.
  Packed stock_mask = 0;
  std::int64_t stock_slack = 0;
  std::array<std::uint32_t, kBits> bit_worth{};  ///< What each bit counts for in its field.

  /// If every option adds 1 to one field and the others are exact, the last option is found by its hash.
  Packed last_turn_mask = 0;
  Packed last_turn = 0;
  std::vector<std::uint32_t> by_value;

  std::vector<Packed> values;              ///< This and the next two by kind.
  std::vector<std::int64_t> excess;        ///< As Stock::excess.
  std::vector<std::uint32_t> first_ranks;  ///< One more, which ends the last kind.

  std::vector<std::uint32_t> options;  ///< This and the next three by rank.
  std::vector<std::uint32_t> kinds;
  std::vector<std::uint32_t> times;
  std::vector<std::size_t> loose_starts{0};
  /// On items that few options touch and none must, such as words: looked at only when an option is taken.
  std::vector<Counts::Weight> loose;
  std::vector<std::uint32_t> loose_room;
  std::vector<std::uint32_t> rank_of;  ///< kNone for an option that never fits.
};

[[nodiscard]] std::unique_ptr<Walker> make_bag_walker(const BagPlan& plan, InstructionSet set);

}  // namespace wordcover::cover
