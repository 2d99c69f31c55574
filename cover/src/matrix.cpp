#include "wordcover/matrix.hpp"

#include <algorithm>
#include <stdexcept>

#include "table_index.hpp"
#include "wordcover/internal/random.hpp"
#include "wordcover/state.hpp"

namespace wordcover::cover {
namespace {

void require(bool holds, const char* rule) {
  if (!holds) throw std::invalid_argument(rule);
}

void require_bounds(Bounds bounds) {
  require(bounds.lo <= bounds.hi, "an item's lower bound is above its upper bound");
  require(bounds.lo <= kMaxCount && (bounds.hi <= kMaxCount || bounds.hi == kUnbounded),
          "an item's bound is too large");
}

void require_cost(Cost cost) { require(-kMaxCost <= cost && cost <= kMaxCost, "a cost is too large"); }

bool names_an_item_twice(std::span<const Entry> entries) {
  if (entries.size() <= 32) {
    for (std::size_t i = 1; i < entries.size(); ++i)
      for (std::size_t j = 0; j < i; ++j)
        if (entries[i].item == entries[j].item) return true;
    return false;
  }
  std::vector<Item> items;
  items.reserve(entries.size());
  for (const Entry& entry : entries) items.push_back(entry.item);
  std::sort(items.begin(), items.end());
  return std::adjacent_find(items.begin(), items.end()) != items.end();
}

// Keeps the sum over an option's entries, and over a solution's options, far from overflow.
Cost weighted_cost(Cost unit_cost, std::uint32_t weight) {
  Cost cost = 0;
  require(!__builtin_mul_overflow(unit_cost, Cost{weight}, &cost), "a cost is too large");
  require_cost(cost);
  return cost;
}

class Hasher {
 public:
  void add(std::uint64_t value) { hash_ = mix((hash_ ^ value) + kGoldenGamma); }
  void add(const Entry& entry) { add(std::uint64_t{entry.item} << 32 | entry.value); }
  template <class Range>
  void add_all(const Range& range) {
    add(range.size());
    for (const auto& value : range) add(value);
  }
  [[nodiscard]] std::uint64_t hash() const { return hash_; }

 private:
  std::uint64_t hash_ = 0;
};

}  // namespace

Item Matrix::add_primary(Bounds bounds, Cost unit_cost) {
  require_cost(unit_cost);
  const Item item = add_primaries(1, bounds);
  if (unit_cost != 0) {
    unit_costs_.resize(item + 1);
    unit_costs_[item] = unit_cost;
    has_costs_ = true;
  }
  return item;
}

Item Matrix::add_primaries(std::uint32_t count, Bounds bounds) {
  require_bounds(bounds);
  require(items_.size() + count <= kMaxCount, "too many items");
  const Item first = item_count();
  items_.resize(items_.size() + count, {bounds, kPrimary, 0});
  return first;
}

Item Matrix::add_secondary(std::uint32_t colours) {
  require(colours <= UINT16_MAX, "an item has too many colours");
  const Item item = add_primaries(1, {0, 1});
  items_.back().colours = colours;
  return item;
}

void Matrix::check_entries(std::span<Entry> entries, std::span<const Item> columns) const {
  bool has_primary = false;
  for (Entry& entry : entries) {
    require(entry.item < item_count(), "an option names an item that does not exist");
    if (is_primary(entry.item)) {
      has_primary = true;
      if (entry.value == Entry::kAlone) entry.value = 1;
      require(entry.value >= 1 && entry.value <= kMaxCount, "a weight is zero or too large");
      weighted_cost(unit_cost(entry.item), entry.value);
    } else {
      require(entry.value == Entry::kAlone || entry.value < colour_count(entry.item),
              "an option gives an item a colour that it does not have");
      require(std::find(columns.begin(), columns.end(), entry.item) == columns.end(),
              "a family's entries name one of its columns");
    }
  }
  require(has_primary, "an option needs a primary item");
  require(!names_an_item_twice(entries), "an option names an item twice");
}

Option Matrix::add_option(std::span<const Entry> entries, OptionTraits traits) {
  require_cost(traits.cost);
  require(traits.times <= kMaxCount || traits.times == kUnbounded, "an option's times is too large");
  require(traits_.size() < kMaxCount, "too many options");
  const std::size_t first = entries_.size();
  // Through a copy if need be: `entries` may be those of one of our own options.
  const std::vector<Entry> copy(
      entries.begin(), first + entries.size() > entries_.capacity() ? entries.end() : entries.begin());
  for (const Entry& entry : copy.empty() ? entries : std::span<const Entry>(copy)) entries_.push_back(entry);
  try {
    const std::span<Entry> added(entries_.data() + first, entries.size());
    check_entries(added, {});
    const auto limits = [&](const Entry& entry) {
      return items_[entry.item].bounds.hi != kUnbounded &&
             (is_primary(entry.item) || entry.value == Entry::kAlone);
    };
    require(traits.times != kUnbounded || std::any_of(added.begin(), added.end(), limits),
            "nothing bounds how often an option is taken");
  } catch (...) {
    entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(first), entries_.end());
    throw;
  }
  entry_starts_.push_back(entries_.size());
  traits_.push_back(traits);
  has_costs_ |= traits.cost != 0;
  return {plain_count() - 1};
}

void Matrix::check_table(const Table& table) {
  if (std::find(checked_tables_.rbegin(), checked_tables_.rend(), &table) != checked_tables_.rend()) return;
  const Rows& rows = table.rows();
  for (const Entry& entry : rows.entries) {
    require(entry.item < item_count() && is_primary(entry.item), "a row's entries must name primary items");
    require(entry.value >= 1 && entry.value <= kMaxCount, "a weight is zero or too large");
    if (!unit_costs_.empty()) weighted_cost(unit_cost(entry.item), entry.value);
  }
  for (std::uint32_t row = 0; row < rows.entry_ends.size(); ++row)
    require(!names_an_item_twice(table.entries(row)), "a row names an item twice");
  has_costs_ |= std::any_of(rows.costs.begin(), rows.costs.end(), [](Cost cost) { return cost != 0; });
  checked_tables_.push_back(&table);
}

std::uint32_t Matrix::add_family(Family family) {
  require(family.table != nullptr, "a family needs a table");
  require(family.columns.size() == family.table->width(), "a family needs an item for each column");
  require_cost(family.cost);
  const Table::Index& index = family.table->index();
  for (std::uint32_t column = 0; column < index.width; ++column) {
    const Item item = family.columns[column];
    require(item < item_count() && !is_primary(item), "a family's columns must be secondary items");
    for (std::uint32_t colour = colour_count(item); colour < index.colours; ++colour)
      require(!has_bit(index.all_rows.get() + column * index.set_words, colour),
              "a row gives an item a colour that it does not have");
  }
  check_entries(family.entries, family.columns);
  check_table(*family.table);
  has_costs_ |= family.cost != 0;
  families_.push_back(std::move(family));
  return static_cast<std::uint32_t>(families_.size() - 1);
}

void Matrix::add_constraint(std::shared_ptr<const SideConstraint> constraint) {
  require(constraint != nullptr, "a side constraint is null");
  advisers_.push_back(constraint);
  constraints_.push_back(std::move(constraint));
}

void Matrix::add_adviser(std::shared_ptr<const Adviser> adviser) {
  require(adviser != nullptr, "an adviser is null");
  advisers_.push_back(std::move(adviser));
}

void Matrix::add_cost_carriers(std::vector<Item> items) {
  for (const Item item : items)
    require(item < item_count() && is_primary(item), "a cost carrier must be primary");
  carriers_.push_back(std::move(items));
}

void Matrix::set_bounds(Item primary, Bounds bounds) {
  require(primary < item_count() && is_primary(primary), "only a primary item has bounds");
  require_bounds(bounds);
  items_[primary].bounds = bounds;
}

void Matrix::restrict_colours(Item secondary, std::span<const Colour> allowed) {
  require(secondary < item_count() && !is_primary(secondary), "only a secondary item has colours");
  std::vector<bool> kept(colour_count(secondary));
  for (const Colour colour : allowed) {
    require(colour < kept.size(), "the item does not have that colour");
    kept[colour] = allows(secondary, colour);
  }
  restrictions_.push_back(std::move(kept));
  items_[secondary].restriction = static_cast<std::uint32_t>(restrictions_.size());
}

bool Matrix::allows(Item secondary, std::uint32_t value) const {
  const ItemData& item = items_[secondary];
  if (value == Entry::kAlone) return item.restriction == 0;
  return value < item.colours && (item.restriction == 0 || restrictions_[item.restriction - 1][value]);
}

std::uint64_t Matrix::option_count() const {
  std::uint64_t count = plain_count();
  for (const Family& family : families_) count += family.table->size();
  return count;
}

bool Matrix::expand(Option option, std::vector<Entry>& entries) const {
  bool agrees = true;
  if (option.is_plain()) {
    const auto plain = plain_entries(option.index);
    entries.assign(plain.begin(), plain.end());
  } else {
    const Family& family = families_[option.family];
    entries = family.entries;
    const auto colours = family.table->colours(option.index);
    for (std::size_t column = 0; column < colours.size(); ++column) {
      const auto first = std::find(family.columns.begin(), family.columns.end(), family.columns[column]);
      const auto first_column = static_cast<std::size_t>(first - family.columns.begin());
      if (first_column == column) entries.emplace_back(family.columns[column], colours[column]);
      agrees &= colours[first_column] == colours[column];
    }
    const auto own = family.table->entries(option.index);
    entries.insert(entries.end(), own.begin(), own.end());
  }
  return agrees && std::all_of(entries.begin(), entries.end(), [&](const Entry& entry) {
           return is_primary(entry.item) || allows(entry.item, entry.value);
         });
}

Cost Matrix::cost(Option option) const {
  const auto unit_costs_of = [&](std::span<const Entry> entries) {
    Cost sum = 0;
    if (!unit_costs_.empty())
      for (const Entry& entry : entries) sum += unit_cost(entry.item) * entry.value;
    return sum;
  };
  if (option.is_plain()) return traits_[option.index].cost + unit_costs_of(plain_entries(option.index));
  const Family& family = families_[option.family];
  return family.cost + family.table->cost(option.index) + unit_costs_of(family.entries) +
         unit_costs_of(family.table->entries(option.index));
}

std::uint64_t Matrix::fingerprint() const {
  Hasher hasher;
  hasher.add(items_.size());
  for (Item item = 0; item < item_count(); ++item) {
    const ItemData& data = items_[item];
    hasher.add(std::uint64_t{data.bounds.lo} << 32 | data.bounds.hi);
    hasher.add(data.colours);
    hasher.add(unit_cost(item));
    if (data.restriction)
      hasher.add_all(std::vector<std::uint8_t>(restrictions_[data.restriction - 1].begin(),
                                               restrictions_[data.restriction - 1].end()));
  }
  hasher.add_all(entries_);
  hasher.add_all(entry_starts_);
  for (const OptionTraits& traits : traits_) {
    hasher.add(traits.cost);
    hasher.add(traits.times);
  }
  for (const Table* table : checked_tables_) {
    hasher.add_all(table->rows().colours);
    hasher.add_all(table->rows().costs);
    hasher.add_all(table->rows().entry_ends);
    hasher.add_all(table->rows().entries);
  }
  for (const Family& family : families_) {
    hasher.add(std::find(checked_tables_.begin(), checked_tables_.end(), family.table.get()) -
               checked_tables_.begin());
    hasher.add_all(family.columns);
    hasher.add_all(family.entries);
    hasher.add(family.cost);
  }
  hasher.add(constraints_.size());
  return hasher.hash();
}

}  // namespace wordcover::cover
