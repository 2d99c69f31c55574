// Demands in plain words.
#pragma once

#include "explain/demands.hpp"

namespace wordcover::explaining {

/// One reason for each demand, except that cells with the same count, and one rule's words, share one.
/// `plain` has the words that fit each slot.
[[nodiscard]] std::vector<Reason> describe(const Puzzle& puzzle, const Demands& demands, const Model& plain);

/// Why a primary item that no option touches cannot be met; none for an item of bookkeeping.
[[nodiscard]] std::optional<Reason> describe_unmet(const Puzzle& puzzle, cover::Item item);

/// "A, B and C".
[[nodiscard]] std::string in_a_row(const std::vector<std::string>& parts);

}  // namespace wordcover::explaining
