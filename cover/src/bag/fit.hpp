// The bag kernel's inner loop: which kinds of a list fit the room that is left.
#pragma once

#include <cstddef>
#include <cstdint>

#include "bag/bag_plan.hpp"

namespace wordcover::cover {

/// A list has its kinds in one row of words. Beneath, a stride apart, come the 32-bit planes of their packed
/// values, so that a vector of them is one load. A stride has room for kLanes more than the list.
struct FitJob {
  const BagPlan* plan;
  BagPlan::Packed room;  ///< With the top bits set.
  std::size_t from_stride;
  std::size_t to_stride;
};

/// Copies the kinds of [from, end) that fit, in order, and returns the end of the copy.
using KeepFitting = std::uint32_t* (*)(const FitJob& job, const std::uint32_t* from, const std::uint32_t* end,
                                       std::uint32_t* to);

[[nodiscard]] KeepFitting keep_fitting_for(InstructionSet set, std::uint32_t planes);

}  // namespace wordcover::cover
