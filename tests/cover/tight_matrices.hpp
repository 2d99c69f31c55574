// Seeded random matrices whose lower bounds leave little or no slack.
#pragma once

#include <cstdint>

#include "wordcover/matrix.hpp"

namespace matrices {

/// Words that must use most of some tiles: with anagrams, repeats, words of their own and stray short ones.
wordcover::cover::Matrix nearly_all_tiles(std::uint64_t seed);
/// Cells in cages that must contain some letters, with words on them.
wordcover::cover::Matrix caged_letters(std::uint64_t seed);

}  // namespace matrices
