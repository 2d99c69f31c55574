// A spec that names no version gets today's dictionary, but what the first release stored for it does not.
#pragma once

#include <optional>

#include "wordcover/puzzle.hpp"

namespace wordcover {

/// The puzzle with the first release's letters and dictionary. None if it has the same words either way, or
/// cannot be made so.
[[nodiscard]] std::optional<Puzzle> in_first_release(const Puzzle& puzzle);

}  // namespace wordcover
