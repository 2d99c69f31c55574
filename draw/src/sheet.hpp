// What a solver is told about a puzzle, read off its statements. Paper and the player both show this.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "wordcover/internal/phrases.hpp"
#include "wordcover/solution.hpp"
#include "wordcover/spec.hpp"

namespace wordcover {
class Puzzle;
}

namespace wordcover::draw {

struct ShownCell {
  /// A hole is no cell, but has cells all round it: left white, it would look like one.
  enum class Kind : std::uint8_t { open, block, outside, hole };
  Kind kind = Kind::open;
  std::string letter;
  std::string choices;
  std::string number;       ///< Of its slots, or its label.
  std::string word_count;   ///< How often words cover it, unless that goes without saying.
  std::string piece_count;  ///< The same for pieces.
  std::optional<std::uint32_t> shade;
  bool circled = false;
};

/// How the board is ruled: as a crossword, as separate tiles to trace paths through, or not at all.
enum class Look : std::uint8_t { ruled, tiles, bare };

struct ShownWord {
  std::string text;
  Letters letters;
};

/// Words of one length, in order.
struct WordGroup {
  std::size_t length = 0;
  std::vector<ShownWord> words;
};

struct WordPanel {
  std::string heading;
  std::vector<WordGroup> groups;
};

struct Sheet {
  Spec spec;
  std::optional<Solution> answer;

  std::string title;
  std::string difficulty;
  std::string credit;  ///< The author and the copyright.
  std::string rules;
  bool mirrored = false;  ///< The script runs right to left, so column 0 is on the right.

  Look look = Look::ruled;
  std::vector<ShownCell> cells;  ///< One for each square of the grid.
  bool hides_givens = false;     ///< A finished crossword with clues: its letters are the answer.

  std::vector<WordPanel> lists;
  std::vector<std::uint32_t> hidden_lengths;  ///< Of the words that are not listed, longest first.
  Letters wheel;                              ///< The letters that all words are made from.
  Letters alphabet;                           ///< What a cell may hold; empty if too many to show.
};

enum class Part : std::uint8_t {
  puzzle,
  answer,
  key  ///< An answer in brief, for the back of a book.
};

[[nodiscard]] Sheet make_sheet(const Puzzle& puzzle, const std::optional<Solution>& answer);

struct ShownClue {
  std::string number;  ///< As its first cell shows it.
  std::string text;
  std::vector<Cell> cells;
};
/// The clues of one direction, in the order of their slots.
[[nodiscard]] std::vector<ShownClue> clues_of(const Sheet& sheet, bool down);

/// Whether every slot of the grid holds a word.
[[nodiscard]] bool fills_slots(const Spec& spec);
/// "3", "2–5" or "2+".
[[nodiscard]] std::string short_range(Range range);

}  // namespace wordcover::draw
