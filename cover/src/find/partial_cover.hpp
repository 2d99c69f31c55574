// Options that fit together, though they leave some goals unmet.
#pragma once

#include <vector>

#include "bits.hpp"
#include "find/packing_plan.hpp"

namespace wordcover::cover {

/// It holds *tenants*: each a choice of one option for every goal of a chain, with a weight. Taking a tenant
/// in ejects those in its way, so the cover is always consistent.
class PartialCover {
 public:
  /// No price is higher, and a tenant of this weight is never ejected.
  static constexpr int kPinned = 1 << 20;

  struct Tenant {
    std::uint32_t chain = kNone;  ///< kNone for an assumption, and once it has left.
    int weight = 0;
    std::vector<Option> options;
    std::vector<Entry> entries;  ///< Each item once.
  };
  struct Holding {
    std::vector<std::uint32_t> tenants;
    std::uint32_t value =
        0;  ///< Their weight on a primary item, or the value that they give a secondary one.
  };

  explicit PartialCover(const Matrix& matrix)
      : matrix_(matrix), read_(matrix), holdings_(matrix.item_count()) {}

  /// Nothing in its way may be pinned. Each ejected tenant is passed to `leaves` first.
  template <class Leaves>
  void take(std::uint32_t chain, int weight, std::span<const Option> options, Leaves leaves) {
    const std::uint32_t newcomer = admit(chain, weight, options);
    for (const Entry& entry : tenants_[newcomer].entries) {
      while (clashes(entry)) {
        const std::uint32_t tenant = lightest(entry.item);
        leaves(tenants_[tenant]);
        eject(tenant);
      }
      hold(newcomer, entry);
    }
  }

  [[nodiscard]] bool clashes(const Entry& entry) const {
    const Holding& holding = holdings_[entry.item];
    if (holding.tenants.empty()) return false;
    if (matrix_.is_primary(entry.item)) return holding.value + entry.value > matrix_.bounds(entry.item).hi;
    return holding.value != entry.value || entry.value == Entry::kAlone;
  }

  /// The weight that the entries would eject, less `share` for each colour that is there already. `counted`
  /// is the set of tenants, modulo 64, that were paid for before, and gains the new ones.
  [[nodiscard]] int price(std::span<const Entry> entries, int share, std::uint64_t& counted) const {
    int sum = 0;
    const auto pay = [&](std::uint32_t tenant) {
      const std::uint64_t bit = std::uint64_t{1} << tenant % 64;
      if (!(counted & bit) || tenants_[tenant].weight == kPinned) sum += tenants_[tenant].weight;
      counted |= bit;
    };
    for (const Entry& entry : entries) {
      const Holding& holding = holdings_[entry.item];
      if (holding.tenants.empty()) continue;
      if (!clashes(entry)) {
        sum -= matrix_.is_primary(entry.item) ? 0 : share;
      } else if (matrix_.is_primary(entry.item)) {
        pay(lightest(entry.item));
      } else {
        for (const std::uint32_t tenant : holding.tenants) pay(tenant);
      }
    }
    return sum;
  }

  /// Of those that hold the item, which some tenant must.
  [[nodiscard]] std::uint32_t lightest(Item item) const;
  [[nodiscard]] const Holding& holding(Item item) const { return holdings_[item]; }
  [[nodiscard]] const Tenant& tenant(std::uint32_t number) const { return tenants_[number]; }
  [[nodiscard]] std::vector<Option> options() const;
  /// Gives each chain's tenants the chain's weight.
  void reweigh(std::span<const int> weights);

  /// The items whose holding or whose tenants' weights have changed, perhaps twice; the caller clears it.
  std::vector<Item> changed;

 private:
  [[nodiscard]] std::uint32_t admit(std::uint32_t chain, int weight, std::span<const Option> options);
  void hold(std::uint32_t tenant, const Entry& entry);
  void eject(std::uint32_t tenant);

  const Matrix& matrix_;
  OptionReader read_;
  std::vector<Holding> holdings_;
  std::vector<Tenant> tenants_;
  std::vector<std::uint32_t> vacant_;
};

}  // namespace wordcover::cover
