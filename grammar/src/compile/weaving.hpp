// Advice for the exhaustive search of a crisscross. It never changes a count.
#pragma once

#include "compile/compilation.hpp"

namespace wordcover::compiler {

/// Comes after every word. `across` has each cell's across item, or kNoItem; the down item is the next one.
void advise_weaving(Compilation& c, const std::vector<Item>& across);

}  // namespace wordcover::compiler
