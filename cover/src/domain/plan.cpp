#include "domain/plan.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "domain/balance.hpp"
#include "domain/factor.hpp"
#include "domain/row_ops.hpp"
#include "table_index.hpp"

namespace wordcover::cover {
namespace {

using std::uint32_t;

class PlanBuilder {
 public:
  explicit PlanBuilder(DomainPlan& plan) : plan_(plan), matrix_(plan.matrix) {}

  void build() {
    plan_.item_of.assign(matrix_.item_count(), kNone);
    plan_.items.push_back({.slack = DomainPlan::kEndlessSlack});
    for (Item item = 0; item < matrix_.item_count(); ++item)
      if (!matrix_.is_primary(item) || matrix_.bounds(item).lo > 0) item_number(item);
    add_families();
    add_plain_options();
    list_nodes();
    list_watchers();
    find_crossers();
    for (uint32_t item = 0; item < plan_.items.size(); ++item)
      if (plan_.items[item].lo > 0) find_governed(item);
  }

 private:
  struct TableFacts {
    bool listed = false;  // its rows become plain options
    const Cost* row_costs = nullptr;
    Cost least_row_cost = 0;
  };

  uint32_t item_number(Item item) {
    if (plan_.item_of[item] != kNone) return plan_.item_of[item];
    DomainPlan::PlanItem added{.name = item};
    if (matrix_.is_primary(item)) {
      const Bounds bounds = matrix_.bounds(item);
      added.lo = bounds.lo;
      added.slack = bounds.hi == kUnbounded ? DomainPlan::kEndlessSlack : bounds.hi - bounds.lo;
    } else if (matrix_.colour_count(item) == 0) {
      added.slack = matrix_.allows(item, Entry::kAlone) ? 1 : 0;
    } else {
      add_domain(added);
    }
    plan_.items.push_back(added);
    return plan_.item_of[item] = static_cast<uint32_t>(plan_.items.size() - 1);
  }

  void add_domain(DomainPlan::PlanItem& item) {
    item.colours = matrix_.colour_count(item.name);
    item.domain_at = static_cast<uint32_t>(plan_.domains.size());
    item.domain_words = item.colours / 32 + 1;
    plan_.domains.resize(plan_.domains.size() + item.domain_words);
    for (uint32_t bit = 0; bit <= item.colours; ++bit)
      if (matrix_.allows(item.name, bit < item.colours ? bit : Entry::kAlone))
        set_bit(&plan_.domains[item.domain_at], bit);
  }

  void add_source(std::span<const Entry> entries, uint32_t times, std::int32_t priority, Cost cost,
                  Option name) {
    if (plan_.nodes.size() + entries.size() >= kNone)
      throw std::length_error("the matrix has too many entries");
    const auto source = static_cast<uint32_t>(plan_.sources.size());
    const auto begin = static_cast<uint32_t>(plan_.nodes.size());
    std::int64_t most = std::min(times, kMaxCount);
    bool optional = true;
    for (const Entry& entry : entries) {
      const uint32_t number = item_number(entry.item);
      DomainPlan::PlanItem& item = plan_.items[number];
      const bool alone = entry.value == Entry::kAlone;
      const uint32_t value = !alone ? entry.value : item.domain_words ? item.colours : 1;
      if (item.domain_words) {
        if (alone) most = std::min<std::int64_t>(most, 1);
        if (!has_bit(&plan_.domains[item.domain_at], value)) most = 0;
      } else {
        if (most * value > item.lo + item.slack) most = (item.lo + item.slack) / value;
        item.heaviest = std::max(item.heaviest, value);
        optional &= item.slack > 0;
      }
      plan_.nodes.push_back({number, value, source});
    }
    if (optional) plan_.nodes.push_back({DomainPlan::kOptionalItem, 0, source});
    for (std::size_t at = begin; at < plan_.nodes.size(); ++at) {
      DomainPlan::Node& node = plan_.nodes[at];
      node.can_add =
          static_cast<uint32_t>(std::min<std::int64_t>(most * node.value, plan_.items[node.item].lo));
    }
    plan_.sources.push_back({{begin, static_cast<uint32_t>(plan_.nodes.size())},
                             static_cast<uint32_t>(most),
                             priority,
                             cost,
                             name});
  }

  Cost unit_costs_of(std::span<const Entry> entries) const {
    Cost sum = 0;
    for (const Entry& entry : entries) sum += matrix_.unit_cost(entry.item) * entry.value;
    return sum;
  }

  const TableFacts& facts_of(const Table& table) {
    const auto [found, added] = tables_.try_emplace(&table);
    TableFacts& facts = found->second;
    if (!added) return facts;
    for (const Entry& entry : table.rows().entries) {
      if (in_shared_entries_[entry.item])
        throw std::invalid_argument("a row names an item of a family's shared entries");
      facts.listed |= plan_.item_of[entry.item] != kNone && matrix_.bounds(entry.item).lo > 0;
    }
    if (!matrix_.has_costs() || table.size() == 0) return facts;
    std::vector<Cost>& costs = plan_.own_costs.emplace_back(table.size());
    for (uint32_t row = 0; row < table.size(); ++row)
      costs[row] = table.cost(row) + unit_costs_of(table.entries(row));
    facts.least_row_cost = *std::min_element(costs.begin(), costs.end());
    if (facts.least_row_cost != 0 || *std::max_element(costs.begin(), costs.end()) != 0)
      facts.row_costs = costs.data();
    return facts;
  }

  DomainPlan::PlanFamily& add_family(const Table& table, std::span<const Item> columns) {
    const TableFacts& facts = facts_of(table);
    DomainPlan::PlanFamily family{&table, static_cast<uint32_t>(plan_.columns.size()), facts.row_costs,
                                  facts.least_row_cost};
    family.sifts = table.index().planes > 0 && table.index().planes <= kMostSiftedPlanes;
    for (const Item column : columns) {
      const uint32_t item = plan_.item_of[column];
      family.sifts &= plan_.items[item].domain_words == 1;
      family.repeats_a_column |= std::find(plan_.columns.begin() + family.columns_at, plan_.columns.end(),
                                           item) != plan_.columns.end();
      plan_.columns.push_back(item);
      plan_.column_domains.push_back(plan_.items[item].domain_at);
    }
    if (plan_.families.empty()) {
      spare_domain_at_ = static_cast<uint32_t>(plan_.domains.size());
      plan_.domains.push_back(1);
    }
    plan_.columns.resize(round_up(plan_.columns.size(), kPackedColumns), kNone);
    plan_.column_domains.resize(plan_.columns.size(), spare_domain_at_);
    return plan_.families.emplace_back(std::move(family));
  }

  // Rows that a solution takes from one family all have the same colours.
  static uint32_t most_takes(const Table& table) {
    return table.index().distinct ? std::min(table.size(), 1U) : table.size();
  }

  void add_families() {
    in_shared_entries_.resize(matrix_.item_count());
    for (const Family& family : matrix_.families())
      for (const Entry& entry : family.entries) in_shared_entries_[entry.item] = true;
    plan_.family_picks.resize(matrix_.families().size());
    for (uint32_t number = 0; number < matrix_.families().size(); ++number) {
      const Family& family = matrix_.families()[number];
      if (facts_of(*family.table).listed) continue;
      plan_.family_picks[number].source = static_cast<uint32_t>(plan_.sources.size());
      add_family(*family.table, family.columns);
      add_source(family.entries, most_takes(*family.table), family.priority,
                 family.cost + unit_costs_of(family.entries), {0, number});
    }
    plan_.plain_picks.resize(matrix_.plain_count());
    for (Factored& group : factor_plain_options(matrix_)) {
      for (uint32_t row = 0; row < group.options.size(); ++row)
        plan_.plain_picks[group.options[row]] = {static_cast<uint32_t>(plan_.sources.size()), row};
      const Table& table =
          *plan_.own_tables.emplace_back(std::make_unique<const Table>(std::move(group.rows)));
      add_family(table, group.columns).plain = std::move(group.options);
      add_source(group.shared, most_takes(table), 0, 0, {});
    }
  }

  void add_plain_options() {
    for (uint32_t option = 0; option < matrix_.plain_count(); ++option) {
      if (plan_.plain_picks[option].source != kNone) continue;
      plan_.plain_picks[option].source = static_cast<uint32_t>(plan_.sources.size());
      const OptionTraits& traits = matrix_.plain_traits(option);
      add_source(matrix_.plain_entries(option), traits.times, traits.priority, matrix_.cost({option}),
                 {option});
    }
    std::vector<Entry> entries;
    for (uint32_t number = 0; number < matrix_.families().size(); ++number) {
      if (plan_.family_picks[number].source != kNone) continue;
      plan_.family_picks[number] = {static_cast<uint32_t>(plan_.sources.size()), 0};
      const Family& family = matrix_.families()[number];
      for (Option row{0, number}; row.index < family.table->size(); ++row.index) {
        if (!matrix_.expand(row, entries)) entries.clear();
        const std::int64_t priority = std::int64_t{family.priority} + family.table->priority(row.index);
        add_source(entries, entries.empty() ? 0 : 1,
                   static_cast<std::int32_t>(std::clamp<std::int64_t>(priority, INT32_MIN, INT32_MAX)),
                   matrix_.cost(row), row);
      }
    }
  }

  // Turns the count in each slice's `end` into an empty slice with room for that many.
  uint32_t make_room(Slice DomainPlan::PlanItem::*member) {
    uint32_t total = 0;
    for (DomainPlan::PlanItem& item : plan_.items) {
      const uint32_t count = (item.*member).end;
      item.*member = {total, total};
      total += count;
    }
    return total;
  }

  void list_nodes() {
    for (const DomainPlan::Node& node : plan_.nodes)
      plan_.items[node.item].listed.end += plan_.sources[node.source].times > 0;
    plan_.lists.resize(make_room(&DomainPlan::PlanItem::listed));
    for (uint32_t at = 0; at < plan_.nodes.size(); ++at)
      if (plan_.sources[plan_.nodes[at].source].times > 0)
        plan_.lists[plan_.items[plan_.nodes[at].item].listed.end++] = at;
  }

  void list_watchers() {
    for (const uint32_t item : plan_.columns)
      if (item != kNone) ++plan_.items[item].watchers.end;
    plan_.watchers.resize(make_room(&DomainPlan::PlanItem::watchers));
    for (uint32_t family = 0; family < plan_.families.size(); ++family) {
      uint32_t column = 0;
      for (const uint32_t item : plan_.columns_of(family))
        plan_.watchers[plan_.items[item].watchers.end++] = {family, column++};
    }
  }

  void find_crossers() {
    plan_.column_crossers.assign(plan_.columns.size(), kNone);
    for (const DomainPlan::PlanItem& item : plan_.items) {
      const auto watchers = item.watchers.of(plan_.watchers);
      if (watchers.size() != 2 || !item.listed.empty()) continue;
      for (const int side : {0, 1})
        plan_.column_crossers[plan_.families[watchers[side].family].columns_at + watchers[side].column] =
            watchers[1 - side].family;
    }
  }

  bool colours(uint32_t source, uint32_t item) const {
    for (const DomainPlan::Node& node : plan_.nodes_of(source))
      if (node.item == item) return node.value < plan_.items[item].colours;
    if (!plan_.is_family(source)) return false;
    const auto columns = plan_.columns_of(source);
    return std::find(columns.begin(), columns.end(), item) != columns.end();
  }

  void note_colours(std::span<const uint32_t> listed, uint32_t governed) {
    plan_.governed_colours.resize(plan_.nodes.size());
    for (const uint32_t at : listed)
      for (const DomainPlan::Node& node : plan_.nodes_of(plan_.nodes[at].source))
        if (node.item == governed) plan_.governed_colours[at] = static_cast<Colour>(node.value);
  }

  void find_governed(uint32_t number) {
    const auto listed = plan_.items[number].listed.of(plan_.lists);
    if (listed.size() < 2) return;
    const uint32_t first = plan_.nodes[listed[0]].source;
    std::vector<uint32_t> common;
    for (const DomainPlan::Node& node : plan_.nodes_of(first))
      if (plan_.items[node.item].domain_words) common.push_back(node.item);
    if (plan_.is_family(first))
      for (const uint32_t item : plan_.columns_of(first))
        if (std::find(common.begin(), common.end(), item) == common.end()) common.push_back(item);
    for (std::size_t i = 0; i < listed.size() && !common.empty(); ++i)
      std::erase_if(common, [&](uint32_t item) { return !colours(plan_.nodes[listed[i]].source, item); });
    if (common.empty()) return;
    if (common.size() == 1) note_colours(listed, common.front());
    const auto begin = static_cast<uint32_t>(plan_.governed.size());
    plan_.governed.insert(plan_.governed.end(), common.begin(), common.end());
    plan_.items[number].governed = {begin, static_cast<uint32_t>(plan_.governed.size())};
    for (const uint32_t node : listed)
      if (const uint32_t source = plan_.nodes[node].source; plan_.is_family(source))
        plan_.families[source].governs = true;
  }

  DomainPlan& plan_;
  const Matrix& matrix_;
  std::map<const Table*, TableFacts> tables_;
  std::vector<bool> in_shared_entries_;
  uint32_t spare_domain_at_ = 0;
};

}  // namespace

DomainPlan::DomainPlan(const Matrix& from, Reasoning reasoning) : matrix(from) {
  PlanBuilder(*this).build();
  if (reasoning == Reasoning::basic) return;
  find_balances(*this);
  find_crowded_out(*this);
}

Pick DomainPlan::pick_of(Option option) const {
  if (option.is_plain()) return plain_picks[option.index];
  const Pick first = family_picks[option.family];
  return first.row == kNone ? Pick{first.source, option.index} : Pick{first.source + option.index, kNone};
}

}  // namespace wordcover::cover
