// Reads what wordcover::pack writes.
#pragma once

#include "word_file.hpp"

namespace wordcover::lexicon {

/// Whether the bytes start as a packed list does, which no text can.
[[nodiscard]] bool is_packed(std::string_view bytes);
/// Throws Error if the list is damaged or of a later version.
[[nodiscard]] WordList read_packed(std::string_view bytes, const WordSource& source);

}  // namespace wordcover::lexicon
