// Parts of the rules' sentences that rulings use too.
#pragma once

#include <string>

#include "game/terms.hpp"

namespace wordcover::play {

/// "across and down".
[[nodiscard]] std::string slot_ways(const Terms& terms);
/// "start on the top row and end on the bottom row".
[[nodiscard]] std::string route_tests(const Terms& terms, const std::vector<std::vector<RouteTest>>& with);

}  // namespace wordcover::play
