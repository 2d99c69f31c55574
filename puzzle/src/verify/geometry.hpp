// The verifier's own idea of the board. It must not use Board, which it is there to check.
#pragma once

#include <optional>
#include <vector>

#include "wordcover/spec.hpp"

namespace wordcover::review {

/// Takes a row and column that have run over a seam back onto the grid.
[[nodiscard]] Cell wrapped(const Spec& spec, Cell place);
/// The place next to a cell, over any seam. It may be a block, or outside the grid.
[[nodiscard]] Cell toward(const Spec& spec, Cell cell, Direction direction);
/// Which way the second cell touches the first, by a side or a corner.
[[nodiscard]] std::optional<Direction> heading(const Spec& spec, Cell from, Cell to);
/// Whether a step that way passes a corner, and no side.
[[nodiscard]] bool is_diagonal(const Spec& spec, Direction direction);
[[nodiscard]] bool meets_bar(const Spec& spec, Cell cell, Direction direction);
/// One of the cells that the first cannot reach through the sides of the others, if there is one.
[[nodiscard]] std::optional<Cell> cut_off(const Spec& spec, const std::vector<Cell>& cells);
[[nodiscard]] std::vector<Slot> find_slots(const Spec& spec);
/// By square, where a half turn or a mirror takes it; that may be outside the grid.
[[nodiscard]] std::vector<Cell> images(const Spec& spec, bool mirror);

}  // namespace wordcover::review
