// A level's words, taken out of the lists that its spec names and put back in their place.
#pragma once

#include "wordcover/level.hpp"

namespace wordcover::play {

/// The level's spec, with its own lists written out where it names the dictionary or a file.
[[nodiscard]] Spec self_contained(const Level& level);

}  // namespace wordcover::play
