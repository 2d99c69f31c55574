// The answer file of a generated puzzle; docs/generating.md describes the keys.
#pragma once

#include <string>

#include "wordcover/generate.hpp"

namespace wordcover {

/// One JSON object on one line, without the line's end: the keys of the answer, which `parse_solution`
/// reads, then the grade and what else the generator knows.
[[nodiscard]] std::string answer_file(const Generated& puzzle);

}  // namespace wordcover
