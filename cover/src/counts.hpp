// A matrix without colours, costs, families or side constraints: nothing but counts.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "wordcover/matrix.hpp"

namespace wordcover::cover {

/// Options keep the matrix's numbers. Items that can never matter are left out, and every bound is finite.
struct Counts {
  struct Counter {
    std::uint32_t lo = 0;
    std::uint32_t hi = 0;
    std::uint32_t options = 0;
  };
  struct Weight {
    std::uint32_t counter = 0;
    std::uint32_t amount = 0;
  };

  [[nodiscard]] static std::optional<Counts> of(const Matrix& matrix);

  [[nodiscard]] std::uint32_t option_count() const { return static_cast<std::uint32_t>(times.size()); }
  [[nodiscard]] std::span<const Weight> weights_of(std::uint32_t option) const {
    return {weights.data() + starts[option], weights.data() + starts[option + 1]};
  }

  std::vector<Counter> counters;
  std::vector<std::uint32_t> times;  ///< How often each option fits; one that never does has no weights.
  std::vector<std::size_t> starts{0};
  std::vector<Weight> weights;
};

}  // namespace wordcover::cover
