// Tells what kind of file a word list is, and reads it or refuses it by name.
#pragma once

#include <optional>
#include <string>

#include "files/word_file.hpp"

namespace wordcover::lexicon {

struct FileBytes {
  std::string bytes;
  std::string encoding;                ///< Empty to have it recognised.
  std::optional<std::string> affixes;  ///< Of the .aff file beside a Hunspell dictionary.
};

/// Decoded. Throws Error that names the format of a file that is no plain text.
[[nodiscard]] std::string text_of_word_file(FileBytes file, const WordSource& source);
[[nodiscard]] WordList read_any_file(FileBytes file, WordSource source);

}  // namespace wordcover::lexicon
