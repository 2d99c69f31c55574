#include <algorithm>
#include <array>

#include "domain/row_ops.hpp"
#include "simd_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "domain/list_ops_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "keeper_simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace wordcover::cover::HWY_NAMESPACE {
namespace {

using std::uint64_t;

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

// The set that holds just the colour in one column of a plane.
HWY_INLINE V colour_bit(V packed, std::size_t column) {
  const V shifted = hn::ShiftRightSame(packed, static_cast<int>(column * kPackedBits));
#if HWY_TARGET <= HWY_AVX3
  // A rotation ignores the higher columns by itself.
  return V{_mm512_rolv_epi32(hn::Set(d, 1).raw, shifted.raw)};
#else
  return hn::Set(d, 1) << (shifted & hn::Set(d, 31));
#endif
}

// Writes up to three words past the columns.
template <std::size_t kColumns>
HWY_INLINE void store_colours(const V (&colours)[kColumns], uint32_t* seen) {
  WORDCOVER_UNROLL
  for (std::size_t column = 0; column < kColumns; column += 4)
    store_unions(colours[column], colours[column + 1], colours[(column + 2) % kColumns],
                 colours[(column + 3) % kColumns], seen + column);
}

template <std::size_t kColumns>
HWY_INLINE void plane_colours(const uint32_t* plane, uint32_t count, uint32_t* seen) {
  V colours[kColumns];
  const V filler = hn::Set(d, plane[0]);
  const std::size_t last = (count - 1) / kStep * kStep;
  const V tail = hn::IfThenElse(hn::FirstN(d, count - last), hn::Load(d, plane + last), filler);
  WORDCOVER_UNROLL
  for (std::size_t column = 0; column < kColumns; ++column) colours[column] = colour_bit(tail, column);
  for (std::size_t at = 0; at < last; at += kStep) {
    const V packed = hn::Load(d, plane + at);
    WORDCOVER_UNROLL
    for (std::size_t column = 0; column < kColumns; ++column)
      colours[column] = colours[column] | colour_bit(packed, column);
  }
  store_colours(colours, seen);
}

void list_colours(RowList list, uint32_t count, uint32_t width, uint32_t* seen) {
  for (uint32_t column = 0; column < width; column += kPackedColumns) {
    list.words += list.stride;
    if (width - column <= 4)
      plane_colours<4>(list.words, count, seen + column);
    else
      plane_colours<kPackedColumns>(list.words, count, seen + column);
  }
}

// Lists the rows from `first_row` on, one by one.
void gather_from(std::size_t first_row, const uint32_t* bits, Window window, const Table::Index& index,
                 RowList to) {
  uint32_t count = 0;
  uint64_t wanted = UINT64_MAX << first_row % 64;
  for (std::size_t at = first_row / 64 * 2; at < std::size_t{window.last} * kLanes; at += 2) {
    for (uint64_t word = (bits[at] | uint64_t{bits[at + 1]} << 32) & wanted; word; word &= word - 1)
      to.words[count++] = static_cast<uint32_t>(at * 32 + std::countr_zero(word));
    wanted = UINT64_MAX;
  }
  for (uint32_t plane = 0; plane < index.planes; ++plane) {
    const uint32_t* packed = index.plane(plane);
    uint32_t* words = to.words + std::size_t{plane + 1} * to.stride;
    for (uint32_t i = 0; i < count; ++i) words[i] = packed[to.words[i]];
  }
}

void gather_rows(const uint32_t* bits, Window window, const Table::Index& index, RowList to) {
  gather_from(std::size_t{window.first} * kBlockRows, bits, window, index, to);
}

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
// Reads every row of the window, live or not, but has no branch that depends on one.
template <std::size_t kPlanes>
void compress_rows(const uint32_t* bits, Window window, const Table::Index& index, RowList to) {
  const uint32_t* packed = index.plane(0);
  const std::size_t plane_words = index.plane_words;
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(bits);
  std::size_t row = std::size_t{window.first} * kBlockRows;
  const std::size_t end = std::size_t{window.last} * kBlockRows;
  V ids = hn::Iota(d, static_cast<uint32_t>(row));
  // A whole vector stored past this would reach into the next plane.
  const uint32_t* const last_store = to.words + to.stride - kStep;
  for (; row < end && to.words <= last_store; row += kStep) {
    const Keeper keeper(hn::LoadMaskBits(d, bytes + row / 8));
    hn::StoreU(keeper.kept(ids), d, to.words);
    WORDCOVER_UNROLL
    for (std::size_t plane = 0; plane < kPlanes; ++plane)
      hn::StoreU(keeper.kept(hn::Load(d, packed + plane * plane_words + row)), d,
                 to.words + (plane + 1) * to.stride);
    to.words += keeper.count;
    ids = ids + hn::Set(d, kStep);
  }
  gather_from(row, bits, window, index, to);
}

void bitset_to_list(const uint32_t* bits, Window window, uint32_t count, const Table::Index& index,
                    RowList to) {
  constexpr std::array kByPlanes{gather_rows, compress_rows<1>, compress_rows<2>, compress_rows<3>};
  const std::size_t vectors = std::size_t{window.last - window.first} * (kBlockRows / kStep);
  kByPlanes[count >= vectors && index.planes < kByPlanes.size() ? index.planes : 0](bits, window, index, to);
}
#else
void bitset_to_list(const uint32_t* bits, Window window, uint32_t /*count*/, const Table::Index& index,
                    RowList to) {
  gather_rows(bits, window, index, to);
}
#endif

// A short list is read once, for all its columns: a few more instructions cost less than the mispredicted
// branches of choosing what to test.
template <std::size_t kColumns>
HWY_INLINE uint32_t sift_short(const Sift& job, const uint32_t* allowed) {
  constexpr std::size_t kPlanes = divide_up(kColumns, kPackedColumns);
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
      bits[column] = colour_bit(words[1 + column / kPackedColumns], column % kPackedColumns);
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
  store_colours(seen, job.seen);
  return static_cast<uint32_t>(kept);
}

template <std::size_t kColumns>
HWY_NOINLINE uint32_t sift_long(const Sift& job, const uint32_t* allowed) {
  constexpr std::size_t kPlanes = divide_up(kColumns, kPackedColumns);
  std::array<PackedTest, kColumns + 1> tests;
  std::size_t test_count = 0;
  WORDCOVER_UNROLL
  for (uint32_t column = 0; column < kColumns; ++column) {
    tests[test_count] = {(1 + column / kPackedColumns) * job.from.stride,
                         column % kPackedColumns * kPackedBits, allowed[column]};
    test_count += (job.seen_before[column] & ~allowed[column]) != 0;
  }
  const auto filter = kFilters<kPlanes>[test_count < kFilters<kPlanes>.size() ? test_count : 0];
  const uint32_t kept = filter(job.from, job.to, job.count, kPlanes, {tests.data(), test_count});
  if (kept > 0) list_colours(job.to, kept, kColumns, job.seen);
  return kept;
}

template <std::size_t kColumns>
Sifted sift(const Sift& job) {
  // The fewer the columns, the less is saved by choosing among them.
  constexpr uint32_t kMostShortVectors = kColumns <= 4 ? 32 : kColumns <= kPackedColumns ? 8 : 4;
  std::array<uint32_t, kColumns> allowed;
  WORDCOVER_UNROLL
  for (std::size_t column = 0; column < kColumns; ++column)
    allowed[column] = job.domains[job.domain_at[column]];
  const bool is_short = job.count <= kMostShortVectors * kStep;
  Sifted result{is_short ? sift_short<kColumns>(job, allowed.data())
                         : sift_long<kColumns>(job, allowed.data())};
  WORDCOVER_UNROLL
  for (std::size_t column = 0; column < kColumns; ++column)
    result.narrowed |= uint32_t{(allowed[column] & ~job.seen[column]) != 0} << column;
  return result;
}

}  // namespace

// A sift may read spare columns up to the end of the last plane, so a few widths serve them all.
ListOps compiled_list_ops() {
  return {{sift<4>, sift<4>, sift<6>, sift<8>, sift<12>, sift<12>, sift<16>, sift<16>, sift<18>, sift<24>,
           sift<24>, sift<24>},
          filter_list,
          list_colours,
          bitset_to_list};
}

}  // namespace wordcover::cover::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wordcover::cover {
ListOps list_ops(InstructionSet set) { return WORDCOVER_DISPATCH(set, compiled_list_ops)(); }
}  // namespace wordcover::cover
#endif
