// A consistent set of pieces, with what they do to the items.
#pragma once

#include <vector>

#include "find/growth_plan.hpp"

namespace wordcover::cover {

/// What the pieces and their bookings add up to.
struct Totals {
  Cost cost = 0;             ///< Beyond that of a layout with no piece.
  std::int64_t lacking = 0;  ///< The weight that the counters still need.
  std::int64_t unspent = 0;  ///< The same for supplies alone.
  std::int64_t skew = 0;     ///< Over supplies, the sum of rarity times the square of that weight.
};

struct Layout {
  std::vector<std::uint16_t> values;  ///< By place.
  Totals totals;
};

/// Lays pieces in a layout, and takes the last one back.
class PieceLayer {
 public:
  PieceLayer(const GrowthPlan& plan, std::uint64_t& steps) : plan_(plan), steps_(steps) {}

  [[nodiscard]] Layout bare() const;
  /// False, with the layout as it was, if the piece does not fit. Appends its bookings to `booked`, if given.
  [[nodiscard]] bool lay(Layout& layout, Piece piece, std::vector<Option>* booked = nullptr);
  void take_back(Layout& layout);
  /// The options of the pieces and their bookings, then a rest option or a closer for each local item left.
  [[nodiscard]] std::vector<Option> complete(std::span<const Piece> pieces);

  /// Whether only a piece can meet the joint now.
  [[nodiscard]] bool is_owed(const Layout& layout, Place joint) const {
    if (layout.values[joint] != 0) return false;
    bool clashes = plan_.roles.closer[plan_.item_at[joint]] == kNone;
    for (const GrowthPlan::Mark& mark : plan_.closings[joint])
      clashes |= !allows(layout.values[mark.place], mark.value);
    return clashes;
  }
  /// Whether what the shape's pieces share fits.
  [[nodiscard]] bool has_room(const Layout& layout, std::uint32_t shape) const {
    for (const GrowthPlan::Mark& mark : plan_.marks[shape])
      if (!allows(layout.values[mark.place], mark.value)) return false;
    return affords(layout, plan_.charges[shape]);
  }
  [[nodiscard]] bool affords(const Layout& layout, std::span<const Entry> charges) const {
    for (const Entry& entry : charges) {
      const Place counter = plan_.place_of[entry.item];
      if (layout.values[counter] + entry.value > plan_.counters[counter].hi) return false;
    }
    return true;
  }
  /// The ledger's first booking for the value that the counters can afford, or kNone.
  [[nodiscard]] std::uint32_t booking_for(const Layout& layout, Place ledger, std::uint16_t value) const;

 private:
  [[nodiscard]] static bool allows(std::uint16_t held, std::uint16_t wanted) {
    return held == 0 || (held == wanted && wanted != GrowthPlan::kFull);
  }
  void set(Layout& layout, Place place, std::uint16_t value);
  [[nodiscard]] bool charge(Layout& layout, std::span<const Entry> charges);
  [[nodiscard]] bool ink(Layout& layout, Place place, Colour colour, std::vector<Option>* booked);
  [[nodiscard]] bool try_to_lay(Layout& layout, Piece piece, std::vector<Option>* booked);

  const GrowthPlan& plan_;
  std::uint64_t& steps_;
  std::vector<GrowthPlan::Mark> before_;
  Totals totals_before_;
};

}  // namespace wordcover::cover
