// The grade, for callers that have a solution in hand.
#pragma once

#include <optional>

#include "wordcover/grade.hpp"

namespace wordcover {

/// It never searches. None if the budget ran out.
[[nodiscard]] std::optional<Grade> grade(const Puzzle& puzzle, cover::Choice solution, Budget budget);

}  // namespace wordcover
