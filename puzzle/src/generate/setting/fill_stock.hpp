// The words that fill a grid round its theme, scored by how welcome they are.
#pragma once

#include <cstdint>
#include <vector>

#include "generate/order.hpp"

namespace wordcover::generate {

struct FillStock {
  /// Those of `--accept` with their own scores, or the dictionary's with the passed ones above all others.
  /// None is blocked, excluded or a part of a theme's phrase. The theme's entries are among them.
  WordList words;
  /// The highest score at which enough words are left to fill most grids. The theme's entries have it too.
  std::uint32_t good_score = 0;
  std::vector<std::uint32_t> best_scores;  ///< By length.
};

/// Throws Error if there are too few to fill any grid.
[[nodiscard]] FillStock fill_stock(const Order& order, const std::vector<Word>& theme, Size size);

}  // namespace wordcover::generate
