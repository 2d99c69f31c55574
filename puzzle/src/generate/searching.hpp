// The engine's long jobs, charged to a meter. They run in slices of one size whether or not the puzzle is
// spread over frames, so frames change nothing.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "generate/meter.hpp"
#include "wordcover/grade.hpp"

namespace wordcover::generate {

struct Found {
  std::vector<std::vector<cover::Option>> solutions;
  bool is_all = false;  ///< The search came to its end.

  /// Of a search for two.
  [[nodiscard]] Verdict verdict() const;
};

struct Quest {
  std::size_t solutions = 2;
  std::uint64_t cap = 0;  ///< In steps.
  std::vector<cover::Decision> assumptions;
  std::optional<std::uint64_t> seed;
};

/// The first solutions, whatever their cost.
[[nodiscard]] Found find_solutions(const cover::Solver& solver, const Quest& quest, Meter& meter);

/// None if it takes more than `cap` steps. At the first guess it stops, with that as the hardest technique.
[[nodiscard]] std::optional<Grade> grade_until_guess(const Puzzle& puzzle, cover::Choice solution,
                                                     std::uint64_t cap, Meter& meter);

}  // namespace wordcover::generate
