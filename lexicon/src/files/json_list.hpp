// Word lists in JSON.
#pragma once

#include "files/word_file.hpp"

namespace wordcover::lexicon {

/// Whether the text opens as JSON does, or as a list in a program's source.
[[nodiscard]] bool looks_like_json(std::string_view text);
/// Reads `["cat"]`, `{"cat": 60}`, `[["cat", 60]]` and `[{"word": "cat", "score": 60}]`; any of them as the
/// member "words" of an object; and such entries a line each. Throws Error for anything else.
[[nodiscard]] WordList read_json_list(std::string_view text, const WordSource& source);

}  // namespace wordcover::lexicon
