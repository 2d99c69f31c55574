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

struct CharacterRules {
  bool dotted_i = false;
  /// Signs and conjuncts stay in their syllable's cell, also where Unicode would start a cluster.
  bool whole_syllables = false;
  /// Punctuation that is part of some letter, as in L·L. An apostrophe stands for every kind of apostrophe.
  std::u32string signs;
};

/// For one thread.
class CharacterReader {
 public:
  explicit CharacterReader(CharacterRules rules);
  ~CharacterReader();

  /// The grapheme clusters, upper case and in NFKC, less spaces and punctuation other than the signs. They
  /// keep their marks.
  [[nodiscard]] std::vector<std::string> characters(std::string_view text);
  [[nodiscard]] bool is_sign(std::string_view character) const;

 private:
  /// The sign that the code point stands for; empty if none.
  [[nodiscard]] std::string sign_for(UChar32 c) const;

  CharacterRules rules_;
  std::unique_ptr<icu::BreakIterator> breaks_;  // Made on first use: it is slow to load.
};

/// The visible punctuation of a text.
[[nodiscard]] std::u32string signs_in(std::string_view text);
/// Whether CharacterRules::whole_syllables can change how this character is read.
[[nodiscard]] bool is_syllabic(std::string_view character);

/// Whether the code point gives the same characters next to any other of its kind as it does alone.
[[nodiscard]] bool stands_alone(UChar32 c);

/// Forms of a character with fewer marks: with each single one, and last with none. Empty if it has no
/// marks, or is of a script whose marks belong to their letter.
[[nodiscard]] std::vector<std::string> barer_forms(std::string_view character);

}  // namespace wordcover::lexicon
