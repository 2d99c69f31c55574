// Advice for laying out given words as a crisscross. It never changes a count.
#pragma once

#include "compile/compilation.hpp"

namespace wordcover::compiler {

/// Comes after every word. Does nothing unless a rule places `all` of its words.
void advise_weaving(Compilation& c);

}  // namespace wordcover::compiler
