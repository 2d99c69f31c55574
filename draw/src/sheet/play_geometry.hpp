// The parts of play_data that say where things lie, so that the page's script knows no kind of board.
#pragma once

#include <nlohmann/json.hpp>
#include <vector>

#include "sheet/sheet.hpp"

namespace wordcover::draw {

[[nodiscard]] nlohmann::json indices(const Board& board, const std::vector<Cell>& cells);
[[nodiscard]] nlohmann::json board_json(const Sheet& sheet);
[[nodiscard]] nlohmann::json tracing_json(const Sheet& sheet);
[[nodiscard]] nlohmann::json placing_json(const Sheet& sheet);

}  // namespace wordcover::draw
