// What a setter has written for the solver: the spec's clues and notes, completed from the marks and notes
// that carry an ipuz file's enumerations, links, lists of its own and formatting.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "wordcover/internal/rich_text.hpp"
#include "wordcover/spec.hpp"

namespace wordcover {

struct ListedClue {
  std::string label;        ///< "17", "1/3" or nothing.
  RichText text;            ///< Ends in its enumeration, if it has one.
  std::string part_of;      ///< For an entry that only continues another clue's answer, that clue's label.
  std::vector<Cell> cells;  ///< Those of the whole answer; none if the file does not say.
};

struct ClueList {
  std::optional<Direction> direction;  ///< None for a list such as "Bands".
  std::string heading;                 ///< Empty if the direction is the heading.
  std::vector<ListedClue> clues;
};

/// Small print in a cell, besides its number.
struct CellNote {
  Cell cell;
  std::string text;
  int down = 0;    ///< -1 at the top, 1 at the bottom.
  int across = 0;  ///< -1 on the left, 1 on the right, as it is printed.
};

struct SetterText {
  std::vector<RichText> instructions;
  RichText explanation;  ///< For the answer only.
  std::vector<ClueList> lists;
  std::vector<CellNote> cell_notes;
  std::vector<Cell> shaped;          ///< Cells with a shape other than a circle.
  bool diagramless = false;          ///< The blocks and numbers are part of the answer.
  std::vector<std::string> undrawn;  ///< The styles of cells that none of this conveys.
};

/// Throws Error if such a mark or note is not the JSON that it should be.
[[nodiscard]] SetterText setter_text_of(const Spec& spec);

/// For each square, its answer as the setter wrote it: a symbol, a rebus or a letter. Empty if it is open.
[[nodiscard]] std::vector<std::string> written_answers(const Spec& spec);

}  // namespace wordcover
