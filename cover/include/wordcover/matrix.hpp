// A weighted cover problem: items with counts, and options that use them.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <vector>

namespace wordcover::cover {

/// Items, plain options and families are each numbered from 0 in the order they are added.
using Item = std::uint32_t;
using Colour = std::uint16_t;
using Cost = std::int64_t;

inline constexpr std::uint32_t kUnbounded = UINT32_MAX;
/// The largest weight, finite bound and finite `times`.
inline constexpr std::uint32_t kMaxCount = 1'000'000'000;
/// The largest cost, of either sign.
inline constexpr Cost kMaxCost = 1'000'000'000'000;

/// How much weight a solution puts on a primary item, both ends included.
struct Bounds {
  std::uint32_t lo = 1;
  std::uint32_t hi = 1;
};

/// What an option does to one item.
struct Entry {
  /// On a secondary item: no other chosen option may touch it. On a primary item it is stored as 1.
  static constexpr std::uint32_t kAlone = UINT32_MAX;

  Entry(Item target, std::uint32_t weight_or_colour = kAlone) : item(target), value(weight_or_colour) {}
  friend bool operator==(const Entry&, const Entry&) = default;

  Item item;
  std::uint32_t value;  ///< The weight on a primary item, or the colour of a secondary one.
};

/// Names a plain option, or one row of a family.
struct Option {
  static constexpr std::uint32_t kPlain = UINT32_MAX;

  std::uint32_t index = 0;  ///< The plain option's number, or the row of the family's table.
  std::uint32_t family = kPlain;

  [[nodiscard]] bool is_plain() const { return family == kPlain; }
  [[nodiscard]] std::uint64_t key() const { return std::uint64_t{family} << 32 | index; }
  friend bool operator==(Option, Option) = default;
  friend bool operator<(Option a, Option b) { return a.key() < b.key(); }
};

struct OptionTraits {
  Cost cost = 0;
  std::uint32_t times = 1;    ///< How often one solution may take it; may be kUnbounded if an item bounds it.
  std::int32_t priority = 0;  ///< Higher is tried first, and a seed shuffles equals. Never changes a count.
};

/// The rows that families share. Each per-row vector is empty or has a value for every row.
struct Rows {
  std::uint32_t width = 0;      ///< At least 1.
  std::vector<Colour> colours;  ///< Row after row, `width` each.
  std::vector<Cost> costs;
  std::vector<std::int32_t> priorities;   ///< Added to the family's.
  std::vector<std::uint32_t> entry_ends;  ///< Row r owns entries[r ? entry_ends[r - 1] : 0, entry_ends[r]).
  /// Weights on primary items that no family's shared entries name. A row's items cost nothing until the
  /// row is taken, unless one has a lower bound: then the search lists the whole family as plain options.
  std::vector<Entry> entries;
};

/// Immutable rows and their index; one table serves any number of families, matrices and threads.
class Table {
 public:
  explicit Table(Rows rows);
  ~Table();

  [[nodiscard]] std::uint32_t size() const { return size_; }
  [[nodiscard]] std::uint32_t width() const { return rows_.width; }
  [[nodiscard]] std::span<const Colour> colours(std::uint32_t row) const {
    return {rows_.colours.data() + std::size_t{row} * rows_.width, rows_.width};
  }
  [[nodiscard]] std::span<const Entry> entries(std::uint32_t row) const {
    if (rows_.entry_ends.empty()) return {};
    const Entry* base = rows_.entries.data();
    return {base + (row ? rows_.entry_ends[row - 1] : 0), base + rows_.entry_ends[row]};
  }
  [[nodiscard]] Cost cost(std::uint32_t row) const { return rows_.costs.empty() ? 0 : rows_.costs[row]; }
  [[nodiscard]] std::int32_t priority(std::uint32_t row) const {
    return rows_.priorities.empty() ? 0 : rows_.priorities[row];
  }
  [[nodiscard]] const Rows& rows() const { return rows_; }

  struct Index;  ///< Private to the search.
  [[nodiscard]] const Index& index() const { return *index_; }

 private:
  Rows rows_;
  std::uint32_t size_;
  std::unique_ptr<const Index> index_;
};

/// One option for each row of a table: the shared entries, the row's colours on `columns`, the row's own
/// entries. A solution takes a row at most once.
struct Family {
  std::shared_ptr<const Table> table;
  std::vector<Item> columns;   ///< Secondary items. One named twice keeps only the rows that agree there.
  std::vector<Entry> entries;  ///< At least one primary item, and none of `columns`.
  Cost cost = 0;
  std::int32_t priority = 0;
};

class Adviser;
class SideConstraint;

/// A solution is a multiset of options whose weights meet every primary item's bounds and whose colours
/// agree. If anything has a cost, only those of least total cost count.
/// A call that breaks a stated rule throws std::invalid_argument. Copies share their tables.
class Matrix {
 public:
  /// `unit_cost` is paid for each unit of weight that a solution puts on the item.
  Item add_primary(Bounds bounds = {}, Cost unit_cost = 0);
  /// Adds `count` items with consecutive numbers and returns the first.
  Item add_primaries(std::uint32_t count, Bounds bounds = {});
  /// An item that takes a colour below `colours` (at most 65,535), or is used alone.
  Item add_secondary(std::uint32_t colours = 0);
  /// Needs a primary item, and names no item twice.
  Option add_option(std::span<const Entry> entries, OptionTraits traits = {});
  Option add_option(std::initializer_list<Entry> entries, OptionTraits traits = {}) {
    return add_option(std::span(entries.begin(), entries.size()), traits);
  }
  std::uint32_t add_family(Family family);
  void add_constraint(std::shared_ptr<const SideConstraint> constraint);
  void add_adviser(std::shared_ptr<const Adviser> adviser);
  /// Primary items over which the options' costs can be spread to bound the cost still to come: the slots
  /// for word scores, say. The search uses the tightest of all such sets. Never changes an answer.
  void add_cost_carriers(std::vector<Item> items);

  /// Relaxes or tightens a primary item.
  void set_bounds(Item primary, Bounds bounds);
  /// Rules out every option that gives the item another colour than these, or uses it alone.
  void restrict_colours(Item secondary, std::span<const Colour> allowed);

  [[nodiscard]] std::uint32_t item_count() const { return static_cast<std::uint32_t>(items_.size()); }
  [[nodiscard]] bool is_primary(Item item) const { return items_[item].colours == kPrimary; }
  [[nodiscard]] Bounds bounds(Item primary) const { return items_[primary].bounds; }
  [[nodiscard]] Cost unit_cost(Item primary) const {
    return primary < unit_costs_.size() ? unit_costs_[primary] : 0;
  }
  [[nodiscard]] std::uint32_t colour_count(Item secondary) const { return items_[secondary].colours; }
  /// `value` is a colour or Entry::kAlone.
  [[nodiscard]] bool allows(Item secondary, std::uint32_t value) const;

  [[nodiscard]] std::uint32_t plain_count() const { return static_cast<std::uint32_t>(traits_.size()); }
  [[nodiscard]] std::span<const Entry> plain_entries(std::uint32_t index) const {
    return {entries_.data() + entry_starts_[index], entries_.data() + entry_starts_[index + 1]};
  }
  [[nodiscard]] const OptionTraits& plain_traits(std::uint32_t index) const { return traits_[index]; }
  [[nodiscard]] const std::vector<Family>& families() const { return families_; }
  [[nodiscard]] const std::vector<std::shared_ptr<const SideConstraint>>& constraints() const {
    return constraints_;
  }
  [[nodiscard]] const std::vector<std::shared_ptr<const Adviser>>& advisers() const { return advisers_; }
  [[nodiscard]] const std::vector<std::vector<Item>>& cost_carriers() const { return carriers_; }

  /// Plain options and rows together.
  [[nodiscard]] std::uint64_t option_count() const;
  /// Writes any option out in full, each item once. False if its columns disagree or a colour is not
  /// allowed, so that no solution can take it.
  bool expand(Option option, std::vector<Entry>& entries) const;
  /// What taking the option once costs, its items' unit costs included.
  [[nodiscard]] Cost cost(Option option) const;
  [[nodiscard]] bool has_costs() const { return has_costs_; }
  /// A hash of the items, options and costs, the same on every platform. Side constraints only count,
  /// and advisers do not.
  [[nodiscard]] std::uint64_t fingerprint() const;

 private:
  static constexpr std::uint32_t kPrimary = UINT32_MAX;
  struct ItemData {
    Bounds bounds;
    std::uint32_t colours;
    std::uint32_t restriction;  ///< 1 + an index into restrictions_, or 0.
  };
  void check_entries(std::span<Entry> entries, std::span<const Item> columns) const;
  void check_table(const Table& table);

  std::vector<ItemData> items_;
  std::vector<Cost> unit_costs_;
  std::vector<std::vector<bool>> restrictions_;
  std::vector<Entry> entries_;
  std::vector<std::size_t> entry_starts_{0};
  std::vector<OptionTraits> traits_;
  std::vector<Family> families_;
  std::vector<const Table*> checked_tables_;
  std::vector<std::shared_ptr<const SideConstraint>> constraints_;
  std::vector<std::shared_ptr<const Adviser>> advisers_;
  std::vector<std::vector<Item>> carriers_;
  bool has_costs_ = false;
};

}  // namespace wordcover::cover
