// Random patterns of blocks that look the same upside down.
#pragma once

#include <optional>
#include <vector>

#include "generate/recipe.hpp"

namespace wordcover::generate {

/// How many of a word's letters are crossed: all, most, or every other one.
enum class Weave : std::uint8_t { dense, open, lattice };

struct PatternStyle {
  Weave weave = Weave::dense;
  int block_percent = 0;
  /// How unwelcome a slot of each length is; kUnusable for one that must not occur, as are longer ones.
  std::vector<int> penalties;

  static constexpr int kUnusable = 40;
};

/// A connected grid without an empty row or column, if one comes of this try.
[[nodiscard]] std::optional<Grid> random_pattern(Size size, const PatternStyle& style, Random& random,
                                                 Meter& meter);

}  // namespace wordcover::generate
