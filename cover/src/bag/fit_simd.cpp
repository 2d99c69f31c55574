#include <algorithm>
#include <array>
#include <type_traits>

#include "bag/fit.hpp"
#include "simd_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "bag/fit_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "keeper_simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace wordcover::cover::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR
// A lane at a time, looking a value up costs less than carrying its planes along.
template <std::size_t kPlanes>
uint32_t* keep_fitting(const FitJob& job, const uint32_t* from, const uint32_t* end, uint32_t* to) {
  using Packed = std::conditional_t<kPlanes <= 2, std::uint64_t, BagPlan::Packed>;
  const auto room = static_cast<Packed>(job.room);
  const auto tops = static_cast<Packed>(job.plan->tops);
  const BagPlan::Packed* values = job.plan->values.data();
  for (; from != end; ++from) {
    const uint32_t kind = *from;
    *to = kind;
    to += ((room - static_cast<Packed>(values[kind])) & tops) == tops;
  }
  return to;
}
#else
template <std::size_t kPlanes>
uint32_t* keep_fitting(const FitJob& job, const uint32_t* from, const uint32_t* end, uint32_t* to) {
  const std::size_t from_stride = job.from_stride;
  const std::size_t to_stride = job.to_stride;
  V room[kPlanes];
  V tops[kPlanes];
  WORDCOVER_UNROLL
  for (std::size_t plane = 0; plane < kPlanes; ++plane) {
    room[plane] = hn::Set(d, BagPlan::plane_of(job.room, plane));
    tops[plane] = hn::Set(d, BagPlan::plane_of(job.plan->tops, plane));
  }
  for (; from < end; from += kStep) {
    V values[kPlanes];
    V overdrawn = hn::Zero(d);
    V minus_borrow = hn::Zero(d);
    WORDCOVER_UNROLL
    for (std::size_t plane = 0; plane < kPlanes; ++plane) {
      values[plane] = hn::LoadU(d, from + (plane + 1) * from_stride);
      overdrawn = overdrawn | hn::AndNot(room[plane] - values[plane] + minus_borrow, tops[plane]);
      // A field may straddle two planes. Each whole plane has a top bit, so no borrow goes right through.
      minus_borrow = hn::VecFromMask(d, room[plane] < values[plane]);
    }
    const std::size_t left = std::min<std::size_t>(end - from, kStep);
    const Keeper keeper(hn::And(overdrawn == hn::Zero(d), hn::FirstN(d, left)));
    hn::StoreU(keeper.kept(hn::LoadU(d, from)), d, to);
    WORDCOVER_UNROLL
    for (std::size_t plane = 0; plane < kPlanes; ++plane)
      hn::StoreU(keeper.kept(values[plane]), d, to + (plane + 1) * to_stride);
    to += keeper.count;
  }
  return to;
}
#endif

}  // namespace

KeepFitting compiled_keep_fitting(uint32_t planes) {
  return std::array{keep_fitting<1>, keep_fitting<2>, keep_fitting<3>, keep_fitting<4>}[planes - 1];
}

}  // namespace wordcover::cover::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wordcover::cover {
KeepFitting keep_fitting_for(InstructionSet set, std::uint32_t planes) {
  return WORDCOVER_DISPATCH(set, compiled_keep_fitting)(planes);
}
}  // namespace wordcover::cover
#endif
