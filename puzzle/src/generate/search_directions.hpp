// The ways in which the words of a word search may run.
#pragma once

#include <optional>
#include <vector>

#include "generate/order.hpp"

namespace wordcover::generate {

/// Those that the user chose, or else those of the level; the plainest come first. Throws Error for one that
/// the board lacks, or for a number of them that another level has than the one asked for.
[[nodiscard]] std::vector<Direction> search_directions(const Order& order);

/// WAS and SAW could trade places if both could be read backwards, so one of them runs in a direction whose
/// opposite no word takes. None if the words have no such pair. It may take one of the directions away.
[[nodiscard]] std::optional<Direction> choose_anchor(const std::vector<Word>& words,
                                                     std::vector<Direction>& directions);

}  // namespace wordcover::generate
