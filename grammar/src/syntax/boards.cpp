#include "syntax/boards.hpp"

#include <algorithm>
#include <set>

#include "syntax/cells.hpp"
#include "syntax/keywords.hpp"

namespace wordcover::syntax {
namespace {

/// On a shorter side, the cells before and after a cell would be the same.
constexpr int kShortestWrappedSide = 3;

void check_shape(const Spec& spec) {
  for (const Marker& marker : kMarkers)
    if (spec.*marker.field) need_grid(spec, marker.text, *(spec.*marker.field));
  if (spec.wrap_across)
    require(spec.grid->columns >= kShortestWrappedSide, "'wrap across' needs at least 3 columns",
            *spec.wrap_across);
  if (spec.wrap_down) {
    require(spec.grid->rows >= kShortestWrappedSide, "'wrap down' needs at least 3 rows", *spec.wrap_down);
    require(
        !spec.hex || spec.grid->rows % 2 == 0,
        "with 'hex', 'wrap down' needs an even number of rows, so that the last meets the first; add a row",
        *spec.wrap_down);
  }
  if (!spec.hex) return;
  const auto has_bar = [](const Square& square) { return square.bar_right || square.bar_below; };
  require(std::none_of(spec.grid->squares.begin(), spec.grid->squares.end(), has_bar), kNoBarsOnHexagons,
          *spec.hex);
  if (spec.crisscross)
    throw Error("'crisscross' has no meaning with 'hex'; draw the blocks, and place the words 'on slots'",
                *spec.crisscross);
}

void check_no_ring(const Spec& spec, const Board& board) {
  const std::vector<Cell> ring = board.ring();
  if (ring.empty()) return;
  const bool across = ring[0].row == ring[1].row;
  throw Error("the slot through " + name_of(ring[0]) + " and " + name_of(ring[1]) +
                  " closes into a ring, so no word starts in it; break it with a block" +
                  (spec.hex ? "" : " or a bar") + ", or place the words 'along CELLS round'",
              across ? *spec.wrap_across : *spec.wrap_down);
}

void check_regions(const Spec& spec, const Board& board) {
  std::set<std::string_view> names;
  for (const Region& region : spec.regions) {
    need_grid(spec, "region", region.position);
    check_name(region.name, is_name_character, region.position);
    require(!reads_as_cell(region.name), cited(region.name) + " names a cell; call the region something else",
            region.position);
    require(names.insert(region.name).second, "the name " + cited(region.name) + " is already defined",
            region.position);
    check_cells(board, region.cells, region.position);
  }
}

}  // namespace

Board checked_board(const Spec& spec) {
  check_shape(spec);
  Board board(spec);
  if ((spec.wrap_across || spec.wrap_down) && fills_slots(spec)) check_no_ring(spec, board);
  check_regions(spec, board);
  for (const Link& link : spec.links) {
    need_grid(spec, "link", link.position);
    check_cells(board, link.from, link.position);
    check_cells(board, link.to, link.position);
  }
  if (spec.symmetric)
    require(board.half_turn().has_value(),
            "no half turn takes these hexagons onto each other; add a row, or shape the board with '#'",
            *spec.symmetric);
  if (spec.symmetric_mirror)
    require(board.mirror().has_value(),
            "no mirror takes these hexagons onto each other; end rows 2, 4, ... with '#'",
            *spec.symmetric_mirror);
  return board;
}

}  // namespace wordcover::syntax
