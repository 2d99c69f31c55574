#include "find/layout.hpp"

#include <algorithm>
#include <utility>

namespace wordcover::cover {

Layout PieceLayer::bare() const {
  Layout layout{plan_.start};
  for (const GrowthPlan::Counter& counter : plan_.counters) {
    layout.totals.lacking += counter.lo;
    layout.totals.unspent += counter.rarity ? counter.lo : 0;
    layout.totals.skew += std::int64_t{counter.rarity} * counter.lo * counter.lo;
  }
  return layout;
}

void PieceLayer::set(Layout& layout, Place place, std::uint16_t value) {
  before_.push_back({place, std::exchange(layout.values[place], value)});
}

bool PieceLayer::charge(Layout& layout, std::span<const Entry> charges) {
  for (const Entry& entry : charges) {
    const Place place = plan_.place_of[entry.item];
    const GrowthPlan::Counter& counter = plan_.counters[place];
    const std::int64_t used = layout.values[place];
    if (used + entry.value > counter.hi) return false;
    set(layout, place, static_cast<std::uint16_t>(used + entry.value));
    const std::int64_t lacked = std::max<std::int64_t>(counter.lo - used, 0);
    const std::int64_t lacks = std::max<std::int64_t>(lacked - entry.value, 0);
    layout.totals.lacking -= lacked - lacks;
    layout.totals.unspent -= counter.rarity ? lacked - lacks : 0;
    layout.totals.skew -= counter.rarity * (lacked * lacked - lacks * lacks);
  }
  return true;
}

std::uint32_t PieceLayer::booking_for(const Layout& layout, Place ledger, std::uint16_t value) const {
  for (const std::uint32_t booking :
       plan_.bookings_for[ledger * plan_.stride + (value & (plan_.stride - 1))]) {
    const std::uint16_t wanted = plan_.bookings[booking].value;
    if ((wanted == 0 || wanted == value) && affords(layout, plan_.booking_charges[booking])) return booking;
  }
  return kNone;
}

bool PieceLayer::ink(Layout& layout, Place place, Colour colour, std::vector<Option>* booked) {
  const auto value = static_cast<std::uint16_t>(colour + 1);
  if (layout.values[place] != 0) return layout.values[place] == value;
  if (plan_.needs_trials && !plan_.roles.matrix.allows(plan_.item_at[place], colour)) return false;
  set(layout, place, value);
  layout.totals.cost -= plan_.rest_costs[place];
  for (const Place ledger : plan_.ledgers[place]) {
    const std::uint32_t booking = booking_for(layout, ledger, value);
    if (booking == kNone || !charge(layout, plan_.booking_charges[booking])) return false;
    set(layout, ledger, GrowthPlan::kFull);
    layout.totals.cost += plan_.bookings[booking].cost;
    if (booked) booked->push_back(plan_.bookings[booking].option);
    steps_ += 2;
  }
  return true;
}

bool PieceLayer::try_to_lay(Layout& layout, Piece piece, std::vector<Option>* booked) {
  const GrowthPlan::Shape& shape = plan_.shapes[piece.shape];
  const GrowthPlan::Stock& stock = plan_.stocks[shape.stock];
  const Colour* colour = stock.table->colours(piece.row).data();
  for (const Place column : plan_.columns[piece.shape])
    if (!ink(layout, column, *colour++, booked)) return false;
  for (const GrowthPlan::Mark& mark : plan_.marks[piece.shape]) {
    if (!allows(layout.values[mark.place], mark.value)) return false;
    set(layout, mark.place, mark.value);
  }
  layout.totals.cost += shape.cost + (stock.costs.empty() ? 0 : stock.costs[piece.row]);
  return charge(layout, plan_.charges[piece.shape]) && charge(layout, stock.table->entries(piece.row));
}

bool PieceLayer::lay(Layout& layout, Piece piece, std::vector<Option>* booked) {
  before_.clear();
  totals_before_ = layout.totals;
  const bool fits = try_to_lay(layout, piece, booked);
  steps_ += 4 + before_.size() / 2;
  if (!fits) take_back(layout);
  return fits;
}

void PieceLayer::take_back(Layout& layout) {
  std::for_each(before_.rbegin(), before_.rend(),
                [&](const GrowthPlan::Mark& mark) { layout.values[mark.place] = mark.value; });
  layout.totals = totals_before_;
}

std::vector<Option> PieceLayer::complete(std::span<const Piece> pieces) {
  const Roles& roles = plan_.roles;
  Layout layout = bare();
  std::vector<Option> laid;
  for (const Piece piece : pieces)
    if (lay(layout, piece, &laid)) laid.push_back(plan_.option(piece));

  // The background goes first: a walker that takes these in order has the least to propagate.
  std::vector<Option> options;
  std::vector<bool> at_rest(layout.values.size());
  for (Place place = 0; place < layout.values.size(); ++place) {
    const Item item = plan_.item_at[place];
    const std::uint16_t value = layout.values[place];
    at_rest[place] = roles.rest[item] != kNone && (value == 0 || value == roles.background[item] + 1);
    if (at_rest[place]) options.push_back({roles.rest[item]});
  }
  for (Place place = 0; place < layout.values.size(); ++place) {
    const std::uint32_t closer = roles.closer[plan_.item_at[place]];
    const Place subject = plan_.joint_subject[place];
    if (closer != kNone && layout.values[place] == 0 && (subject == kNone || !at_rest[subject]))
      options.push_back({closer});
  }
  options.insert(options.end(), laid.begin(), laid.end());
  steps_ += layout.values.size() / 4;
  return options;
}

}  // namespace wordcover::cover
