// The titles, notes and clues of an ipuz file are HTML; a Spec holds plain text.
#pragma once

#include <string>
#include <string_view>

#include "wordcover/internal/rich_text.hpp"

namespace wordcover::crossword {

struct HtmlText {
  RichText text;      ///< Superscripts and subscripts are Unicode's own, so the plain text has them too.
  bool whole = true;  ///< False if the HTML has formatting, or an entity that is left as it was typed.
};
[[nodiscard]] HtmlText from_html(std::string_view html);
[[nodiscard]] std::string to_html(std::string_view text);

/// Whether `text` was made from the HTML, by this release or an earlier one, and not edited since.
[[nodiscard]] bool is_reading_of(std::string_view html, const std::string& text);

}  // namespace wordcover::crossword
