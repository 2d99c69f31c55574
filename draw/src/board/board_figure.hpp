// Boards and pieces as figures.
#pragma once

#include <string>
#include <vector>

#include "output/lettering.hpp"
#include "sheet/frame.hpp"

namespace wordcover::draw {

/// Empty if the puzzle has no board, or shows only layers. Its texts grow only as far as their cells allow.
[[nodiscard]] Figure board_figure(const Sheet& sheet, Part part, Lettering type);
[[nodiscard]] Figure piece_figure(const Sheet& sheet, const Piece& piece, Lettering type);

/// A small board that shows just one of the routes or pieces that overlap in an answer.
struct Layer {
  std::string name;
  Colour colour = kInk;
  Figure board;
};
/// None if nothing overlaps, or if there would be too many to take in.
[[nodiscard]] std::vector<Layer> layers_of(const Sheet& sheet, Lettering type);

/// Routes that overlap cannot be followed on one board if it is small, or if they leap over cells.
[[nodiscard]] bool shows_only_layers(const Sheet& sheet, Part part);

/// The word, and in a chain its place.
[[nodiscard]] std::string route_name(const Sheet& sheet, std::size_t n);

}  // namespace wordcover::draw
