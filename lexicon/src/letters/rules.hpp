// One language's rules, ready to apply.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "letters/alphabets.hpp"
#include "letters/characters.hpp"
#include "letters/table.hpp"
#include "wordcover/language.hpp"

namespace wordcover {

struct Language::Rules {
  using Characters = std::vector<std::string>;

  std::string tag;
  std::vector<std::string> added_letters;
  std::uint32_t version = 0;

  /// The parts of the tag, in lower case. Only `language` is never empty.
  std::string language, script, region;
  lexicon::LanguageRow row;
  lexicon::CharacterRules reading;
  std::vector<std::string_view> kept;  ///< The letters of the alphabet, beyond ASCII, that stay as they are.
  std::string added;                   ///< The added letters as cells hold them, each after a space.
  std::string key;                     ///< Equal keys make equal letters.

  /// What a character becomes, if not its bare form. One that is kept becomes itself.
  std::map<std::string, Characters, std::less<>> becomes;
  /// The letters of several characters, longest first.
  std::vector<Characters> joined;
  /// Each letter's place in the alphabet.
  std::map<std::string_view, char32_t> ranks;
};

}  // namespace wordcover
