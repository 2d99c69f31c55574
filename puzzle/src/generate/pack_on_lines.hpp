// Has the engine lay the words of a word search on straight lines.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "generate/packing.hpp"

namespace wordcover::generate {

struct LineRules {
  const Board& board;
  std::span<const Direction> directions;
  int spare_cells = 0;  ///< To be left empty.
  /// Of two words that are each other's reverse, the first in the alphabet runs this way.
  std::optional<Direction> anchor;
};

/// The word of the list that is this one backwards, unless that is itself.
[[nodiscard]] const Word* reverse_among(const std::vector<Word>& words, const Word& word);

/// Each word gets a place of its own, and can be read nowhere else but inside another. Where there is room,
/// they are spread over the board and the directions, and no two run along the same cells.
[[nodiscard]] Packing pack_on_lines(const std::vector<Word>& words, const LineRules& rules,
                                    std::uint64_t effort, Random& random, Meter& meter);
/// The same from a packing, whose words at these indexes get new places.
[[nodiscard]] Packing move_on_lines(const std::vector<Laid>& words, const std::vector<std::size_t>& moved,
                                    const LineRules& rules, Random& random, Meter& meter);

}  // namespace wordcover::generate
