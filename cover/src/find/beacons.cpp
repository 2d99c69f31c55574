#include "find/beacons.hpp"

namespace wordcover::cover {
namespace {

constexpr std::size_t kMostBeacons = 32;
// Passing next to a beacon is this much short of meeting it.
constexpr std::uint8_t kNearMiss = 8;

std::vector<std::uint8_t> distances_from(const GrowthPlan& plan, const Lists<Place>& neighbours,
                                         Place joint) {
  std::vector<std::uint8_t> distances(plan.start.size(), UINT8_MAX);
  std::vector<Place> reached;
  for (const GrowthPlan::Mark& mark : plan.closings[joint]) {
    distances[mark.place] = kNearMiss;
    reached.push_back(mark.place);
  }
  for (std::size_t done = 0; done < reached.size(); ++done) {
    const int next = distances[reached[done]] + 1;
    for (const Place neighbour : neighbours[reached[done]]) {
      if (distances[neighbour] <= next) continue;
      distances[neighbour] = static_cast<std::uint8_t>(next);
      reached.push_back(neighbour);
    }
  }
  return distances;
}

}  // namespace

Beacons::Beacons(const GrowthPlan& plan) {
  std::vector<Place> joints;
  for (const Place joint : plan.given_joints)
    if (!plan.closings[joint].empty() && !plan.crossers[joint].empty()) joints.push_back(joint);
  count_ = std::min(joints.size(), kMostBeacons);
  if (count_ == 0) return;

  std::vector<std::pair<std::uint32_t, Place>> pairs;
  for (Place joint = 0; joint < plan.start.size(); ++joint) {
    if (plan.joint_subject[joint] == kNone) continue;
    for (const GrowthPlan::Mark& mark : plan.closings[joint])
      pairs.emplace_back(plan.joint_subject[joint], mark.place);
  }
  const Lists<Place> neighbours(plan.start.size(), pairs);
  from_shape_.assign(plan.shapes.size() * count_, UINT8_MAX);
  for (std::size_t beacon = 0; beacon < count_; ++beacon) {
    const Place joint = joints[beacon * joints.size() / count_];
    const std::vector<std::uint8_t> distances = distances_from(plan, neighbours, joint);
    for (std::size_t shape = 0; shape < plan.shapes.size(); ++shape) {
      std::uint8_t& least = from_shape_[shape * count_ + beacon];
      for (const Place column : plan.columns[shape]) least = std::min(least, distances[column]);
    }
    for (const GrowthPlan::Crosser& crosser : plan.crossers[joint])
      from_shape_[crosser.shape * count_ + beacon] = 0;
  }
}

}  // namespace wordcover::cover
