// The lines and small print of a board, which paper and the page share. It has no letters or shading.
#pragma once

#include "sheet/frame.hpp"

namespace wordcover::draw {

/// `ruling` is the colour of the lines between cells; without it, cells have only the edges of seams.
/// Letters grow towards `least_type`, as far as they have room.
[[nodiscard]] Figure linework(const Sheet& sheet, Part part, std::optional<Colour> ruling,
                              double least_type = 0);

/// Dark, unless there are outlines that have to stand out. None if the sheet's look has no such lines.
[[nodiscard]] std::optional<Colour> usual_ruling(const Sheet& sheet);

inline constexpr double kDiscRadius = 0.33 * kCell;

}  // namespace wordcover::draw
