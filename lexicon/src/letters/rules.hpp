// One language's rules, ready to apply.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "letters/table.hpp"
#include "wordcover/language.hpp"

namespace wordcover {

struct Language::Rules {
  using Characters = std::vector<std::string>;

  std::string tag;
  std::vector<std::string> added_letters;
  lexicon::LanguageRow row;
  /// Equal keys make equal letters.
  std::string key;
  /// What a character becomes, if not its bare form. One that is kept becomes itself.
  std::map<std::string, Characters, std::less<>> becomes;
  /// The letters of several characters, longest first.
  std::vector<Characters> joined;
};

}  // namespace wordcover
