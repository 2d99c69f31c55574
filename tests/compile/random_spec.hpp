#pragma once

#include <cstdint>

#include "wordcover/spec.hpp"

namespace wordcover::testing {

/// A valid spec over the letters A, B and C, small enough for brute force, that mixes any statements.
[[nodiscard]] Spec random_spec(std::uint64_t seed);
/// The same, mixed with the statements that version 2 added.
[[nodiscard]] Spec random_spec_2(std::uint64_t seed);

}  // namespace wordcover::testing
