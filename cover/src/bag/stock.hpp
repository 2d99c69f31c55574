// Counts that may be left unused one by one, but not all together: 25 tiles of 26, say.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "counts.hpp"

namespace wordcover::cover {

/// Counters without a lower bound, on which some other counter's lower bound draws so heavily that little of
/// them can stay unused. A search may then branch on the rarest: "use it, or spend the slack".
///
/// Invariant: in every solution, the room left on the stock plus the options' excesses is at most `slack`.
struct Stock {
  /// Nothing if half of any stock could stay unused.
  [[nodiscard]] static std::optional<Stock> of(const Counts& counts);

  std::vector<bool> holds;           ///< By counter.
  std::vector<std::int64_t> excess;  ///< By option: what it draws beyond its due for the bound; not negative.
  std::int64_t slack = 0;
  /// No lower bound is on few options, so a kernel that branches on lower bounds alone would be blind.
  bool is_only_guide = false;
};

}  // namespace wordcover::cover
