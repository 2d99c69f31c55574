// Draws a layout towards what is given elsewhere on the board, so that the two come to hang together.
#pragma once

#include <algorithm>
#include <vector>

#include "find/growth_plan.hpp"

namespace wordcover::cover {

/// A *beacon* is a given joint that a piece could meet. A layout keeps its distance to each, in steps from
/// one secondary item to those that the closers of its joints colour.
class Beacons {
 public:
  using Distances = std::vector<std::uint8_t>;

  explicit Beacons(const GrowthPlan& plan);

  [[nodiscard]] Distances far() const { return Distances(count_, UINT8_MAX); }
  /// By how much, in all, a piece of the shape would bring the beacons nearer.
  [[nodiscard]] int approach(const Distances& distances, std::uint32_t shape) const {
    int sum = 0;
    for (std::size_t beacon = 0; beacon < distances.size(); ++beacon)
      sum += std::max(distances[beacon] - from_shape_[shape * count_ + beacon], 0);
    return sum;
  }
  void take(Distances& distances, std::uint32_t shape) const {
    for (std::size_t beacon = 0; beacon < distances.size(); ++beacon)
      distances[beacon] = std::min(distances[beacon], from_shape_[shape * count_ + beacon]);
  }

 private:
  std::size_t count_ = 0;
  std::vector<std::uint8_t> from_shape_;  // by shape and beacon
};

}  // namespace wordcover::cover
