// What a valid spec says that its writer is unlikely to mean.
#pragma once

#include <vector>

#include "wordcover/spec.hpp"

namespace wordcover::syntax {

[[nodiscard]] std::vector<Diagnostic> doubts(const Spec& spec);

}  // namespace wordcover::syntax
