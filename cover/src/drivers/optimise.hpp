// Branch and bound, taking turns with a search around the best solution so far, and with a scout.
#pragma once

#include "wordcover/cover.hpp"

namespace wordcover::cover {

struct Optimum {
  Result result;  ///< `finished` once the least cost is proven, or there is no solution.
  std::vector<Option> solution;
};

/// A finished search gives the same solution at any thread count.
[[nodiscard]] Optimum optimise(const Solver& solver, const Request& request);

}  // namespace wordcover::cover
