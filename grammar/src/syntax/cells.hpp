// CELLS: how a list of cells is read, checked and written.
#pragma once

#include "syntax/printer.hpp"
#include "syntax/reader.hpp"

namespace wordcover::syntax {

struct CellTerm {
  enum class Kind : std::uint8_t { corners, line, region };
  Kind kind;
  Token token;
};

/// CELLS as written, until the grid is known.
struct CellList {
  Position position;  ///< Of its statement.
  std::vector<CellTerm> terms;

  /// The cells in order, with the regions defined so far. Throws Error at a term.
  [[nodiscard]] std::vector<Cell> cells(const Finishing& finishing) const;
};
[[nodiscard]] CellList read_cells(Reader& in);

/// Throws Error unless each is a cell of the board, and none comes twice.
void check_cells(const Board& board, std::span<const Cell> cells, Position position);

/// In few terms, or as the name of one of the regions.
[[nodiscard]] std::string cells_text(const Board& board, std::span<const Region> regions,
                                     const std::vector<Cell>& cells);

}  // namespace wordcover::syntax
