// A solution, written for people.
#pragma once

#include <string>

#include "wordcover/puzzle.hpp"

namespace wordcover::cli {

/// The grid, then each word with its route or tiles, each piece, and the objective's value.
/// `is_proven` is false for the best solution that a search had seen when it was cut short.
[[nodiscard]] std::string solution_text(const Puzzle& puzzle, cover::Choice choice, bool is_proven = true);

}  // namespace wordcover::cli
