// Why a puzzle has no solution, or more than one.
#pragma once

#include <string>
#include <vector>

#include "wordcover/puzzle.hpp"

namespace wordcover {

/// Something that the puzzle demands.
struct Reason {
  std::string text;
  std::vector<Cell> cells;
  Position position;  ///< Of its statement.
};

/// Demands that no solution meets, given the puzzle's letters, word sets and tiles.
struct Conflict {
  enum class Kind : std::uint8_t {
    each_alone,  ///< Every one of the reasons is enough.
    minimal,     ///< The reasons cannot hold together, but without any one of them the rest can.
    unreduced,   ///< They cannot hold together; the budget did not show that all are needed.
  };
  Kind kind = Kind::unreduced;
  std::vector<Reason> reasons;
  std::string way_out;  ///< A change under which they were found to hold together, if one was.
};

struct Difference {
  Solution solution;
  Solution own;  ///< The words, pieces, blanks and options that the other solution lacks.
};

struct Explanation {
  Verdict verdict = Verdict::undecided;
  Conflict conflict;                    ///< For `none`.
  std::vector<Difference> differences;  ///< Two, for `several`.
  /// For `several`: the cells whose letters differ or, if none do, those of the words and pieces that differ.
  std::vector<Cell> cells;
};

[[nodiscard]] Explanation explain(const Puzzle& puzzle, const SearchOptions& options = {});

}  // namespace wordcover
