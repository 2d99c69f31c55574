// The titles, notes and clues of an ipuz file are HTML; a Spec holds plain text.
#pragma once

#include <string>
#include <string_view>

namespace wordcover::crossword {

struct PlainText {
  std::string text;
  bool whole = true;  ///< False if the HTML has formatting, or an entity that is left as it was typed.
};
[[nodiscard]] PlainText from_html(std::string_view html);
[[nodiscard]] std::string to_html(std::string_view text);

}  // namespace wordcover::crossword
