// Lays words out as a connected free-form crossword, each where it crosses most and spreads least.
#pragma once

#include <vector>

#include "generate/layout.hpp"

namespace wordcover::generate {

struct FreeForm {
  Size size;  ///< No larger than the words need.
  std::vector<Laid> words;
  std::vector<Word> left_out;
  int crossings = 0;
};

/// The best of `tries` layouts of up to `count` words within `limit`. The first word is the first laid;
/// after it, longer ones are preferred.
[[nodiscard]] FreeForm lay_out(const std::vector<Word>& words, std::size_t count, Size limit, int tries,
                               Random& random, Meter& meter);

}  // namespace wordcover::generate
