// The incomplete searches alone, for a caller that checks the result itself and has no use for a proof.
#pragma once

#include <cstdint>
#include <vector>

#include "wordcover/search.hpp"

namespace wordcover::cover {

struct Proposal {
  std::vector<Option> options;  ///< They fit together, side constraints aside.
  bool is_whole = false;        ///< If not, they are the nearest miss, and leave some items unmet.
  std::uint64_t steps = 0;
};

/// The first that the finder for the matrix's shape makes within the budget. It needs no Solver, which on an
/// easy packing takes longer to prepare than this to finish.
[[nodiscard]] Proposal propose(const Matrix& matrix, std::uint64_t seed, Budget budget);

}  // namespace wordcover::cover
