// How much a plan reads into a matrix's shape.
#pragma once

#include <cstdint>

namespace wordcover::cover {

enum class Reasoning : std::uint8_t {
  /// Only what release 1.0 did, step for step. Parts are cut this way, so that stored ones still merge.
  basic,
  /// Also slack, and options that are alike.
  full,
};

}  // namespace wordcover::cover
