// What decides how a search is cut into parts.
#pragma once

#include "wordcover/search.hpp"

namespace wordcover::cover {

/// Parts belong together only if the same kernel cut them. It may not be the one that searches.
[[nodiscard]] Kernel cutting_kernel(const Solver& solver);

}  // namespace wordcover::cover
