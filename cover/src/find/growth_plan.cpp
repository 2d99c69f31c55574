#include "find/growth_plan.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "find/bookings.hpp"
#include "wordcover/internal/random.hpp"

namespace wordcover::cover {
namespace {

using std::uint16_t;
using std::uint32_t;
using std::uint64_t;

// A layout is copied whole, so a large one would leave no time for a wide beam.
constexpr std::size_t kMostPlaces = 1 << 16;
// Optional counters beyond this many, the words of a dictionary, share as many places of capacity 1.
constexpr uint32_t kMostOptionalCounters = 2048;

/// A shape before it is stored.
struct Outline {
  std::vector<Item> columns;
  std::vector<Entry> shared;
};

class GrowthPlanner {
 public:
  explicit GrowthPlanner(GrowthPlan& plan) : plan_(plan), roles_(plan.roles), matrix_(plan.roles.matrix) {}

  bool build() {
    if (!add_counters()) return false;
    add_places();
    if (plan_.start.size() > kMostPlaces) return false;
    link_joints();
    add_plain_shapes();
    add_family_shapes();
    plan_.crossers = {plan_.start.size(), crossers_};
    add_bookings(plan_);
    return !plan_.shapes.empty();
  }

 private:
  [[nodiscard]] bool is_counter(Item item) const { return roles_.is_counter(item); }

  Place add_place(Item item) {
    plan_.start.push_back(0);
    plan_.item_at.push_back(item);
    return plan_.place_of[item] = static_cast<Place>(plan_.start.size() - 1);
  }

  bool add_counters() {
    plan_.place_of.assign(matrix_.item_count(), kNone);
    std::vector<Place> optional;
    std::size_t sharers = 0;
    for (Item item = 0; item < matrix_.item_count(); ++item) {
      if (!is_counter(item)) continue;
      const Bounds bounds = matrix_.bounds(item);
      if (bounds.lo >= GrowthPlan::kFull) return false;
      if (bounds.lo == 0 && optional.size() == kMostOptionalCounters) {
        plan_.place_of[item] = optional[kMostOptionalCounters / 2 + sharers++ % (kMostOptionalCounters / 2)];
        continue;
      }
      const Place place = add_place(item);
      if (bounds.lo == 0) optional.push_back(place);
      plan_.counters.push_back({static_cast<uint16_t>(bounds.lo),
                                static_cast<uint16_t>(std::min<uint32_t>(bounds.hi, GrowthPlan::kFull))});
    }
    return true;
  }

  void add_places() {
    uint32_t most_colours = 0;
    for (Item item = 0; item < matrix_.item_count(); ++item) {
      if (matrix_.is_primary(item)) {
        if (roles_.is_local[item] && matrix_.bounds(item).hi == 1) add_place(item);
        continue;
      }
      const Place place = add_place(item);
      const uint32_t colours = matrix_.colour_count(item);
      most_colours = std::max(most_colours, colours);
      if (colours == 0 || matrix_.allows(item, Entry::kAlone)) continue;
      std::vector<uint32_t> allowed;
      for (uint32_t colour = 0; colour < colours; ++colour)
        if (matrix_.allows(item, colour)) allowed.push_back(colour);
      if (allowed.size() == 1) plan_.start[place] = static_cast<uint16_t>(allowed.front() + 1);
      plan_.needs_trials |= allowed.size() > 1;
    }
    plan_.stride = std::min(std::bit_ceil(most_colours + 1), GrowthPlan::kLongestStride);
    plan_.needs_trials |= most_colours >= GrowthPlan::kLongestStride;
  }

  [[nodiscard]] GrowthPlan::Mark mark_of(const Entry& entry) const {
    const bool coloured = !matrix_.is_primary(entry.item) && entry.value != Entry::kAlone;
    return {plan_.place_of[entry.item],
            coloured ? static_cast<uint16_t>(entry.value + 1) : GrowthPlan::kFull};
  }

  void link_joints() {
    const std::size_t places = plan_.start.size();
    plan_.joint_subject.assign(places, kNone);
    plan_.rest_costs.resize(places);
    std::vector<std::pair<uint32_t, Place>> joints;
    for (Place place = 0; place < places; ++place) {
      const uint32_t rest = roles_.rest[plan_.item_at[place]];
      if (rest == kNone) continue;
      plan_.rest_costs[place] = matrix_.cost({rest});
      for (const Entry& entry : matrix_.plain_entries(rest)) {
        const Place joint = plan_.place_of[entry.item];
        if (joint == kNone || joint == place || roles_.is_ledger[entry.item]) continue;
        plan_.joint_subject[joint] = place;
        joints.emplace_back(place, joint);
      }
    }
    joints_ = {places, joints};
    for (Place place = 0; place < places; ++place) {
      const Item item = plan_.item_at[place];
      if (const uint32_t closer = roles_.closer[item]; closer != kNone) {
        for (const Entry& entry : matrix_.plain_entries(closer))
          if (!matrix_.is_primary(entry.item)) plan_.closings.add(mark_of(entry));
      }
      if (roles_.is_local[item] && !roles_.is_ledger[item] && plan_.joint_subject[place] == kNone)
        plan_.given_joints.push_back(place);
      plan_.closings.close();
    }
  }

  void add_family_shapes() {
    plan_.family_shapes.assign(matrix_.families().size(), kNone);
    for (uint32_t number = 0; number < matrix_.families().size(); ++number) {
      const Family& family = matrix_.families()[number];
      if (roles_.meets_a_ledger(family.entries) || family.table->size() == 0) continue;
      plan_.family_shapes[number] = static_cast<uint32_t>(plan_.shapes.size());
      add_shape({family.columns, family.entries}, *family.table, number, family.cost);
    }
  }

  // Plain options of one outline become the rows of a table, and equal tables are shared.
  void add_plain_shapes() {
    plan_.plain_pieces.resize(matrix_.plain_count());
    std::unordered_map<uint64_t, uint32_t> group_of;
    std::vector<std::pair<uint32_t, uint32_t>> members;
    for (uint32_t option = 0; option < matrix_.plain_count(); ++option) {
      if (!roles_.is_piece(option)) continue;
      uint64_t hash = 0;
      for (const Entry& entry : matrix_.plain_entries(option))
        if (!is_counter(entry.item))
          hash = mix(hash + (uint64_t{entry.item} << 32 | (roles_.is_ink(entry) ? 0 : entry.value + 1U)) + 1);
      members.emplace_back(group_of.try_emplace(hash, group_of.size()).first->second, option);
    }
    const Lists<uint32_t> groups(group_of.size(), members);
    std::unordered_map<uint64_t, const Table*> tables;
    for (uint32_t group = 0; group < groups.size(); ++group) {
      Outline outline;
      for (const Entry& entry : matrix_.plain_entries(groups[group].front())) {
        if (roles_.is_ink(entry)) {
          outline.columns.push_back(entry.item);
        } else if (!is_counter(entry.item)) {
          outline.shared.push_back(entry);
        }
      }
      const Table*& table = tables[hash_of_rows(groups[group])];
      if (!table) table = plan_.own_tables.emplace_back(table_of(groups[group], outline)).get();
      Piece piece{static_cast<uint32_t>(plan_.shapes.size())};
      for (const uint32_t option : groups[group]) {
        plan_.plain_rows.add(option);
        plan_.plain_pieces[option] = piece;
        ++piece.row;
      }
      add_shape(outline, *table, Option::kPlain, 0);
    }
  }

  [[nodiscard]] uint64_t hash_of_rows(std::span<const uint32_t> options) const {
    uint64_t hash = 0;
    for (const uint32_t option : options) {
      hash = mix(hash, matrix_.plain_traits(option).cost);
      for (const Entry& entry : matrix_.plain_entries(option)) {
        if (roles_.is_ink(entry)) hash = mix(hash + entry.value + 1);
        if (is_counter(entry.item)) hash = mix(hash + (uint64_t{entry.item + 1} << 32 | entry.value));
      }
    }
    return hash;
  }

  [[nodiscard]] std::unique_ptr<const Table> table_of(std::span<const uint32_t> options,
                                                      const Outline& outline) const {
    Rows rows;
    // A table needs a column, though a piece on given letters has none to bind it to.
    rows.width = std::max(static_cast<uint32_t>(outline.columns.size()), 1U);
    for (const uint32_t option : options) {
      if (outline.columns.empty()) rows.colours.push_back(0);
      for (const Entry& entry : matrix_.plain_entries(option)) {
        if (roles_.is_ink(entry)) rows.colours.push_back(static_cast<Colour>(entry.value));
        if (is_counter(entry.item)) rows.entries.push_back(entry);
      }
      rows.entry_ends.push_back(static_cast<uint32_t>(rows.entries.size()));
      rows.costs.push_back(matrix_.plain_traits(option).cost);
      rows.priorities.push_back(matrix_.plain_traits(option).priority);
    }
    return std::make_unique<const Table>(std::move(rows));
  }

  [[nodiscard]] Cost unit_costs(std::span<const Entry> entries) const {
    Cost sum = 0;
    for (const Entry& entry : entries) sum += matrix_.unit_cost(entry.item) * entry.value;
    return sum;
  }

  uint32_t stock_of(const Table& table) {
    const auto [found, added] = stock_of_.try_emplace(&table, plan_.stocks.size());
    if (!added) return found->second;
    GrowthPlan::Stock& stock = plan_.stocks.emplace_back();
    stock.table = &table;
    stock.words = divide_up(table.size(), 64);
    stock.rows.resize(std::size_t{table.width()} * plan_.stride * stock.words);
    stock.row_values.resize(table.size());
    stock.column_values.resize(table.width());
    for (uint32_t row = 0; row < table.size(); ++row) {
      uint64_t* column_rows = &stock.rows[row / 64];
      for (uint32_t column = 0; column < table.width(); ++column) {
        const auto value = static_cast<uint16_t>(table.colours(row)[column] + 1);
        column_rows[0] |= uint64_t{1} << row % 64;
        column_rows[(value & (plan_.stride - 1)) * stock.words] |= uint64_t{1} << row % 64;
        column_rows += plan_.stride * stock.words;
        stock.row_values[row] |= plan_.value_bit(value);
        stock.column_values[column] |= plan_.value_bit(value);
      }
      if (matrix_.has_costs()) stock.costs.push_back(table.cost(row) + unit_costs(table.entries(row)));
    }
    return found->second;
  }

  void add_shape(const Outline& outline, const Table& table, uint32_t family, Cost cost) {
    const auto shape = static_cast<uint32_t>(plan_.shapes.size());
    plan_.shapes.push_back({stock_of(table), family, cost + unit_costs(outline.shared)});
    plan_.plain_rows.close();
    for (const Item column : outline.columns) {
      plan_.columns.add(plan_.place_of[column]);
      plan_.needs_trials |= std::count(outline.columns.begin(), outline.columns.end(), column) > 1;
    }
    plan_.columns.close();
    for (const Entry& entry : outline.shared) {
      if (is_counter(entry.item)) {
        plan_.charges.add(entry);
      } else if (plan_.place_of[entry.item] != kNone) {
        plan_.marks.add(mark_of(entry));
      }
    }
    plan_.charges.close();
    plan_.marks.close();
    link_to_joints(shape);
  }

  void link_to_joints(uint32_t shape) {
    const auto columns = plan_.columns[shape];
    const auto marks = plan_.marks[shape];
    for (const Place column : columns) {
      for (const Place joint : joints_[column])
        if (std::none_of(marks.begin(), marks.end(), [&](const auto& mark) { return mark.place == joint; }))
          plan_.wakes.add(joint);
    }
    plan_.wakes.close();
    const GrowthPlan::Stock& stock = plan_.stocks[plan_.shapes[shape].stock];
    for (const GrowthPlan::Mark& mark : marks) {
      if (!matrix_.is_primary(plan_.item_at[mark.place])) continue;
      plan_.shapes[shape].given_joints += plan_.joint_subject[mark.place] == kNone;
      const auto at = std::find(columns.begin(), columns.end(), plan_.joint_subject[mark.place]);
      crossers_.push_back(
          {mark.place,
           {at == columns.end() ? UINT64_MAX : stock.column_values[at - columns.begin()], shape}});
    }
  }

  GrowthPlan& plan_;
  const Roles& roles_;
  const Matrix& matrix_;
  Lists<Place> joints_;  // by secondary item's place
  std::map<const Table*, uint32_t> stock_of_;
  std::vector<std::pair<uint32_t, GrowthPlan::Crosser>> crossers_;
};

}  // namespace

std::unique_ptr<const GrowthPlan> GrowthPlan::of(const Matrix& matrix) {
  if (matrix.plain_count() == 0) return nullptr;
  Roles roles(matrix);
  if (!roles.has_joints) return nullptr;
  auto plan = std::make_unique<GrowthPlan>(GrowthPlan{std::move(roles)});
  return GrowthPlanner(*plan).build() ? std::move(plan) : nullptr;
}

}  // namespace wordcover::cover
