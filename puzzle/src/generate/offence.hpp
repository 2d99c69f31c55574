// Finds what a grid spells that it must not.
#pragma once

#include <optional>

#include "generate/recipe.hpp"

namespace wordcover::generate {

/// All the cells in which a line of the answer's grid spells a blocked or excluded word, or the printed
/// letters spell a stem outside an answer. The user's own words and message are never at fault.
[[nodiscard]] std::optional<Fault> find_offence(const Candidate& candidate, const WordPool& pool);

}  // namespace wordcover::generate
