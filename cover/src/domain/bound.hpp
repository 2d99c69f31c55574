// Lower bounds on the cost of the solutions below a node.
#pragma once

#include <cstdint>
#include <vector>

#include "domain/network.hpp"
#include "wide.hpp"

namespace wordcover::cover {

class CostBound {
 public:
  CostBound(Network& network, std::uint64_t& steps);

  /// False if every solution below costs more than `limit`. Rules out the options that only such solutions
  /// take, and propagates.
  [[nodiscard]] bool enforce(Cost limit);

 private:
  using Wide = Int128;
  struct Priced {
    std::uint32_t source;
    Cost cost;
  };

  void list_live_sources();
  [[nodiscard]] bool unit_costs_allow(Wide spare) const;
  [[nodiscard]] bool carriers_allow(const std::vector<std::uint8_t>& carries, Wide spare);

  Network& network_;
  const DomainPlan& plan_;
  std::uint64_t& steps_;
  std::vector<std::vector<std::uint8_t>> carrier_sets_;  // a flag an item
  std::vector<Item> priced_items_;                       // empty unless only items have costs
  std::vector<Priced> live_;
  std::vector<Wide> rates_;
  std::vector<std::uint32_t> rated_;
  std::vector<std::uint32_t> hopeless_;
};

}  // namespace wordcover::cover
