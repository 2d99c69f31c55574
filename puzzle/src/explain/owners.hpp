// A word belongs to the first rule whose set has it, which can leave a later rule with none.
#pragma once

#include <string>

#include "wordcover/puzzle.hpp"

namespace wordcover::explaining {

/// "all its words belong to line 2", "3 of its words belong to lines 2 and 5", or nothing if none does.
[[nodiscard]] std::string words_lost(const Puzzle& puzzle, std::size_t rule);

}  // namespace wordcover::explaining
