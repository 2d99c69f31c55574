// The solutions of a small spec, found without the compiler or the search.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "wordcover/internal/word_sets.hpp"
#include "wordcover/solution.hpp"

namespace wordcover::testing {

/// Tries sets of placements and keeps the best of those that `verify` accepts. Gives up after `most_tries`.
/// The spec's word sets are plain lists, and each letter is one byte.
[[nodiscard]] std::optional<std::vector<Solution>> brute_force(const Spec& spec, const WordSets& sets,
                                                               int most_tries);

/// Equal for two answers exactly if they are the same solution.
[[nodiscard]] std::string identity_of(const Spec& spec, const Solution& solution);

}  // namespace wordcover::testing
