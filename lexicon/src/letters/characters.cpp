#include "letters/characters.hpp"

#include <unicode/brkiter.h>
#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include "text/unicode.hpp"

namespace wordcover::lexicon {
namespace {

using icu::UnicodeString;

const icu::Normalizer2& normalizer(const icu::Normalizer2* (*instance)(UErrorCode&)) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::Normalizer2* result = instance(status);
  require(status);
  return *result;
}

UnicodeString decomposed(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const auto wide = UnicodeString::fromUTF8({text.data(), static_cast<std::int32_t>(text.size())});
  UnicodeString result = normalizer(icu::Normalizer2::getNFKDInstance).normalize(wide, status);
  require(status);
  return result;
}

std::string composed_utf8(const UnicodeString& text) {
  std::string bytes;
  return composed(text.toUTF8String(bytes));
}

/// Capitals, and katakana for hiragana. ß gets a capital of its own, so that a spec can make it a letter.
UnicodeString capitals(UnicodeString text, bool dotted_i) {
  constexpr char16_t kToKatakana = u'ア' - u'あ';
  for (std::int32_t at = 0; at < text.length(); ++at) {
    const char16_t c = text[at];
    if (c == u'ß') text.setCharAt(at, u'ẞ');
    if (c == u'i' && dotted_i) text.setCharAt(at, u'İ');
    if ((c >= u'ぁ' && c <= u'ゖ') || c == u'ゝ') text.setCharAt(at, c + kToKatakana);
  }
  return text.toUpper(icu::Locale::getRoot());
}

/// Letters, digits and pictures can start a letter. The Arabic tatweel and the modifier apostrophes
/// cannot, though Unicode calls them letters.
bool starts_letter(UChar32 c) {
  constexpr UChar32 kTatweel = 0x0640;
  if (c == kTatweel || (c >= 0x02B9 && c <= 0x02BF) || c == kReplacementCharacter) return false;
  return (U_GET_GC_MASK(c) & (U_GC_L_MASK | U_GC_N_MASK | U_GC_SO_MASK | U_GC_CO_MASK | U_GC_CN_MASK)) != 0 &&
         !u_hasBinaryProperty(c, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

/// Joiners and variation selectors choose a glyph, not a letter; but they make one picture out of several.
UnicodeString without_invisibles(const UnicodeString& cluster) {
  if (u_charType(cluster.char32At(0)) == U_OTHER_SYMBOL) return cluster;
  UnicodeString visible;
  for (std::int32_t at = 0; at < cluster.length(); at = cluster.moveIndex32(at, 1)) {
    const UChar32 c = cluster.char32At(at);
    if (!u_hasBinaryProperty(c, UCHAR_DEFAULT_IGNORABLE_CODE_POINT)) visible.append(c);
  }
  return visible;
}

}  // namespace

CharacterReader::CharacterReader(bool dotted_i) : dotted_i_(dotted_i) {}
CharacterReader::~CharacterReader() = default;

std::vector<std::string> CharacterReader::characters(std::string_view text) {
  std::vector<std::string> result;
  if (is_ascii(text)) {
    for (const char c : text) {
      if (c == 'i' && dotted_i_) {
        result.emplace_back("İ");
      } else if (is_small(c) || is_capital(c) || is_digit(c)) {
        result.emplace_back(1, is_small(c) ? static_cast<char>(c - 'a' + 'A') : c);
      }
    }
    return result;
  }
  UErrorCode status = U_ZERO_ERROR;
  const UnicodeString upper =
      normalizer(icu::Normalizer2::getNFCInstance).normalize(capitals(decomposed(text), dotted_i_), status);
  const auto add = [&](const UnicodeString& cluster) {
    if (starts_letter(cluster.char32At(0))) result.push_back(composed_utf8(without_invisibles(cluster)));
  };
  if (upper.length() == 1) {
    add(upper);
    return result;
  }
  if (!breaks_) breaks_.reset(icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), status));
  require(status);
  breaks_->setText(upper);
  for (std::int32_t start = 0, end = 0; (end = breaks_->next()) != icu::BreakIterator::DONE; start = end) {
    add(upper.tempSubStringBetween(start, end));
  }
  return result;
}

bool stands_alone(UChar32 c) {
  if (c < 0x80) return true;
  std::string text;
  append_code_point(text, c);
  const UnicodeString parts = decomposed(text);
  const auto kind = [](UChar32 part) { return u_getIntPropertyValue(part, UCHAR_GRAPHEME_CLUSTER_BREAK); };
  if (kind(c) == U_GCB_LV || kind(c) == U_GCB_LVT) return true;
  // Both ends must be closed: the start to what comes before, and the end to a letter that follows.
  const UChar32 last = parts.char32At(parts.length() - 1);
  constexpr int kVirama = 9;
  return kind(parts.char32At(0)) == U_GCB_OTHER && u_getCombiningClass(last) != kVirama &&
         (kind(last) == U_GCB_OTHER || kind(last) == U_GCB_EXTEND);
}

std::vector<std::string> barer_forms(std::string_view character) {
  if (is_ascii(character)) return {};
  const UnicodeString parts = decomposed(character);
  const UChar32 base = parts.char32At(0);
  UErrorCode status = U_ZERO_ERROR;
  const UScriptCode script = uscript_getScript(base, &status);
  const bool strips = script == USCRIPT_LATIN || script == USCRIPT_GREEK || script == USCRIPT_CYRILLIC ||
                      script == USCRIPT_HEBREW || script == USCRIPT_ARABIC || u_isdigit(base);
  if (!strips || parts.length() == U16_LENGTH(base)) return {};
  std::vector<std::string> forms;
  for (std::int32_t at = U16_LENGTH(base); at < parts.length(); at = parts.moveIndex32(at, 1)) {
    forms.push_back(composed_utf8(UnicodeString(base).append(parts.char32At(at))));
  }
  forms.push_back(composed_utf8(UnicodeString(base)));
  return forms;
}

}  // namespace wordcover::lexicon
