#include "letters/characters.hpp"

#include <unicode/brkiter.h>
#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>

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

bool is_mark(UChar32 c) { return (U_GET_GC_MASK(c) & U_GC_M_MASK) != 0; }
bool is_apostrophe(char32_t c) { return std::u32string_view(U"'‘’ʻʼ").find(c) != std::u32string_view::npos; }

constexpr char16_t kJoiner = 0x200D;
constexpr char16_t kSinhalaVirama = 0x0DCA;
/// The viramas that make a conjunct with the next consonant: those of Devanagari, Bengali, Gurmukhi,
/// Gujarati, Odia, Telugu, Kannada, Malayalam, Myanmar, Khmer, Tai Tham, Balinese, Sundanese, Javanese,
/// Meetei and Chakma. Tamil's stays a visible dot, and Sinhala's needs a joiner.
constexpr UChar32 kStackers[] = {0x094D, 0x09CD, 0x0A4D, 0x0ACD, 0x0B4D, 0x0C4D, 0x0CCD, 0x0D4D,
                                 0x1039, 0x17D2, 0x1A60, 0x1B44, 0x1BAB, 0xA9C0, 0xAAF6, 0x11133};

/// Whether the cluster that starts at `at` belongs to the syllable before it.
bool continues_syllable(const UnicodeString& text, std::int32_t at) {
  const UChar32 next = text.char32At(at);
  if (is_mark(next)) return true;
  const bool joiner = text[at - 1] == kJoiner && at > 1;
  const UChar32 last = text.char32At(at - (joiner ? 2 : 1));
  const bool stacks =
      std::count(std::begin(kStackers), std::end(kStackers), last) > 0 || (joiner && last == kSinhalaVirama);
  return stacks && u_charType(next) == U_OTHER_LETTER && ublock_getCode(next) == ublock_getCode(last);
}

/// Undoes what the compatibility forms do to a syllable: they tear the Thai and Lao vowel am in two, and set
/// a kana's spacing voicing mark apart with a space.
void mend_syllables(UnicodeString& text) {
  text.findAndReplace(u" \u3099", u"\u3099").findAndReplace(u" \u309A", u"\u309A");
  constexpr char16_t kThaiToLao = 0x80;
  for (std::int32_t at = 0; at < text.length(); ++at) {
    const int shift = text[at] - u'\u0E4D';
    if (shift != 0 && shift != kThaiToLao) continue;
    const bool tone = text[at + 1] - shift >= u'\u0E48' && text[at + 1] - shift <= u'\u0E4B';
    const std::int32_t vowel = at + (tone ? 2 : 1);
    if (text[vowel] - shift == u'\u0E32') text.setCharAt(vowel, u'\u0E33' + shift).remove(at, 1);
  }
}

/// Joiners and variation selectors choose a glyph, not a letter; but they make one picture out of several,
/// and a Sinhala conjunct out of two letters.
UnicodeString without_invisibles(const UnicodeString& cluster) {
  if (u_charType(cluster.char32At(0)) == U_OTHER_SYMBOL) return cluster;
  UnicodeString visible;
  for (std::int32_t at = 0; at < cluster.length(); at = cluster.moveIndex32(at, 1)) {
    const UChar32 c = cluster.char32At(at);
    const bool conjunct = c == kJoiner && cluster[at - 1] == kSinhalaVirama && u_isalpha(cluster[at + 1]);
    if (conjunct || !u_hasBinaryProperty(c, UCHAR_DEFAULT_IGNORABLE_CODE_POINT)) visible.append(c);
  }
  return visible;
}

}  // namespace

CharacterReader::CharacterReader(CharacterRules rules) : rules_(std::move(rules)) {}
CharacterReader::~CharacterReader() = default;

std::string CharacterReader::sign_for(UChar32 c) const {
  const auto sign = std::find_if(rules_.signs.begin(), rules_.signs.end(), [&](char32_t one) {
    return one == static_cast<char32_t>(c) || (is_apostrophe(one) && is_apostrophe(c));
  });
  std::string text;
  if (sign != rules_.signs.end()) append_code_point(text, static_cast<UChar32>(*sign));
  return text;
}

bool CharacterReader::is_sign(std::string_view character) const {
  std::size_t at = 0;
  return !sign_for(next_code_point(character, at)).empty();
}

std::vector<std::string> CharacterReader::characters(std::string_view text) {
  std::vector<std::string> result;
  if (is_ascii(text) && rules_.signs.empty()) {
    for (const char c : text) {
      if (c == 'i' && rules_.dotted_i) {
        result.emplace_back("İ");
      } else if (is_small(c) || is_capital(c) || is_digit(c)) {
        result.emplace_back(1, is_small(c) ? static_cast<char>(c - 'a' + 'A') : c);
      }
    }
    return result;
  }
  UErrorCode status = U_ZERO_ERROR;
  UnicodeString parts = capitals(decomposed(text), rules_.dotted_i);
  if (rules_.whole_syllables) mend_syllables(parts);
  const UnicodeString upper = normalizer(icu::Normalizer2::getNFCInstance).normalize(parts, status);
  const auto add = [&](const UnicodeString& cluster) {
    if (starts_letter(cluster.char32At(0))) {
      result.push_back(composed_utf8(without_invisibles(cluster)));
    } else if (std::string sign = sign_for(cluster.char32At(0)); !sign.empty()) {
      result.push_back(std::move(sign));
    }
  };
  if (upper.length() == 1) {
    add(upper);
    return result;
  }
  if (!breaks_) breaks_.reset(icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), status));
  require(status);
  breaks_->setText(upper);
  for (std::int32_t start = 0, end = 0; (end = breaks_->next()) != icu::BreakIterator::DONE;) {
    if (rules_.whole_syllables && end < upper.length() && continues_syllable(upper, end)) continue;
    add(upper.tempSubStringBetween(start, end));
    start = end;
  }
  return result;
}

std::u32string signs_in(std::string_view text) {
  std::u32string signs;
  const auto is_plain = [](char c) { return is_capital(c) || is_small(c) || c == ' '; };
  if (std::all_of(text.begin(), text.end(), is_plain)) return signs;
  const UnicodeString parts = decomposed(text);
  for (std::int32_t at = 0; at < parts.length(); at = parts.moveIndex32(at, 1)) {
    const UChar32 c = parts.char32At(at);
    if (u_ispunct(c) || is_apostrophe(c)) signs += static_cast<char32_t>(c);
  }
  return signs;
}

bool is_syllabic(std::string_view character) {
  std::size_t at = 0;
  const UChar32 c = next_code_point(character, at);
  // From Devanagari to Myanmar, from Tagalog to Lepcha, and the later blocks of the same family.
  return (c >= 0x0900 && c < 0x10A0) || (c >= 0x1700 && c < 0x1C50) || (c >= 0xA800 && c < 0xAC00) ||
         (c >= 0x11000 && c < 0x12000);
}

bool stands_alone(UChar32 c) {
  if (c < 0x80) return true;
  if (is_mark(c)) return false;
  std::string text;
  append_code_point(text, c);
  const UnicodeString parts = decomposed(text);
  const auto kind = [](UChar32 part) { return u_getIntPropertyValue(part, UCHAR_GRAPHEME_CLUSTER_BREAK); };
  if (kind(c) == U_GCB_LV || kind(c) == U_GCB_LVT) return true;
  // Both ends must be closed: the start to what comes before, and the end to a letter that follows.
  const UChar32 last = parts.char32At(parts.length() - 1);
  constexpr int kVirama = 9;
  const bool loose_mark = parts[0] == u' ' && parts.length() > 1;
  return !loose_mark && kind(parts.char32At(0)) == U_GCB_OTHER && u_getCombiningClass(last) != kVirama &&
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
