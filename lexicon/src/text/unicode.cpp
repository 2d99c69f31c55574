#include "text/unicode.hpp"

#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <cstring>

#include "wordcover/internal/unicode.hpp"
#include "wordcover/text.hpp"

namespace wordcover::lexicon {
namespace {

bool is_blank(UChar32 c) {
  if (c < 0x80) return c == ' ' || (c >= '\t' && c <= '\r');
  return c == 0xFEFF || u_isUWhiteSpace(c);
}

std::string normalized(std::string_view text, const icu::Normalizer2* (*instance)(UErrorCode&)) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* form = instance(status);
  require(status);
  std::string result;
  icu::StringByteSink<std::string> sink(&result);
  form->normalizeUTF8(0, {text.data(), static_cast<std::int32_t>(text.size())}, sink, nullptr, status);
  require(status);
  return result;
}

}  // namespace

void append_code_point(std::string& text, UChar32 c) {
  char bytes[U8_MAX_LENGTH];
  std::size_t length = 0;
  U8_APPEND_UNSAFE(bytes, length, c < 0 ? kReplacementCharacter : c);
  text.append(bytes, length);
}

bool is_ascii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](unsigned char c) { return c < 0x80; });
}

std::size_t valid_length(std::string_view bytes) {
  constexpr std::size_t kBlock = 32;
  for (std::size_t at = 0; at < bytes.size();) {
    const std::size_t end = std::min(at + kBlock, bytes.size());
    if (end - at == kBlock) {
      std::uint64_t block[4];
      std::memcpy(block, bytes.data() + at, kBlock);
      if (((block[0] | block[1] | block[2] | block[3]) & 0x8080808080808080) == 0) at = end;
    }
    while (at < end) {
      const std::size_t start = at;
      if (next_code_point(bytes, at) < 0) return start;
    }
  }
  return bytes.size();
}

std::string lower_case(std::string_view text) {
  std::string lower;
  for (std::size_t at = 0; at < text.size();) {
    const UChar32 c = next_code_point(text, at);
    append_code_point(lower, c >= 0x80 ? u_tolower(c) : is_capital(static_cast<char>(c)) ? c + 'a' - 'A' : c);
  }
  return lower;
}

std::string composed(std::string_view text) {
  return is_ascii(text) ? std::string(text) : normalized(text, icu::Normalizer2::getNFCInstance);
}

std::string_view trim(std::string_view text) {
  while (!text.empty()) {
    std::size_t end = 0;
    if (!is_blank(next_code_point(text, end))) break;
    text.remove_prefix(end);
  }
  while (!text.empty()) {
    std::size_t start = text.size() - 1;
    while (start > 0 && U8_IS_TRAIL(text[start])) --start;
    std::size_t end = start;
    if (!is_blank(next_code_point(text, end)) || end != text.size()) break;
    text = text.substr(0, start);
  }
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t at = 0; !text.empty() && at <= text.size();) {
    const std::size_t end = std::min(text.find(separator, at), text.size());
    pieces.push_back(text.substr(at, end - at));
    at = end + 1;
  }
  return pieces;
}

std::string excerpt(std::string_view text) {
  constexpr int kLongest = 40;
  std::string result = "\"";
  std::size_t at = 0;
  for (int count = 0; at < text.size() && count < kLongest; ++count) {
    const UChar32 c = next_code_point(text, at);
    append_code_point(result, c >= 0 && c < ' ' ? ' ' : c);
  }
  return result + (at < text.size() ? "...\"" : "\"");
}

void require(UErrorCode status) {
  if (U_FAILURE(status)) throw Error(std::string("the Unicode library failed: ") + u_errorName(status));
}

}  // namespace wordcover::lexicon

std::string wordcover::fold_case(std::string_view text) {
  if (lexicon::is_ascii(text)) return lexicon::lower_case(text);
  return lexicon::normalized(text, icu::Normalizer2::getNFKCCasefoldInstance);
}

namespace {

using CaseMapping = void (*)(const char*, std::uint32_t, icu::StringPiece, icu::ByteSink&, icu::Edits*,
                             UErrorCode&);

std::string in_case(CaseMapping mapping, std::string_view text, const std::string& tag) {
  std::string result;
  icu::StringByteSink<std::string> sink(&result);
  UErrorCode status = U_ZERO_ERROR;
  mapping(tag.c_str(), 0, {text.data(), static_cast<std::int32_t>(text.size())}, sink, nullptr, status);
  wordcover::lexicon::require(status);
  return result;
}

}  // namespace

std::string wordcover::in_capitals(std::string_view text, const std::string& tag) {
  return in_case(icu::CaseMap::utf8ToUpper, text, tag);
}

std::string wordcover::in_small_letters(std::string_view text, const std::string& tag) {
  return in_case(icu::CaseMap::utf8ToLower, text, tag);
}

bool wordcover::is_word_character(char32_t c) {
  return (U_GET_GC_MASK(c) & (U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK)) != 0;
}

bool wordcover::starts_with_word_character(std::string_view text) {
  std::size_t at = 0;
  return !text.empty() && is_word_character(lexicon::next_code_point(text, at));
}

int wordcover::display_width(std::string_view text) {
  int width = 0;
  for (std::size_t at = 0; at < text.size();) {
    const UChar32 c = lexicon::next_code_point(text, at);
    if (c < 0x80) {
      width += c < 0 || (c >= ' ' && c != 0x7F) ? 1 : 0;
      continue;
    }
    if ((U_GET_GC_MASK(c) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK | U_GC_CC_MASK)) != 0) continue;
    const int jamo = u_getIntPropertyValue(c, UCHAR_HANGUL_SYLLABLE_TYPE);
    if (jamo == U_HST_VOWEL_JAMO || jamo == U_HST_TRAILING_JAMO) continue;
    const int kind = u_getIntPropertyValue(c, UCHAR_EAST_ASIAN_WIDTH);
    width += kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
  }
  return width;
}
