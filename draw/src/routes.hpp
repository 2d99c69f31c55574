// The lines that show where an answer's words run. Each style can be told apart without colour.
#pragma once

#include <vector>

#include "board.hpp"

namespace wordcover::draw {

/// The answer's words that cannot be read off the grid as a crossword's are, longest first.
[[nodiscard]] std::vector<UsedWord> routes_of(const Sheet& sheet);
/// Whether the routes are straight by rule.
[[nodiscard]] bool only_lines(const Spec& spec);
[[nodiscard]] bool share_cells(const std::vector<UsedWord>& routes);

/// A loop round each straight route, as in a word search.
void draw_loops(Figure& figure, const Frame& frame, const std::vector<UsedWord>& routes);
/// Beads on a string, in the nth colour. The first bead is solid, and wants a white letter.
void draw_beads(Figure& figure, const Frame& frame, const std::vector<Cell>& route, std::size_t n);
/// Like a metro map: cells are stations, and routes that share a step run side by side.
void draw_lanes(Figure& figure, const Frame& frame, const std::vector<UsedWord>& routes);
/// The nth route's line in `draw_lanes`.
[[nodiscard]] Paint lane_paint(std::size_t n);

}  // namespace wordcover::draw
