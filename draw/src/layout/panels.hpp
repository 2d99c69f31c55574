// What goes beside a board: word lists, clues, tiles, pieces, the wheel, and boxes to write in.
#pragma once

#include <vector>

#include "layout/flow.hpp"
#include "output/lettering.hpp"
#include "sheet/sheet.hpp"

namespace wordcover::draw {

/// In reading order, with text of 10 points. Clues are broken to make columns that fill `width`.
[[nodiscard]] std::vector<Panel> panels_of(const Sheet& sheet, Part part, double width, Lettering type);

}  // namespace wordcover::draw
