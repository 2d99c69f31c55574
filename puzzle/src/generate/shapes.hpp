// The outlines that a word search can have.
#pragma once

#include "generate/order.hpp"

namespace wordcover::generate {

/// An empty grid with blocks outside the shape that the options ask for, drawn at this size unless it is the
/// user's own grid. Throws Error for an unknown shape, or a grid that is none.
[[nodiscard]] Grid shaped_grid(const GenerateOptions& options, Size size);

}  // namespace wordcover::generate
