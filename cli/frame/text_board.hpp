// A board as aligned text.
#pragma once

#include <string>
#include <vector>

#include "frame/table.hpp"
#include "wordcover/internal/board.hpp"

namespace wordcover::cli {

/// Change its cells as you like, then call `text`. It keeps a reference to the spec.
class TextBoard {
 public:
  struct Glyph {
    std::string text;
    Style style = Style::plain;
    bool marked = false;  ///< Drawn in brackets, so that it stands out without colour too.
  };

  /// The puzzle as set: blocks, bars, given letters, labels, and a dot in every other cell.
  explicit TextBoard(const Spec& spec);
  /// The same with the solution's letters, or else its pieces' names, coloured by word or piece.
  TextBoard(const Spec& spec, const Solution& solution);

  [[nodiscard]] Glyph& at(Cell cell) { return glyphs_[board_.index(cell)]; }
  /// Lines that each end in "\n". `numbered` adds row and column numbers, from 1. Cages and regions are
  /// outlined, arrows follow the tracks that wind, and `~` stands on each side of a seam.
  [[nodiscard]] std::string text(bool numbered = false) const;
  /// The letters of the cages, and the links; empty if there are none.
  [[nodiscard]] std::string legend() const;

 private:
  const Spec& spec_;
  Board board_;
  std::vector<Glyph> glyphs_;
};

/// "r1c1 r1c2".
[[nodiscard]] std::string cell_list(const std::vector<Cell>& cells);
/// The colour of the n-th word or piece.
[[nodiscard]] Style palette(std::size_t n);

}  // namespace wordcover::cli
