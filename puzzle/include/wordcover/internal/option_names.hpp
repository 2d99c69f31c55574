// The values of GenerateOptions as the command line, the C interface and the bindings write them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "wordcover/generate.hpp"

namespace wordcover {

/// In the order of their enumerators.
[[nodiscard]] std::vector<std::string> style_names();
[[nodiscard]] std::vector<std::string> board_names();
[[nodiscard]] std::vector<std::string> direction_names();
[[nodiscard]] std::vector<std::string> shape_names();

/// Each throws Error with the names that there are.
[[nodiscard]] CrosswordStyle style_named(std::string_view name);
[[nodiscard]] BoardKind board_named(std::string_view name);
/// "right,down", or "all" for those that the board has.
[[nodiscard]] std::vector<Direction> directions_named(std::string_view list, BoardKind board);

}  // namespace wordcover
