#include "find/bookings.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace wordcover::cover {
namespace {

using std::uint32_t;
using std::uint64_t;

constexpr uint64_t kHighestRarity = 4096;

class Bookkeeper {
 public:
  explicit Bookkeeper(GrowthPlan& plan) : plan_(plan), roles_(plan.roles), matrix_(plan.roles.matrix) {}

  void add_all() {
    for (uint32_t option = 0; option < matrix_.plain_count(); ++option)
      if (roles_.meets_a_ledger(matrix_.plain_entries(option)))
        add({option}, matrix_.plain_traits(option).priority);
    for (uint32_t number = 0; number < matrix_.families().size(); ++number) {
      const Family& family = matrix_.families()[number];
      if (!roles_.meets_a_ledger(family.entries)) continue;
      for (uint32_t row = 0; row < family.table->size(); ++row) add({row, number}, family.priority);
    }
    plan_.ledgers = {plan_.start.size(), {subjects_and_ledgers_.begin(), subjects_and_ledgers_.end()}};
    if (plan_.bookings.empty()) return;
    plan_.needs_trials = true;
    index_by_value();
    weigh_supplies();
  }

 private:
  void add(Option option, std::int32_t priority) {
    if (!matrix_.expand(option, entries_)) return;
    GrowthPlan::Booking booking{option, matrix_.cost(option)};
    Place ledger = kNone;
    Place subject = kNone;
    for (const Entry& entry : entries_) {
      if (roles_.is_ledger[entry.item]) ledger = plan_.place_of[entry.item];
      if (matrix_.is_primary(entry.item)) continue;
      if (!roles_.is_ink(entry)) return;
      subject = plan_.place_of[entry.item];
      booking.value = static_cast<std::uint16_t>(entry.value + 1);
    }
    for (const Entry& entry : entries_)
      if (roles_.is_counter(entry.item)) plan_.booking_charges.add(entry);
    plan_.booking_charges.close();
    ranked_.emplace_back(-std::int64_t{priority}, static_cast<uint32_t>(plan_.bookings.size()), ledger);
    plan_.bookings.push_back(booking);
    if (subject != kNone) subjects_and_ledgers_.emplace(subject, ledger);
  }

  void index_by_value() {
    std::sort(ranked_.begin(), ranked_.end());
    std::vector<std::pair<uint32_t, uint32_t>> members;
    for (const auto& [rank, booking, ledger] : ranked_) {
      const uint32_t wanted = plan_.bookings[booking].value;
      for (uint32_t value = 0; value < plan_.stride; ++value)
        if (wanted == 0 || wanted % plan_.stride == value)
          members.emplace_back(ledger * plan_.stride + value, booking);
    }
    plan_.bookings_for = {plan_.start.size() * plan_.stride, members};
  }

  // A supply is as rare as the colours that draw on it are in the stocks.
  void weigh_supplies() {
    std::vector<uint64_t> written(std::size_t{GrowthPlan::kFull} + 1);  // by value; 0 has the total
    for (const GrowthPlan::Stock& stock : plan_.stocks) {
      for (const Colour colour : stock.table->rows().colours) ++written[colour + 1];
      written[0] += stock.table->rows().colours.size();
    }
    std::map<Place, std::set<uint32_t>> values_of;
    for (uint32_t booking = 0; booking < plan_.bookings.size(); ++booking)
      for (const Entry& entry : plan_.booking_charges[booking])
        values_of[plan_.place_of[entry.item]].insert(plan_.bookings[booking].value);
    for (const auto& [counter, values] : values_of) {
      uint64_t share = 1;
      for (const uint32_t value : values) share += written[value];
      plan_.counters[counter].rarity =
          static_cast<uint32_t>(std::clamp<uint64_t>(written[0] / share, 1, kHighestRarity));
    }
  }

  GrowthPlan& plan_;
  const Roles& roles_;
  const Matrix& matrix_;
  std::vector<std::tuple<std::int64_t, uint32_t, Place>> ranked_;
  std::set<std::pair<uint32_t, Place>> subjects_and_ledgers_;
  std::vector<Entry> entries_;
};

}  // namespace

void add_bookings(GrowthPlan& plan) { Bookkeeper(plan).add_all(); }

}  // namespace wordcover::cover
