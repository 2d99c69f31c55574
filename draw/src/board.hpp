// Boards and pieces as figures.
#pragma once

#include <string>
#include <vector>

#include "figure.hpp"
#include "sheet.hpp"
#include "typesetter.hpp"

namespace wordcover::draw {

/// Boards are drawn with cells of this size, then scaled.
inline constexpr double kCell = 30;

/// Where the cells of a grid lie in its figure.
struct Frame {
  static constexpr double kMargin = 1.5;  ///< Room for the outline.
  const Grid& grid;
  bool mirrored = false;

  [[nodiscard]] Figure blank() const {
    return {grid.columns * kCell + 2 * kMargin, grid.rows * kCell + 2 * kMargin};
  }
  [[nodiscard]] Point corner(Cell cell) const {
    return {kMargin + kCell * (mirrored ? grid.columns - 1 - cell.column : cell.column),
            kMargin + kCell * cell.row};
  }
  [[nodiscard]] Point centre(Cell cell) const { return corner(cell) + Point{kCell / 2, kCell / 2}; }
};

/// Empty if the puzzle has no board.
[[nodiscard]] Figure board_figure(const Sheet& sheet, Part part, Typesetter& type);
[[nodiscard]] Figure piece_figure(const Sheet& sheet, const Piece& piece, Typesetter& type);

/// A small board that shows just one of the routes or pieces that overlap in an answer.
struct Layer {
  std::string name;
  Colour colour = kInk;
  Figure board;
};
/// None if nothing overlaps, or if there would be too many to take in.
[[nodiscard]] std::vector<Layer> layers_of(const Sheet& sheet, Typesetter& type);

}  // namespace wordcover::draw
