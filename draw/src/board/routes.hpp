// The lines that show where an answer's words run. Each style can be told apart without colour.
#pragma once

#include <set>
#include <vector>

#include "sheet/frame.hpp"

namespace wordcover::draw {

enum class RouteStyle : std::uint8_t { none, loops, beads, lanes, outlines };
[[nodiscard]] RouteStyle route_style(const Sheet& sheet);
/// Whether some route steps to a cell that does not touch the one before.
[[nodiscard]] bool has_leaps(const Sheet& sheet);

/// Whether some cell comes twice among the routes, or the pieces.
template <class Placed>
[[nodiscard]] bool share_cells(const std::vector<Placed>& all) {
  std::set<Cell> used;
  for (const Placed& placed : all)
    for (const Cell cell : placed.cells)
      if (!used.insert(cell).second) return true;
  return false;
}

/// A loop round each straight route, as in a word search.
void draw_loops(Figure& figure, const Frame& frame, const std::vector<Route>& routes);
/// Beads on a string, in the nth colour. The first bead is solid, and wants a white letter. Where the string
/// leaps, the beads are numbered. A shape is a tinted patch instead.
void draw_string(Figure& figure, const Frame& frame, const Route& route, std::size_t n);
void draw_beads(Figure& figure, const Frame& frame, const Route& route, std::size_t n);
/// Like a metro map: cells are stations, and routes that share a step run side by side.
void draw_lanes(Figure& figure, const Frame& frame, const std::vector<Route>& routes);
/// For shapes that overlap.
void draw_outlines(Figure& figure, const Frame& frame, const std::vector<Route>& routes);
/// The nth route's line in those two.
[[nodiscard]] Paint lane_paint(std::size_t n);

}  // namespace wordcover::draw
