// The words that a player can make, whether or not the puzzle wants them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/terms.hpp"

namespace wordcover::play {

/// None if the language has none here.
[[nodiscard]] std::optional<WordList> dictionary_of(const Puzzle& puzzle);
/// The words and pieces that are options of their own. Families, which fill open cells, are left out.
[[nodiscard]] std::vector<Move> listed_moves(const Model& model);
/// Ascending. See `bonus_words`.
[[nodiscard]] std::vector<std::string> real_words(const Terms& terms);

}  // namespace wordcover::play
