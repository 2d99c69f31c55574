#include "find/partial_cover.hpp"

#include <algorithm>

namespace wordcover::cover {

std::uint32_t PartialCover::admit(std::uint32_t chain, int weight, std::span<const Option> options) {
  if (vacant_.empty()) {
    vacant_.push_back(static_cast<std::uint32_t>(tenants_.size()));
    tenants_.emplace_back();
  }
  const std::uint32_t number = vacant_.back();
  vacant_.pop_back();
  Tenant& tenant = tenants_[number];
  tenant.chain = chain;
  tenant.weight = weight;
  tenant.options.assign(options.begin(), options.end());
  for (const Option option : options) {
    const auto earlier = static_cast<std::ptrdiff_t>(tenant.entries.size());
    for (const Entry& entry : read_(option)) {
      const auto end = tenant.entries.begin() + earlier;
      const auto same = std::find_if(tenant.entries.begin(), end,
                                     [&](const Entry& other) { return other.item == entry.item; });
      if (same == end) {
        tenant.entries.push_back(entry);
      } else if (matrix_.is_primary(entry.item)) {
        same->value += entry.value;
      }
    }
  }
  return number;
}

void PartialCover::hold(std::uint32_t tenant, const Entry& entry) {
  Holding& holding = holdings_[entry.item];
  holding.value = entry.value + (matrix_.is_primary(entry.item) ? holding.value : 0);
  holding.tenants.push_back(tenant);
  changed.push_back(entry.item);
}

void PartialCover::eject(std::uint32_t tenant) {
  Tenant& leaving = tenants_[tenant];
  for (const Entry& entry : leaving.entries) {
    Holding& holding = holdings_[entry.item];
    std::erase(holding.tenants, tenant);
    if (matrix_.is_primary(entry.item)) holding.value -= entry.value;
    changed.push_back(entry.item);
  }
  leaving.chain = kNone;
  leaving.options.clear();
  leaving.entries.clear();
  vacant_.push_back(tenant);
}

std::uint32_t PartialCover::lightest(Item item) const {
  const std::vector<std::uint32_t>& tenants = holdings_[item].tenants;
  return *std::min_element(tenants.begin(), tenants.end(), [&](std::uint32_t a, std::uint32_t b) {
    return tenants_[a].weight < tenants_[b].weight;
  });
}

std::vector<Option> PartialCover::options() const {
  std::vector<Option> all;
  for (const Tenant& tenant : tenants_) all.insert(all.end(), tenant.options.begin(), tenant.options.end());
  return all;
}

void PartialCover::reweigh(std::span<const int> weights) {
  for (Tenant& tenant : tenants_) {
    if (tenant.chain == kNone) continue;
    tenant.weight = weights[tenant.chain];
    for (const Entry& entry : tenant.entries) changed.push_back(entry.item);
  }
}

}  // namespace wordcover::cover
