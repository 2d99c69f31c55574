// Vectors of 32-bit words, for the loops that filter a list. Included once for each instruction set, after
// Highway, so it has no guard.
#include <array>
#include <cstdint>

#include "arena.hpp"

HWY_BEFORE_NAMESPACE();
namespace wordcover::cover::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using std::uint32_t;
using D = hn::CappedTag<uint32_t, kLanes>;
using V = hn::Vec<D>;
inline constexpr D d;
inline constexpr uint32_t kStep = hn::MaxLanes(d);

#if HWY_TARGET == HWY_AVX2
// Highway 1.0.3 builds its own table on the stack at each Compress.
inline constexpr auto kKeptLanes = [] {
  std::array<uint32_t, 256> table{};
  for (uint32_t mask = 0; mask < table.size(); ++mask)
    for (uint32_t lane = 8; lane-- > 0;)
      if (mask >> lane & 1) table[mask] = table[mask] << 4 | lane;
  return table;
}();

/// Moves the lanes of a mask to the front, in any number of vectors.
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

}  // namespace wordcover::cover::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
