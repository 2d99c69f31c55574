// Finds the balances in a matrix's shape.
#include <algorithm>
#include <utility>

#include "domain/balance.hpp"
#include "domain/plan.hpp"

namespace wordcover::cover {
namespace {

using std::uint32_t;

// With more suppliers than this for each unit of demand, the slack runs out too late to pay for the watch.
constexpr std::uint64_t kMostSuppliersAUnit = 4;

bool counts_weight(const DomainPlan& plan, uint32_t item) {
  return item != DomainPlan::kOptionalItem && plan.items[item].domain_words == 0;
}

std::int64_t upper_bound_of(const DomainPlan::PlanItem& item) { return item.lo + item.slack; }

uint32_t weight_on(const DomainPlan& plan, uint32_t source, uint32_t item) {
  for (const DomainPlan::Node& node : plan.nodes_of(source))
    if (node.item == item) return node.value;
  return 0;
}

/// Sources that add 1 to each of just two items are the edges of a graph. A balance is a connected part of it
/// with demands on one side, which have no other sources, and suppliers on the other.
class BalanceFinder {
 public:
  explicit BalanceFinder(DomainPlan& plan) : plan_(plan), roles_(plan.items.size()) {}

  // An exact item can be either side, so the items that can only be demands choose first.
  void find() {
    for (const bool exact : {false, true})
      for (uint32_t item = 0; item < plan_.items.size(); ++item)
        if ((plan_.items[item].slack == 0) == exact) grow_from(item);
  }

 private:
  enum class Role : std::uint8_t { unknown, no_demand, supplier, settled };

  [[nodiscard]] std::span<const uint32_t> nodes_on(uint32_t item) const {
    return plan_.items[item].listed.of(plan_.lists);
  }

  // kNone unless the node's source is an edge.
  [[nodiscard]] uint32_t other_end(uint32_t at) const {
    const DomainPlan::Node& from = plan_.nodes[at];
    uint32_t other = kNone;
    for (const DomainPlan::Node& node : plan_.nodes_of(from.source)) {
      if (!counts_weight(plan_, node.item)) continue;
      if (node.value != 1 || (node.item != from.item && other != kNone)) return kNone;
      if (node.item != from.item) other = node.item;
    }
    return other;
  }

  [[nodiscard]] bool can_supply(uint32_t item) const {
    return item != kNone && roles_[item] != Role::settled && upper_bound_of(plan_.items[item]) == 1;
  }

  void try_as_demand(uint32_t item) {
    if (roles_[item] != Role::unknown) return;
    roles_[item] = Role::no_demand;
    const auto nodes = nodes_on(item);
    if (plan_.items[item].lo == 0 ||
        !std::all_of(nodes.begin(), nodes.end(), [&](uint32_t at) { return can_supply(other_end(at)); }))
      return;
    roles_[item] = Role::settled;
    found_.demands.push_back(item);
    for (const uint32_t at : nodes)
      if (const uint32_t other = other_end(at);
          std::exchange(roles_[other], Role::supplier) != Role::supplier)
        found_.suppliers.push_back(other);
  }

  void grow_from(uint32_t seed) {
    found_ = {};
    try_as_demand(seed);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
    for (std::size_t next = 0; next < found_.suppliers.size(); ++next)
      for (const uint32_t at : nodes_on(found_.suppliers[next]))
        if (const uint32_t other = other_end(at); other != kNone) try_as_demand(other);
    for (const uint32_t supplier : found_.suppliers) roles_[supplier] = Role::settled;
    if (is_worth_watching()) keep();
  }

  // It can only prune if a supplier can be wasted: on no demand, or on one that is met.
  [[nodiscard]] bool is_worth_watching() const {
    std::uint64_t need = 0;
    std::size_t edges = 0;
    bool can_be_overmet = false;
    for (const uint32_t demand : found_.demands) {
      need += plan_.items[demand].lo;
      edges += nodes_on(demand).size();
      can_be_overmet |= plan_.items[demand].slack > 0;
    }
    std::size_t uses = 0;
    for (const uint32_t supplier : found_.suppliers) uses += nodes_on(supplier).size();
    return need > 1 && found_.suppliers.size() <= kMostSuppliersAUnit * need &&
           (can_be_overmet || uses > edges);
  }

  void keep() {
    const auto number = static_cast<uint32_t>(plan_.balances.size());
    plan_.demand_served.resize(plan_.nodes.size(), DomainPlan::kOptionalItem);
    for (const uint32_t demand : found_.demands) plan_.items[demand].balance = number;
    for (const uint32_t supplier : found_.suppliers)
      for (const uint32_t at : nodes_on(supplier))
        if (const uint32_t other = other_end(at); other != kNone && plan_.items[other].balance == number)
          plan_.demand_served[at] = other;
    for (const uint32_t supplier : found_.suppliers) plan_.items[supplier].balance = number;
    plan_.balances.push_back(std::move(found_));
  }

  DomainPlan& plan_;
  std::vector<Role> roles_;
  DomainPlan::Balance found_;
};

// The items whose whole room goes to meeting the demand, as each of its sources draws on them as much.
std::vector<uint32_t> items_used_up_by(const DomainPlan& plan, uint32_t demand) {
  const DomainPlan::PlanItem& planned = plan.items[demand];
  const auto listed = planned.listed.of(plan.lists);
  std::vector<uint32_t> used_up;
  for (const DomainPlan::Node& node : plan.nodes_of(plan.nodes[listed.front()].source)) {
    const DomainPlan::PlanItem& item = plan.items[node.item];
    if (counts_weight(plan, node.item) && upper_bound_of(item) == planned.lo &&
        item.listed.of(plan.lists).size() > listed.size())
      used_up.push_back(node.item);
  }
  for (std::size_t i = 0; i < listed.size() && !used_up.empty(); ++i) {
    const DomainPlan::Node& node = plan.nodes[listed[i]];
    std::erase_if(used_up, [&](uint32_t item) { return weight_on(plan, node.source, item) < node.value; });
  }
  return used_up;
}

}  // namespace

void find_balances(DomainPlan& plan) { BalanceFinder(plan).find(); }

void find_crowded_out(DomainPlan& plan) {
  std::vector<bool> is_out(plan.sources.size());
  for (uint32_t demand = 0; demand < plan.items.size(); ++demand) {
    // An item that needs one option is met by one branch, which crowds out as much.
    if (plan.items[demand].lo < 2 || plan.items[demand].listed.empty()) continue;
    for (const uint32_t item : items_used_up_by(plan, demand))
      for (const uint32_t at : plan.items[item].listed.of(plan.lists)) {
        const uint32_t source = plan.nodes[at].source;
        if (is_out[source] || weight_on(plan, source, demand) > 0) continue;
        is_out[source] = true;
        plan.crowded_out.push_back(source);
      }
  }
}

}  // namespace wordcover::cover
