// Weighs a balance's demands against its suppliers; balance.hpp says why.
#include <algorithm>

#include "domain/network.hpp"

namespace wordcover::cover {

using std::uint32_t;

void Network::weigh(uint32_t number) {
  balance_queued_[number] = false;
  const DomainPlan::Balance& balance = plan_.balances[number];
  steps_ += 1 + (balance.demands.size() + balance.suppliers.size()) / 4;
  std::int64_t need = 0;
  for (const uint32_t demand : balance.demands) need += std::max<std::int64_t>(items_[demand].need, 0);
  if (need == 0) return;

  const auto is_useful = [&](uint32_t node) { return items_[plan_.demand_served[node]].need > 0; };
  const auto can_serve = [&](uint32_t supplier) {
    const auto nodes = live_nodes(supplier);
    return std::any_of(nodes.begin(), nodes.end(), is_useful);
  };
  std::int64_t supply = 0;
  for (const uint32_t supplier : balance.suppliers)
    if (can_serve(supplier) && ++supply > need) return;
  if (supply < need) {
    const auto is_unmet = [&](uint32_t demand) { return items_[demand].need > 0; };
    return fail(*std::find_if(balance.demands.begin(), balance.demands.end(), is_unmet));
  }

  // No slack is left: each supplier that can serve an unmet demand must.
  for (const uint32_t supplier : balance.suppliers) {
    if (!can_serve(supplier)) continue;
    steps_ += items_[supplier].size / 4;
    kill_sources_if(supplier, [&](uint32_t node) { return !is_useful(node); });
  }
}

}  // namespace wordcover::cover
