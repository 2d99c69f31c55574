// What can be told about a word set without evaluating it.
#pragma once

#include <vector>

#include "wordcover/spec.hpp"

namespace wordcover::meaning {

/// The tests that every word of the set has passed, the outermost first.
[[nodiscard]] std::vector<const WordTest*> tests_of(const Spec& spec, const WordSet& set);
/// The set and every term that adds words to it, by way of any names and groups.
[[nodiscard]] std::vector<const WordSet*> sources_of(const Spec& spec, const WordSet& set);
/// For a sharing rule, the first sharing rule whose set is written the same; for any other, the rule itself.
[[nodiscard]] std::size_t first_sharing_alike(const Spec& spec, std::size_t rule);

}  // namespace wordcover::meaning
