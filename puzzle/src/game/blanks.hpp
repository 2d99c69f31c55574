// A player lays letters, not tiles, so the game works out which cells hold the blanks.
#pragma once

#include <span>
#include <vector>

#include "game/lettering.hpp"

namespace wordcover::play {

struct Blanks {
  /// The cells whose own tile has run out.
  std::vector<Cell> needed;
  /// As many others as blanks are left, those first where a blank serves an objective on tiles best.
  std::vector<Cell> optional;
  bool are_enough = true;
};

/// The spelled ones of the words have taken their tiles already.
[[nodiscard]] Blanks blanks_on(const Terms& terms, const Lettering& lettering,
                               std::span<const UsedWord> words = {});

}  // namespace wordcover::play
