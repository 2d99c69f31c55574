// A matrix as the domain kernel reads it. Items and options have numbers of their own here.
//
// The words of this folder:
//   source     A plain option or a whole family: what lives and is killed as one.
//   node       One entry of a source, and its place in that item's list.
//   domain     The colours that an item can still get, as bits.
//   unmet      An item whose lower bound is not reached yet. Its `need` is what it lacks.
//   slack      Room beyond what the lower bounds take.
//   required   A family of which every solution below takes a row.
//   watcher    A family's column, as seen from the item that it is bound to.
//   govern     An item governs those that all of its options colour, as a cell's cover does its letter.
//   revise     To drop a family's rows that the domains rule out, and then the colours that no row has.
//   seen       The colours that a family's live rows have in a column.
//   plane      One word of each row, with the colours of six columns packed in it.
//   sift       To revise a packed list of rows in one vectorised call.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "bits.hpp"
#include "reasoning.hpp"
#include "wordcover/matrix.hpp"

namespace wordcover::cover {

/// A plain option (`row` is kNone) or one row of a family. Both kinds are sources of options.
struct Pick {
  std::uint32_t source = kNone;
  std::uint32_t row = kNone;
};

/// The slice [begin, end) of one of the plan's arrays.
struct Slice {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  [[nodiscard]] bool empty() const { return begin == end; }
  template <class T>
  [[nodiscard]] std::span<const T> of(const std::vector<T>& all) const {
    return {all.data() + begin, all.data() + end};
  }
};

struct DomainPlan {
  /// Lists the sources that may still be live when every lower bound is met.
  static constexpr std::uint32_t kOptionalItem = 0;
  static constexpr std::int64_t kEndlessSlack = std::int64_t{1} << 62;

  /// An item either counts weight or takes a colour; a secondary item without colours counts up to 1.
  struct PlanItem {
    Item name = kNone;
    std::uint32_t lo = 0;
    std::int64_t slack = 0;  ///< hi - lo.
    std::uint32_t heaviest = 0;
    Slice listed;                    ///< Its nodes, in `lists`.
    std::uint32_t colours = 0;       ///< The bit after the last colour stands for "used alone".
    std::uint32_t domain_at = 0;     ///< In the array of domains.
    std::uint32_t domain_words = 0;  ///< 0 if the item counts weight.
    Slice watchers;                  ///< The families' columns that it is bound to.
    Slice governed;                  ///< The items that every one of its options colours.
    std::uint32_t balance = kNone;   ///< The one that it is a demand or a supplier of.
  };

  /// One entry of a source.
  struct Node {
    std::uint32_t item = 0;
    std::uint32_t value = 0;
    std::uint32_t source = 0;
    std::uint32_t can_add = 0;  ///< The most that the source can add to the item, up to its lower bound.
  };

  /// Families come first, so a family's number is its source's.
  struct Source {
    Slice nodes;
    std::uint32_t times = 1;  ///< At most; 0 if it can never be taken.
    std::int32_t priority = 0;
    Cost cost = 0;
    Option name;  ///< For a family, `index` means nothing.
  };

  struct PlanFamily {
    const Table* table = nullptr;
    std::uint32_t columns_at = 0;     ///< In `columns` and `column_domains`.
    const Cost* row_costs = nullptr;  ///< With the unit costs of the rows' items; null if all are 0.
    Cost least_row_cost = 0;
    std::vector<std::uint32_t> plain;  ///< The plain option behind each row, if it was factored from such.
    bool repeats_a_column = false;
    bool sifts = false;    ///< RowFilter::sift can take its lists.
    bool governs = false;  ///< It shares a governing item with other sources, which needs its exact colours.
  };

  struct Watcher {
    std::uint32_t family = 0;
    std::uint32_t column = 0;
  };

  /// Each source of a demand adds 1 to it and uses up one supplier, and serves no other demand.
  struct Balance {
    std::vector<std::uint32_t> demands;
    std::vector<std::uint32_t> suppliers;
  };

  explicit DomainPlan(const Matrix& matrix, Reasoning reasoning = Reasoning::full);

  [[nodiscard]] bool is_family(std::uint32_t source) const { return source < families.size(); }
  [[nodiscard]] std::span<const Node> nodes_of(std::uint32_t source) const {
    return sources[source].nodes.of(nodes);
  }
  [[nodiscard]] std::span<const std::uint32_t> columns_of(std::uint32_t family) const {
    return {columns.data() + families[family].columns_at, families[family].table->width()};
  }
  [[nodiscard]] Pick pick_of(Option option) const;
  [[nodiscard]] Option name_of(Pick pick) const {
    if (pick.row == kNone) return sources[pick.source].name;
    const auto& plain = families[pick.source].plain;
    return plain.empty() ? Option{pick.row, sources[pick.source].name.family} : Option{plain[pick.row]};
  }
  [[nodiscard]] Cost cost_of(Pick pick) const {
    const Cost* row_costs = pick.row == kNone ? nullptr : families[pick.source].row_costs;
    return sources[pick.source].cost + (row_costs ? row_costs[pick.row] : 0);
  }

  const Matrix& matrix;
  /// kNone for an item that only rows name, such as a word: it is looked at only when a row is taken.
  std::vector<std::uint32_t> item_of;
  std::vector<PlanItem> items;
  std::vector<Source> sources;
  std::vector<PlanFamily> families;
  std::vector<Node> nodes;
  std::vector<std::uint32_t> lists;
  std::vector<std::uint32_t> columns;
  std::vector<std::uint32_t> column_domains;  ///< Each family's are padded to whole planes.
  /// The one other family on the column's item, if nothing else is on it; or kNone.
  std::vector<std::uint32_t> column_crossers;
  std::vector<Watcher> watchers;
  std::vector<std::uint32_t> governed;
  /// By node, on an item that governs just one: the colour that the node's plain option gives to that one.
  std::vector<Colour> governed_colours;
  std::vector<std::uint32_t> domains;  ///< At the root.

  std::vector<Balance> balances;
  /// By node on a supplier: the demand that its source serves, or kOptionalItem, which needs nothing.
  std::vector<std::uint32_t> demand_served;
  /// Sources that would use room which some other item's lower bound takes in full.
  std::vector<std::uint32_t> crowded_out;

  std::vector<Pick> plain_picks;
  /// For each of the matrix's families: its source, or with `row` 0 the source of its first row.
  std::vector<Pick> family_picks;
  std::vector<std::unique_ptr<const Table>> own_tables;
  std::vector<std::vector<Cost>> own_costs;
};

}  // namespace wordcover::cover
