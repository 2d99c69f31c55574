#include "domain/bound.hpp"

#include <algorithm>

namespace wordcover::cover {

using std::uint32_t;

namespace {

// Rates are in this fraction of a cost, which is exact when it is spread over up to 16 units.
constexpr Cost kRateScale = 720'720;
// Beyond any item's real use, yet small enough to multiply by a rate.
constexpr std::int64_t kMostRoom = std::int64_t{1} << 40;

bool has_own_costs(const Matrix& matrix) {
  for (uint32_t option = 0; option < matrix.plain_count(); ++option)
    if (matrix.plain_traits(option).cost != 0) return true;
  return std::any_of(matrix.families().begin(), matrix.families().end(), [](const Family& family) {
    return family.cost != 0 || !family.table->rows().costs.empty();
  });
}

}  // namespace

CostBound::CostBound(Network& network, std::uint64_t& steps)
    : network_(network), plan_(network.plan()), steps_(steps) {
  const Matrix& matrix = plan_.matrix;
  if (!matrix.has_costs()) return;
  rates_.resize(plan_.items.size());
  // With no carriers, the bound is the sum of the live options' gains.
  carrier_sets_.emplace_back(plan_.items.size());
  for (const std::vector<Item>& carriers : matrix.cost_carriers()) {
    auto& carries = carrier_sets_.emplace_back(plan_.items.size());
    for (const Item item : carriers)
      if (plan_.item_of[item] != kNone) carries[plan_.item_of[item]] = true;
  }
  if (matrix.cost_carriers().empty()) {
    auto& carries = carrier_sets_.emplace_back(plan_.items.size());
    for (uint32_t item = 0; item < plan_.items.size(); ++item)
      carries[item] =
          plan_.items[item].domain_words == 0 && plan_.items[item].slack < DomainPlan::kEndlessSlack;
  }
  if (!has_own_costs(matrix))
    for (Item item = 0; item < matrix.item_count(); ++item)
      if (matrix.unit_cost(item) != 0) priced_items_.push_back(item);
}

bool CostBound::enforce(Cost limit) {
  while (true) {
    for (const auto& constraint : plan_.matrix.constraints())
      if (const auto least = constraint->least_cost(network_); least && *least > limit) return false;
    const Wide spare = Wide{limit} - network_.cost();
    if (!plan_.matrix.has_costs()) return spare >= 0;
    if (!priced_items_.empty() && !unit_costs_allow(spare)) return false;
    list_live_sources();
    hopeless_.clear();
    for (const auto& carries : carrier_sets_)
      if (!carriers_allow(carries, spare * kRateScale)) return false;
    if (hopeless_.empty()) return true;
    for (const uint32_t source : hopeless_)
      if (network_.times_left(source)) network_.kill(source);
    if (!network_.propagate()) return false;
  }
}

void CostBound::list_live_sources() {
  live_.clear();
  steps_ += plan_.sources.size() / 16;
  for (uint32_t source = 0; source < plan_.sources.size(); ++source)
    if (network_.times_left(source))
      live_.push_back({source, plan_.sources[source].cost +
                                   (plan_.is_family(source) ? network_.least_row_cost(source) : 0)});
}

// At best, each item that gains is filled and each that costs only gets what it needs.
bool CostBound::unit_costs_allow(Wide spare) const {
  steps_ += priced_items_.size() / 2;
  for (const Item item : priced_items_) {
    const Cost unit = plan_.matrix.unit_cost(item);
    const Bounds bounds = plan_.matrix.bounds(item);
    const std::int64_t used = network_.used(item);
    if (unit > 0) {
      spare -= Wide{unit} * std::max<std::int64_t>(0, bounds.lo - used);
    } else if (!plan_.families.empty() ||
               (plan_.item_of[item] != kNone && network_.item(plan_.item_of[item]).size > 0)) {
      if (bounds.hi == kUnbounded) return true;
      spare -= Wide{unit} * (bounds.hi - used);
    }
  }
  return spare >= 0;
}

// Spreads each option's cost evenly over its weight on the carriers. A unit of a carrier then costs at least
// the lowest rate among its options, and an option costs its carriers' rates plus a surplus that is never
// negative.
bool CostBound::carriers_allow(const std::vector<std::uint8_t>& carries, Wide spare) {
  constexpr Wide kUnrated = Wide{1} << 120;
  for (const uint32_t item : rated_) rates_[item] = kUnrated;
  if (rated_.empty()) std::fill(rates_.begin(), rates_.end(), kUnrated);
  rated_.clear();
  for (const auto [source, cost] : live_) {
    const auto nodes = plan_.nodes_of(source);
    steps_ += 1 + nodes.size() / 2;
    std::int64_t weight = 0;
    for (const DomainPlan::Node& node : nodes) weight += carries[node.item] ? node.value : 0;
    const Wide scaled = Wide{cost} * kRateScale;
    if (weight == 0) {
      if (cost < 0) spare -= scaled * network_.times_left(source);
      continue;
    }
    const Wide rate =
        kRateScale % weight == 0 ? Wide{cost} * (kRateScale / weight) : scaled / weight - (cost < 0);
    for (const DomainPlan::Node& node : nodes) {
      if (!carries[node.item]) continue;
      if (rates_[node.item] == kUnrated) rated_.push_back(node.item);
      rates_[node.item] = std::min(rates_[node.item], rate);
    }
  }
  for (const uint32_t item : rated_) {
    const std::int64_t need = network_.item(item).need;
    if (rates_[item] >= 0)
      spare -= rates_[item] * std::max<std::int64_t>(need, 0);
    else if (const std::int64_t room = need + plan_.items[item].slack; room <= kMostRoom)
      spare -= rates_[item] * room;
    else
      return true;
  }
  if (spare < 0) return false;
  for (const auto [source, cost] : live_) {
    Wide surplus = Wide{cost} * kRateScale;
    for (const DomainPlan::Node& node : plan_.nodes_of(source))
      if (carries[node.item]) surplus -= rates_[node.item] * node.value;
    if (surplus > spare) hopeless_.push_back(source);
  }
  return true;
}

}  // namespace wordcover::cover
