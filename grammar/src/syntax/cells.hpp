// CELLS: how a list of cells is read, checked and written.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "syntax/draft.hpp"
#include "wordcover/internal/board.hpp"

namespace wordcover::syntax {

/// The cells that the terms name, in order, with the regions defined so far. Throws Error at a term.
[[nodiscard]] std::vector<Cell> read_cells(const Board& board, std::span<const Region> regions,
                                           std::span<const CellTerm> terms);
/// The regions of a drawing with one token a square, in the order in which they first appear.
[[nodiscard]] std::vector<Region> read_regions(const Board& board, std::span<const Token> tokens);

/// Throws Error unless each is a cell of the board, and none comes twice.
void check_cells(const Board& board, std::span<const Cell> cells, Position position);
/// Whether a region with this name would be taken for a cell.
[[nodiscard]] bool reads_as_cell(std::string_view name);

/// Few terms that name the cells in order.
[[nodiscard]] std::vector<std::string> cell_terms(const Board& board, std::span<const Region> regions,
                                                  const std::vector<Cell>& cells);
/// One token a square; none if a drawing would not read back as these regions.
[[nodiscard]] std::vector<std::string> region_drawing(const Board& board, std::span<const Region> regions);

}  // namespace wordcover::syntax
