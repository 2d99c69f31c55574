// What a teacher or a publisher keeps in a spreadsheet: words with clues, themes, and texts.
#pragma once

#include <string>
#include <vector>

#include "wordcover/error.hpp"

namespace wordcover {

struct CluedWord {
  std::string word;  ///< As it is spelled, with any spaces and hyphens.
  std::string clue;  ///< May be empty.
};

struct ThemeList {
  std::string title;
  std::vector<CluedWord> words;
};

struct Quotation {
  std::string text;
  std::string author;  ///< May be empty.
};

struct SheetFile {
  std::string bytes;  ///< CSV or plain text, as a word file is; docs/generating.md has the layouts.
  std::string name;   ///< For messages.
  std::string encoding;
  WarningSink warn;
};

/// In the file's order. None if it is a word list without clues, which Lexicon reads. A line such as
/// "happy,glad" may be two words, and is a word with its clue only where clues are expected. Throws Error.
[[nodiscard]] std::vector<CluedWord> read_clued_words(SheetFile file, bool clues_expected = true);
/// Both keep the file's order, and throw Error if it holds nothing or its layout is unclear.
[[nodiscard]] std::vector<ThemeList> read_themes(SheetFile file);
[[nodiscard]] std::vector<Quotation> read_quotations(SheetFile file);

}  // namespace wordcover
