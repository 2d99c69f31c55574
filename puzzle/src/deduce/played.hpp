// A player's moves as assumptions on the matrix, and back.
#pragma once

#include <cstdint>
#include <vector>

#include "wordcover/internal/model.hpp"
#include "wordcover/move.hpp"

namespace wordcover::deduce {

/// One meaning of a move. There are several where the player has not said which tiles spell a word, say.
struct Way {
  std::vector<cover::Decision> decisions;
  std::vector<cover::Entry> entries;  ///< Of all of them.
};

struct Played {
  Move move;  ///< Written out in full.
  std::vector<Way> ways;
  std::uint64_t serial = 0;  ///< Never given twice in a game.
};

/// The ways of a move that is written out in full; none if the matrix has no such move.
[[nodiscard]] std::vector<Way> ways_of(const Model& model, const Move& move);
/// Takes the first of the ways that lies wholly in `options`, which ascend, out of them. Null if none does.
const Way* take_way(const std::vector<Way>& ways, std::vector<cover::Option>& options);
/// The words, pieces and spellings of a solution, or of part of one. Pieces come first.
[[nodiscard]] std::vector<Move> moves_of(const Solution& solution);

}  // namespace wordcover::deduce
