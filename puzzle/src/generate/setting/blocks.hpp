// Chooses the blocks round a theme, so that the grid looks like a published one and is likely to fill.
#pragma once

#include <optional>

#include "generate/setting/sketch.hpp"
#include "generate/setting/supply.hpp"

namespace wordcover::generate {

inline constexpr int kLargestSetGrid = 25;

/// What a finished pattern may have. Beside these, its words have at least three letters and its cells hang
/// together. In an American grid every letter is in two words; in a British one, at least half of each
/// word's.
struct HouseRules {
  CrosswordStyle style = CrosswordStyle::american;
  int fewest_words = 0, most_words = 0;
  int most_blocks = 0;
  int most_short_words = 0;  ///< Of three letters.
};

/// Each step of `leniency` allows a few more blocks and short words, but no more words in a full-size
/// American grid.
[[nodiscard]] HouseRules house_rules(CrosswordStyle style, Size size, int leniency);

struct Blocking {
  Grid grid;     ///< With no letters.
  int cost = 0;  ///< Lower for a grid that is handsomer or easier to fill.
};

/// None if this try found no pattern within the rules.
[[nodiscard]] std::optional<Blocking> choose_blocks(const Sketch& sketch, const HouseRules& rules,
                                                    const Supply& supply, Random& random, Meter& meter);

}  // namespace wordcover::generate
