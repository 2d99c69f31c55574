// The steps from text to letters that Unicode defines.
#pragma once

#include <unicode/utypes.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

U_NAMESPACE_BEGIN
class BreakIterator;
U_NAMESPACE_END

namespace wordcover::lexicon {

/// For one thread.
class CharacterReader {
 public:
  explicit CharacterReader(bool dotted_i);
  ~CharacterReader();

  /// The grapheme clusters, upper case and in NFKC, less spaces and punctuation. They keep their marks.
  [[nodiscard]] std::vector<std::string> characters(std::string_view text);

 private:
  bool dotted_i_;
  std::unique_ptr<icu::BreakIterator> breaks_;  // Made on first use: it is slow to load.
};

/// Whether the code point gives the same characters next to any other of its kind as it does alone.
[[nodiscard]] bool stands_alone(UChar32 c);

/// Forms of a character with fewer marks: with each single one, and last with none. Empty if it has no
/// marks, or is of a script whose marks belong to their letter.
[[nodiscard]] std::vector<std::string> barer_forms(std::string_view character);

}  // namespace wordcover::lexicon
