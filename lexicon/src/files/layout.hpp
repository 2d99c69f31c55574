// How a word file is laid out, judged by its first lines.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "files/summary.hpp"
#include "files/word_file.hpp"

namespace wordcover::lexicon {

/// Of columns. Where two fit a file equally well, the earlier wins.
inline constexpr std::string_view kSeparators[] = {";", "\t", "|", ","};

struct Layout {
  static constexpr std::size_t kNoColumn = SIZE_MAX;
  enum Kind : std::uint8_t {
    kColumns,         ///< Also a plain list, whose lines just have no second column.
    kWordThenNumber,  ///< `ice cream 60`
    kRowsOfWords,     ///< `cat, dog, ice cream`
    kHunspell,        ///< `word/FLAGS`
  };

  Kind kind = kColumns;
  std::string_view separator = ";";
  std::size_t word_column = 0;
  std::size_t score_column = 1;
  int first_line = 1;                 ///< The lines before it are a heading.
  bool has_header = false;            ///< So the columns that are not read need no remark.
  bool scores_expected = true;        ///< Else what is no number in the score's column is a clue.
  bool decimal_scores = false;        ///< So 1,234 has a fraction.
  bool numbered = false;              ///< Lines start with `12.`
  bool numbers_are_doubtful = false;  ///< Most words have one, so even "Apollo 13" deserves a remark.
};

/// Throws Error if the file can be read in two ways, and neither is the plain one.
[[nodiscard]] Layout find_layout(std::string_view text, const WordSource& source, Summary& summary);

}  // namespace wordcover::lexicon
