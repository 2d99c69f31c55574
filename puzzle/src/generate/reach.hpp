// Narrows the accepted words to those that a puzzle's letters can spell. A full-form dictionary is so large
// that going through it for each rule of each try would cost more than the proofs.
#pragma once

#include <memory>

#include "generate/meter.hpp"
#include "generate/word_pool.hpp"

namespace wordcover::generate {

/// A set that stands in for `words` in this spec without changing its solutions. Null if it has no such
/// letters, or they spell too many words.
[[nodiscard]] std::shared_ptr<const WordSet> within_reach(Spec spec, const WordList& words, Meter& meter);

}  // namespace wordcover::generate
