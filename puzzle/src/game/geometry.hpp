// The shapes that a player may draw on the board.
#pragma once

#include <vector>

#include "game/terms.hpp"
#include "wordcover/game.hpp"

namespace wordcover::play {

/// Whether a rule that places words allows this route, which has at least one cell.
[[nodiscard]] Ruling check_route(const Terms& terms, const WordRule& rule, const std::vector<Cell>& route);

/// The different placements of the piece that cover exactly these cells.
[[nodiscard]] std::vector<UsedPiece> ways_to_lie(const Piece& piece, std::vector<Cell> cells);

}  // namespace wordcover::play
