// Word lists in a form that is small and quick to load.
#pragma once

#include <string>

#include "wordcover/word_list.hpp"

namespace wordcover {

/// The words, scores and spellings as versioned, checksummed bytes, the same on every machine. Lexicon
/// takes them wherever it takes a word file.
[[nodiscard]] std::string pack(const WordList& words);

}  // namespace wordcover
