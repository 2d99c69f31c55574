// Small helpers for UTF-8. ASCII never reaches ICU, whose data then stays on the disk.
#pragma once

#include <unicode/utf8.h>
#include <unicode/utypes.h>

#include <string>
#include <string_view>
#include <vector>

namespace wordcover::lexicon {

inline constexpr UChar32 kReplacementCharacter = 0xFFFD;

/// The code point at `at`, which moves past it; negative where the bytes are not UTF-8.
inline UChar32 next_code_point(std::string_view text, std::size_t& at) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  UChar32 c = 0;
  U8_NEXT(bytes, at, text.size(), c);
  return c;
}

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_small(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }

void append_code_point(std::string& text, UChar32 c);
[[nodiscard]] bool is_ascii(std::string_view text);
/// The length of the longest start that is UTF-8.
[[nodiscard]] std::size_t valid_length(std::string_view bytes);
/// Code point by code point, whatever the language.
[[nodiscard]] std::string lower_case(std::string_view text);
[[nodiscard]] std::string composed(std::string_view text);
/// Without white space of any kind, or byte order marks, at either end.
[[nodiscard]] std::string_view trim(std::string_view text);
/// The pieces between single separators; none for an empty text.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);
/// In quotation marks for a message, cut short if it is long.
[[nodiscard]] std::string excerpt(std::string_view text);
/// Throws Error if ICU failed, which takes a broken installation or a lack of memory.
void require(UErrorCode status);

}  // namespace wordcover::lexicon
