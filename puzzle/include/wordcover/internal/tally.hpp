// How often each word or piece is used, over all solutions.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "wordcover/puzzle.hpp"

namespace wordcover {

enum class TallyBy : std::uint8_t { words, pieces };

struct Tally {
  struct Line {
    std::string name;
    std::uint64_t uses = 0;  ///< A solution that uses it twice adds two.
  };
  /// Most used first, then by name. Every piece has a line, and every word that is used.
  std::vector<Line> lines;
  cover::Result result;  ///< The lines are complete only if this is finished.
};

/// Throws Error if the puzzle has nothing of that kind.
[[nodiscard]] Tally tally(const Puzzle& puzzle, TallyBy by, const SearchOptions& options = {});

}  // namespace wordcover
