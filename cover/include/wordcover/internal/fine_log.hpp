// A logarithm in integers, so that choices are the same on every platform.
#pragma once

#include <bit>
#include <cstdint>

namespace wordcover::cover {

inline constexpr std::uint64_t kFineLogOfTwo = 256;

/// kFineLogOfTwo * log2(n), linear between powers of two.
constexpr std::uint64_t fine_log(std::uint64_t n) {
  const auto whole = static_cast<std::uint64_t>(std::bit_width(n | 1)) - 1;
  return whole * kFineLogOfTwo + (n * kFineLogOfTwo >> whole) % kFineLogOfTwo;
}

}  // namespace wordcover::cover
