#include "text/unicode.hpp"
#include "wordcover/internal/unicode.hpp"

namespace wordcover {

std::string visible(std::string_view text) {
  std::string shown;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    const UChar32 c = lexicon::next_code_point(text, at);
    const bool control = (c < 0x20 && c != '\n' && c != '\t') || (c >= 0x7F && c <= 0x9F);
    if (c < 0) {
      lexicon::append_code_point(shown, lexicon::kReplacementCharacter);
    } else if (control || c == 0xFFFE || c == 0xFFFF) {
      shown += "\\u";
      for (int shift = 12; shift >= 0; shift -= 4) shown += "0123456789ABCDEF"[c >> shift & 15];
    } else {
      shown += text.substr(start, at - start);
    }
  }
  return shown;
}

}  // namespace wordcover
