// Any number of levels as one file; docs/games.md describes it.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wordcover/level.hpp"

namespace wordcover {

/// JSON with a version, one level a line.
[[nodiscard]] std::string store_levels(std::span<const Level> levels);
/// It neither searches nor opens a word list. `name` is for messages. Throws Error if the file is damaged or
/// too new.
[[nodiscard]] std::vector<Level> load_levels(std::string_view bytes, const std::string& name = {});

}  // namespace wordcover
