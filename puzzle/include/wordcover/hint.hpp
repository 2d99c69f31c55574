// Deductions in the puzzle's own terms, as data and as sentences from the puzzle's catalogue.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "wordcover/grade.hpp"
#include "wordcover/move.hpp"
#include "wordcover/puzzle.hpp"

namespace wordcover {

/// A part of the puzzle that must be settled.
struct Subject {
  enum class Kind : std::uint8_t { cell, slot, word, word_count, tile, piece, label, other };
  Kind kind = Kind::other;
  /// "17 across", the word, the tile, the piece's name, the label's number, or for `word_count` the
  /// length that the rule asks for, if it asks for one.
  std::string name;
  std::vector<Cell> cells;  ///< What to highlight; none if it is not on the board.
  friend bool operator==(const Subject&, const Subject&) = default;
};

/// A move that fits so far, and why it cannot be right.
struct Rival {
  Move move;
  std::uint32_t forced_moves = 0;  ///< How many follow from it before the dead end shows.
  Subject dead_end;                ///< What can then no longer be settled.
  friend bool operator==(const Rival&, const Rival&) = default;
};

struct Hint {
  Technique technique = Technique::only_choice;
  Subject subject;
  /// The ways to settle the subject that fit so far; 1 if the move follows from no one part of the puzzle.
  std::uint32_t choices = 1;
  std::vector<Rival> rivals;  ///< For `look_ahead` and `chain`.
  Move move;                  ///< What follows.

  // Show these one at a time: each gives more away.
  std::string nudge;    ///< Where to look.
  std::string reason;   ///< Why that settles it.
  std::string opening;  ///< How the answer begins.
  std::string answer;

  std::vector<Cell> opening_cells;  ///< What `opening` speaks of; `nudge` has the subject's cells.
  friend bool operator==(const Hint&, const Hint&) = default;
};

struct HintPath {
  /// `finished`, or `undecided` if the budget ran out: the hints then stop short.
  Outcome outcome = Outcome::undecided;
  bool solvable = false;  ///< A solution was found.
  std::vector<Hint> hints;
  Grade grade;  ///< Of a finished path.
};

/// The hints of a player who follows each one, from the empty board to a solution.
/// Throws Error for a .dlx matrix, which has no moves.
[[nodiscard]] HintPath hint_path(const Puzzle& puzzle, Budget budget = {});

}  // namespace wordcover
