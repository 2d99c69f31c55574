// Numbers that cannot agree. A search would take long to find that out, and would blame something else.
#pragma once

#include <vector>

#include "wordcover/explain.hpp"

namespace wordcover::explaining {

/// Each reason alone shows that the puzzle has no solution.
[[nodiscard]] std::vector<Reason> miscounts(const Puzzle& puzzle);

}  // namespace wordcover::explaining
