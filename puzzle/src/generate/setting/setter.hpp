// A symmetric crossword round a theme: places the entries, chooses the blocks, and has the engine fill it.
#pragma once

#include <memory>

#include "generate/recipe.hpp"

namespace wordcover::generate {

/// `style` is American or British.
[[nodiscard]] std::unique_ptr<Recipe> setter_recipe(const Order& order, CrosswordStyle style);

}  // namespace wordcover::generate
