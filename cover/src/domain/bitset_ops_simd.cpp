#include <algorithm>
#include <cstring>

#include "domain/row_ops.hpp"
#include "simd_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "domain/bitset_ops_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace wordcover::cover::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using std::uint32_t;
using std::uint64_t;

#if HWY_TARGET == HWY_SCALAR
// A lane at a time, bitsets go twice as fast in 64-bit words.
using Bits = uint64_t;
constexpr uint32_t kBitsStep = 2;
HWY_INLINE Bits load_bits(const uint32_t* from) {
  Bits bits = 0;
  std::memcpy(&bits, from, sizeof bits);
  return bits;
}
HWY_INLINE void store_bits(Bits bits, uint32_t* to) { std::memcpy(to, &bits, sizeof bits); }
HWY_INLINE Bits no_bits() { return 0; }
HWY_INLINE bool is_zero(Bits bits) { return bits == 0; }
HWY_INLINE Bits counts_of(Bits bits) {
  return count_bits(static_cast<uint32_t>(bits)) + count_bits(static_cast<uint32_t>(bits >> 32));
}
HWY_INLINE uint32_t sum_of(Bits counts) { return static_cast<uint32_t>(counts); }
#else
using D = hn::CappedTag<uint32_t, kLanes>;
using Bits = hn::Vec<D>;
constexpr D d;
constexpr uint32_t kBitsStep = hn::MaxLanes(d);
HWY_INLINE Bits load_bits(const uint32_t* from) { return hn::Load(d, from); }
HWY_INLINE void store_bits(Bits bits, uint32_t* to) { hn::Store(bits, d, to); }
HWY_INLINE Bits no_bits() { return hn::Zero(d); }
HWY_INLINE bool is_zero(Bits bits) { return hn::AllTrue(d, bits == hn::Zero(d)); }
HWY_INLINE Bits counts_of(Bits bits) { return hn::PopulationCount(bits); }
HWY_INLINE uint32_t sum_of(Bits counts) { return hn::GetLane(hn::SumOfLanes(d, counts)); }
#endif

constexpr uint32_t kParts = kLanes / kBitsStep;

HWY_INLINE bool blocks_meet(const uint32_t* a, const uint32_t* b) {
  Bits common = no_bits();
#pragma GCC unroll 8
  for (uint32_t at = 0; at < kLanes; at += kBitsStep)
    common = common | (load_bits(a + at) & load_bits(b + at));
  return !is_zero(common);
}

uint32_t filter_bitset(const uint32_t* from, uint32_t* to, Window& window, std::span<const BitsetTest> tests,
                       const uint32_t* const* sets) {
  const std::size_t begin = std::size_t{window.first} * kLanes;
  const std::size_t end = std::size_t{window.last} * kLanes;
  Bits counts = no_bits();
  for (std::size_t at = begin; at < end; at += kLanes) {
    Bits live[kParts];
#pragma GCC unroll 8
    for (uint32_t part = 0; part < kParts; ++part) live[part] = load_bits(from + at + part * kBitsStep);
    uint32_t set = 0;
    for (const BitsetTest& test : tests) {
      Bits any[kParts];
#pragma GCC unroll 8
      for (Bits& part : any) part = no_bits();
      for (; set < test.sets_end; ++set) {
#pragma GCC unroll 8
        for (uint32_t part = 0; part < kParts; ++part)
          any[part] = any[part] | load_bits(sets[set] + at + part * kBitsStep);
      }
#pragma GCC unroll 8
      for (uint32_t part = 0; part < kParts; ++part)
        live[part] = test.keep ? live[part] & any[part] : live[part] ^ (live[part] & any[part]);
    }
#pragma GCC unroll 8
    for (uint32_t part = 0; part < kParts; ++part) {
      store_bits(live[part], to + at + part * kBitsStep);
      counts = counts + counts_of(live[part]);
    }
  }
  const uint32_t count = sum_of(counts);
  if (count == 0) return 0;
  const auto is_empty = [to](std::size_t block)
                            HWY_ATTR { return !blocks_meet(to + block * kLanes, to + block * kLanes); };
  while (is_empty(window.first)) ++window.first;
  while (is_empty(window.last - 1)) --window.last;
  return count;
}

uint32_t bitset_colours(const uint32_t* bits, Window window, const Table::Index& index, uint32_t* seen) {
  uint32_t read = 0;
  for (uint32_t column = 0; column < index.width; ++column)
    for (uint32_t word = 0; word < index.set_words; ++word, ++seen)
      for (uint32_t rest = *seen; rest; rest &= rest - 1) {
        const ColourRows& rows = index.rows_with(column, word * 32 + std::countr_zero(rest));
        const std::size_t first = std::max(window.first, rows.first);
        const std::size_t last = std::min(window.last, rows.last);
        std::size_t block = first;
        while (block < last && !blocks_meet(bits + block * kLanes, rows.bits + block * kLanes)) ++block;
        if (block >= last) *seen ^= rest & (0 - rest);
        read += static_cast<uint32_t>(block - first) + 4;
      }
  return read;
}

uint32_t count_common(const uint32_t* bits, Window window, const ColourRows& rows) {
  Bits counts = no_bits();
  const std::size_t end = std::size_t{std::min(window.last, rows.last)} * kLanes;
  for (std::size_t at = std::size_t{std::max(window.first, rows.first)} * kLanes; at < end; at += kBitsStep)
    counts = counts + counts_of(load_bits(bits + at) & load_bits(rows.bits + at));
  return sum_of(counts);
}

}  // namespace

BitsetOps compiled_bitset_ops() { return {filter_bitset, bitset_colours, count_common}; }

}  // namespace wordcover::cover::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wordcover::cover {
BitsetOps bitset_ops(InstructionSet set) { return WORDCOVER_DISPATCH(set, compiled_bitset_ops)(); }
}  // namespace wordcover::cover
#endif
