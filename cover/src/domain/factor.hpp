// Finds families among plain options, as in a crossword that was written out in full.
#pragma once

#include <cstdint>
#include <vector>

#include "wordcover/matrix.hpp"

namespace wordcover::cover {

/// Plain options that differ only in their colours, costs and priorities.
struct Factored {
  std::vector<std::uint32_t> options;
  std::vector<Item> columns;
  std::vector<Entry> shared;
  Rows rows;  ///< Costs include all unit costs.
};

[[nodiscard]] std::vector<Factored> factor_plain_options(const Matrix& matrix);

}  // namespace wordcover::cover
