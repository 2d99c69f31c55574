// Grids and tables as aligned text.
#pragma once

#include <string>
#include <vector>

#include "frame/console.hpp"
#include "wordcover/solution.hpp"

namespace wordcover::cli {

/// A grid to print. Change its cells as you like, then call `text`.
class Board {
 public:
  struct Glyph {
    std::string text;
    Style style = Style::plain;
    bool marked = false;  ///< Drawn in brackets, so that it stands out without colour too.
  };

  /// The puzzle as set: blocks, bars, given letters, labels, and a dot in every other cell.
  explicit Board(const Grid& grid);
  /// The same with the solution's letters, or else its pieces' names, coloured by word or piece.
  Board(const Grid& grid, const Solution& solution);

  [[nodiscard]] Glyph& at(Cell cell) { return glyphs_[grid_.index(cell)]; }
  /// Lines that each end in "\n". `numbered` adds row and column numbers, from 1.
  [[nodiscard]] std::string text(bool numbered = false) const;

 private:
  Grid grid_;
  std::vector<Glyph> glyphs_;
};

/// "r1c3" for the cell {0, 2}.
[[nodiscard]] std::string cell_name(Cell cell);
/// The colour of the n-th word or piece.
[[nodiscard]] Style palette(std::size_t n);
/// Left-aligned columns, two spaces apart. Texts may be wide or styled.
[[nodiscard]] std::string table(const std::vector<std::vector<std::string>>& rows);
/// Blocks of lines, beside each other.
[[nodiscard]] std::string side_by_side(const std::vector<std::string>& blocks);

}  // namespace wordcover::cli
