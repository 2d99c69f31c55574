// The text of a saved game.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "wordcover/move.hpp"

namespace wordcover::play {

/// A move, or the index of one that was taken back.
using Action = std::variant<Move, std::size_t>;

/// Action i stands on this line of the text.
[[nodiscard]] constexpr int line_of_action(std::size_t index) { return static_cast<int>(index) + 3; }

struct SavedGame {
  std::vector<Action> actions;
  std::vector<std::string> bonus;
};

[[nodiscard]] std::string write_save(std::uint64_t puzzle, const SavedGame& game);
/// Throws Error. Whether the moves are legal is not its concern.
[[nodiscard]] SavedGame read_save(std::uint64_t puzzle, std::string_view bytes);

}  // namespace wordcover::play
