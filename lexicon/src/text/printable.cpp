#include "wordcover/internal/printable.hpp"

#include "text/unicode.hpp"

namespace wordcover {
namespace {

constexpr unsigned char kDelete = 0x7F;
/// U+0080 to U+009F are this byte, and then one below 0xA0.
constexpr unsigned char kHighControlLead = 0xC2;
/// U+FFFE and U+FFFF, which XML forbids, start with this one.
constexpr unsigned char kNoncharacterLead = 0xEF;
constexpr UChar32 kPictureOfNul = 0x2400, kPictureOfDelete = 0x2421;

bool may_start_control(unsigned char byte) {
  return (byte < ' ' && byte != '\t' && byte != '\n') || byte == kDelete || byte == kHighControlLead;
}

}  // namespace

std::size_t find_control(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    if (byte == kNoncharacterLead && (text.substr(at, 3) == "\uFFFE" || text.substr(at, 3) == "\uFFFF"))
      return at;
    if (!may_start_control(byte)) continue;
    if (byte != kHighControlLead || (at + 1 < text.size() && (text[at + 1] & 0xE0) == 0x80)) return at;
  }
  return std::string_view::npos;
}

std::string printable(std::string_view text) {
  std::string shown;
  for (std::size_t at = 0; (at = find_control(text)) != std::string_view::npos;) {
    shown += text.substr(0, at);
    const UChar32 control = lexicon::next_code_point(text, at);
    lexicon::append_code_point(shown, control < ' '        ? kPictureOfNul + control
                                      : control == kDelete ? kPictureOfDelete
                                                           : lexicon::kReplacementCharacter);
    text.remove_prefix(at);
  }
  return shown.append(text);
}

}  // namespace wordcover
