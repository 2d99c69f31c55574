#include <algorithm>
#include <array>

#include "domain/row_ops.hpp"
#include "simd_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "domain/list_ops_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace wordcover::cover::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using std::uint32_t;
using std::uint64_t;
using D = hn::CappedTag<uint32_t, kLanes>;
using V = hn::Vec<D>;
constexpr D d;
constexpr uint32_t kStep = hn::MaxLanes(d);

#if HWY_TARGET == HWY_AVX2
// Highway 1.0.3 builds its own table on the stack at each Compress.
constexpr auto kKeptLanes = [] {
  std::array<uint32_t, 256> table{};
  for (uint32_t mask = 0; mask < table.size(); ++mask)
    for (uint32_t lane = 8; lane-- > 0;)
      if (mask >> lane & 1) table[mask] = table[mask] << 4 | lane;
  return table;
}();

struct Keeper {
  HWY_INLINE explicit Keeper(hn::Mask<D> mask) {
    std::uint8_t bits[8];
    hn::StoreMaskBits(d, mask, bits);
    count = static_cast<uint32_t>(__builtin_popcount(bits[0]));
    order.raw = (hn::Set(d, kKeptLanes[bits[0]]) >> hn::ShiftLeft<2>(hn::Iota(d, 0))).raw;
  }
  [[nodiscard]] HWY_INLINE V kept(V lanes) const { return hn::TableLookupLanes(lanes, order); }

  hn::Indices256<uint32_t> order;
  uint32_t count;
};
#else
struct Keeper {
  HWY_INLINE explicit Keeper(hn::Mask<D> keep)
      : mask(keep), count(static_cast<uint32_t>(hn::CountTrue(d, keep))) {}
  [[nodiscard]] HWY_INLINE V kept(V lanes) const { return hn::Compress(lanes, mask); }

  hn::Mask<D> mask;
  uint32_t count;
};
#endif

// A template argument of 0 means that the number is not known at compile time.
template <std::size_t kPlanes, std::size_t kTests>
uint32_t filter_planes(RowList from, RowList to, uint32_t count, uint32_t plane_count,
                       std::span<const PackedTest> tests) {
  const std::size_t planes = kPlanes ? kPlanes : plane_count;
  const auto fits = [&](const PackedTest& test, std::size_t at) HWY_ATTR {
    const V colour = (hn::Load(d, from.words + test.offset + at) >> hn::Set(d, test.shift)) & hn::Set(d, 31);
    return hn::Set(d, test.allowed) >> colour;
  };
  std::array<PackedTest, kTests> in_registers;
  std::copy_n(tests.begin(), kTests, in_registers.begin());
  std::size_t kept = 0;
  for (std::size_t at = 0; at < count; at += kStep) {
    V all_fit = hn::IfThenElseZero(hn::FirstN(d, std::min<std::size_t>(count - at, kStep)), hn::Set(d, 1));
    if constexpr (kTests == 0) {
      for (const PackedTest& test : tests) all_fit = all_fit & fits(test, at);
    } else {
#pragma GCC unroll 4
      for (const PackedTest& test : in_registers) all_fit = all_fit & fits(test, at);
    }
    const Keeper keeper(all_fit == hn::Set(d, 1));
#pragma GCC unroll 4
    for (std::size_t plane = 0; plane <= planes; ++plane)
      hn::StoreU(keeper.kept(hn::Load(d, from.words + plane * from.stride + at)), d,
                 to.words + plane * to.stride + kept);
    kept += keeper.count;
  }
  return static_cast<uint32_t>(kept);
}

template <std::size_t kPlanes>
constexpr std::array kFilters{filter_planes<kPlanes, 0>, filter_planes<kPlanes, 1>, filter_planes<kPlanes, 2>,
                              filter_planes<kPlanes, 3>};

uint32_t filter_list(RowList from, RowList to, uint32_t count, uint32_t planes,
                     std::span<const PackedTest> tests) {
  const auto& filters = planes == 1 ? kFilters<1> : planes == 2 ? kFilters<2> : kFilters<0>;
  return filters[tests.size() < filters.size() ? tests.size() : 0](from, to, count, planes, tests);
}

#if HWY_TARGET == HWY_SCALAR
HWY_INLINE void store_unions(V a, V b, V c, V e, uint32_t* to) {
  for (const V lane : {a, b, c, e}) *to++ = hn::GetLane(lane);
}
#else
template <class Tag>
HWY_INLINE void store_folded(Tag tag, hn::Vec<Tag> lanes, uint32_t* to) {
  if constexpr (hn::MaxLanes(Tag()) == 4) {
    hn::StoreU(lanes, tag, to);
  } else {
    const hn::Half<Tag> half;
    store_folded(half, hn::LowerHalf(half, lanes) | hn::UpperHalf(half, lanes), to);
  }
}

// Stores the union of each vector's lanes. Transposing on the way shares the shuffles between the four.
HWY_INLINE void store_unions(V a, V b, V c, V e, uint32_t* to) {
  const hn::Repartition<uint64_t, D> wide;
  const auto ab = hn::BitCast(wide, hn::InterleaveLower(d, a, b) | hn::InterleaveUpper(d, a, b));
  const auto ce = hn::BitCast(wide, hn::InterleaveLower(d, c, e) | hn::InterleaveUpper(d, c, e));
  store_folded(d, hn::BitCast(d, hn::InterleaveLower(wide, ab, ce) | hn::InterleaveUpper(wide, ab, ce)), to);
}
#endif

template <int column>
HWY_INLINE V colour_bit(V packed) {
  return hn::Set(d, 1) << (hn::ShiftRight<column * kPackedBits>(packed) & hn::Set(d, 31));
}

// Writes up to three words past `width`.
void list_colours(RowList list, uint32_t count, uint32_t width, uint32_t* seen) {
  for (uint32_t column = 0; column < width; column += kPackedColumns) {
    list.words += list.stride;
    const V filler = hn::Set(d, list.words[0]);
    V c0 = hn::Zero(d), c1 = c0, c2 = c0, c3 = c0, c4 = c0, c5 = c0;
    for (uint32_t at = 0; at < count; at += kStep) {
      const V packed =
          hn::IfThenElse(hn::FirstN(d, std::min(count - at, kStep)), hn::Load(d, list.words + at), filler);
      c0 = c0 | colour_bit<0>(packed);
      c1 = c1 | colour_bit<1>(packed);
      c2 = c2 | colour_bit<2>(packed);
      c3 = c3 | colour_bit<3>(packed);
      c4 = c4 | colour_bit<4>(packed);
      c5 = c5 | colour_bit<5>(packed);
    }
    store_unions(c0, c1, c2, c3, seen + column);
    if (column + 4 < width) store_unions(c4, c5, c4, c5, seen + column + 4);
  }
}

// A short list is read once, for all its columns: a few more instructions cost less than the mispredicted
// branches of choosing what to test.
template <std::size_t kPlanes>
HWY_INLINE uint32_t sift_short(const Sift& job, const uint32_t* allowed) {
  constexpr std::size_t kColumns = kPlanes * kPackedColumns;
  const RowList from = job.from;
  const RowList to = job.to;
  const std::size_t count = job.count;
  V seen[kColumns];
  WORDCOVER_UNROLL
  for (V& colours : seen) colours = hn::Zero(d);
  std::size_t kept = 0;
  for (std::size_t at = 0; at < count; at += kStep) {
    V words[kPlanes + 1];
    WORDCOVER_UNROLL
    for (std::size_t plane = 0; plane <= kPlanes; ++plane)
      words[plane] = hn::Load(d, from.words + plane * from.stride + at);
    V bits[kColumns];
    V clashes = hn::Zero(d);
    WORDCOVER_UNROLL
    for (std::size_t column = 0; column < kColumns; ++column) {
      const auto shift = static_cast<int>(column % kPackedColumns * kPackedBits);
      bits[column] =
          hn::Set(d, 1) << (hn::ShiftRightSame(words[1 + column / kPackedColumns], shift) & hn::Set(d, 31));
      clashes = clashes | hn::AndNot(hn::Set(d, allowed[column]), bits[column]);
    }
    const auto fits = hn::And(clashes == hn::Zero(d), hn::FirstN(d, count - at));
    WORDCOVER_UNROLL
    for (std::size_t column = 0; column < kColumns; ++column)
      seen[column] = seen[column] | hn::IfThenElseZero(fits, bits[column]);
    const Keeper keeper(fits);
    WORDCOVER_UNROLL
    for (std::size_t plane = 0; plane <= kPlanes; ++plane)
      hn::StoreU(keeper.kept(words[plane]), d, to.words + plane * to.stride + kept);
    kept += keeper.count;
  }
  WORDCOVER_UNROLL
  for (std::size_t column = 0; column < kColumns; column += 4)
    store_unions(seen[column], seen[column + 1], seen[(column + 2) % kColumns], seen[(column + 3) % kColumns],
                 job.seen + column);
  return static_cast<uint32_t>(kept);
}

template <std::size_t kPlanes>
HWY_NOINLINE uint32_t sift_long(const Sift& job, const uint32_t* allowed) {
  std::array<PackedTest, kPlanes * kPackedColumns + 1> tests;
  std::size_t test_count = 0;
  WORDCOVER_UNROLL
  for (uint32_t column = 0; column < kPlanes * kPackedColumns; ++column) {
    tests[test_count] = {(1 + column / kPackedColumns) * job.from.stride,
                         column % kPackedColumns * kPackedBits, allowed[column]};
    test_count += (job.seen_before[column] & ~allowed[column]) != 0;
  }
  const auto filter = kFilters<kPlanes>[test_count < kFilters<kPlanes>.size() ? test_count : 0];
  const uint32_t kept = filter(job.from, job.to, job.count, kPlanes, {tests.data(), test_count});
  if (kept > 0) list_colours(job.to, kept, kPlanes * kPackedColumns, job.seen);
  return kept;
}

template <std::size_t kPlanes>
Sifted sift(const Sift& job) {
  constexpr std::size_t kColumns = kPlanes * kPackedColumns;
  std::array<uint32_t, kColumns> allowed;
  WORDCOVER_UNROLL
  for (std::size_t column = 0; column < kColumns; ++column)
    allowed[column] = job.domains[job.domain_at[column]];
  const bool is_short = job.count <= (kPlanes == 1 ? 8 : 4) * kStep;
  Sifted result{is_short ? sift_short<kPlanes>(job, allowed.data())
                         : sift_long<kPlanes>(job, allowed.data())};
  WORDCOVER_UNROLL
  for (std::size_t column = 0; column < kColumns; ++column)
    result.narrowed |= uint32_t{(allowed[column] & ~job.seen[column]) != 0} << column;
  return result;
}

}  // namespace

ListOps compiled_list_ops() { return {{sift<1>, sift<2>, sift<3>, sift<4>}, filter_list, list_colours}; }

}  // namespace wordcover::cover::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wordcover::cover {
ListOps list_ops(InstructionSet set) { return WORDCOVER_DISPATCH(set, compiled_list_ops)(); }
}  // namespace wordcover::cover
#endif
