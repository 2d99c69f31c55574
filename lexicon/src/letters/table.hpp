// What is particular to each language. A new language is a new row.
#pragma once

#include <string_view>

namespace wordcover::lexicon {

/// Letters are upper case, in NFC, with single spaces between them.
struct LanguageRow {
  std::string_view tag;
  std::string_view kept;      ///< Letters that keep their marks.
  std::string_view joined;    ///< Letters of several characters.
  std::string_view replaced;  ///< `FROM=TO`
  std::string_view file;      ///< In /usr/share/dict.
  std::string_view package;   ///< The Debian package that has that file.
  bool dotted_i = false;      ///< The capital of i is İ, and that of ı is I.
  bool right_to_left = false;
};

/// These hold in every language, unless it keeps or replaces the letter itself.
inline constexpr std::string_view kCommonReplacements =
    "Æ=AE Œ=OE ẞ=SS Þ=TH Ø=O Ł=L Đ=D Ð=D Ħ=H "
    "ך=כ ם=מ ן=נ ף=פ ץ=צ "
    "ァ=ア ィ=イ ゥ=ウ ェ=エ ォ=オ ッ=ツ ャ=ヤ ュ=ユ ョ=ヨ ヮ=ワ ヵ=カ ヶ=ケ";

inline constexpr LanguageRow kLanguages[] = {
    {.tag = "en"},
    {.tag = "ar", .right_to_left = true},
    {.tag = "az", .kept = "Ç Ğ İ Ö Ş Ü", .dotted_i = true},
    {.tag = "be", .kept = "Ё Й Ў"},
    {.tag = "bg", .kept = "Й", .file = "bulgarian", .package = "wbulgarian"},
    {.tag = "ca", .kept = "Ç", .file = "catalan", .package = "wcatalan"},
    {.tag = "cs", .kept = "Á Č Ď É Ě Í Ň Ó Ř Š Ť Ú Ů Ý Ž", .joined = "CH"},
    {.tag = "cy", .joined = "CH DD FF NG LL PH RH TH"},
    {.tag = "da", .kept = "Æ Ø Å", .file = "danish", .package = "wdanish"},
    {.tag = "de", .replaced = "Ä=AE Ö=OE Ü=UE", .file = "ngerman", .package = "wngerman"},
    {.tag = "eo", .kept = "Ĉ Ĝ Ĥ Ĵ Ŝ Ŭ", .file = "esperanto", .package = "wesperanto"},
    {.tag = "es", .kept = "Ñ"},
    {.tag = "et", .kept = "Š Ž Õ Ä Ö Ü"},
    {.tag = "fa", .right_to_left = true},
    {.tag = "fi", .kept = "Å Ä Ö"},
    {.tag = "fo", .kept = "Á Ð Í Ó Ú Ý Æ Ø", .file = "faroese", .package = "wfaroese"},
    {.tag = "fr", .file = "french", .package = "wfrench"},
    {.tag = "he", .right_to_left = true},
    {.tag = "hr", .kept = "Č Ć Đ Š Ž", .joined = "DŽ LJ NJ"},
    {.tag = "hu", .kept = "Á É Í Ó Ö Ő Ú Ü Ű"},
    {.tag = "is", .kept = "Á Ð É Í Ó Ú Ý Þ Æ Ö"},
    {.tag = "it", .file = "italian", .package = "witalian"},
    {.tag = "lt", .kept = "Ą Č Ę Ė Į Š Ų Ū Ž"},
    {.tag = "lv", .kept = "Ā Č Ē Ģ Ī Ķ Ļ Ņ Š Ū Ž"},
    {.tag = "mk", .kept = "Ѓ Ќ"},
    {.tag = "nb", .kept = "Æ Ø Å", .file = "bokmaal", .package = "wnorwegian"},
    {.tag = "nl", .joined = "IJ"},
    {.tag = "nn", .kept = "Æ Ø Å", .file = "nynorsk", .package = "wnorwegian"},
    {.tag = "no", .kept = "Æ Ø Å", .file = "bokmaal", .package = "wnorwegian"},
    {.tag = "pl", .kept = "Ą Ć Ę Ł Ń Ó Ś Ź Ż", .file = "polish", .package = "wpolish"},
    {.tag = "pt-br", .file = "brazilian", .package = "wbrazilian"},
    {.tag = "pt", .file = "portuguese", .package = "wportuguese"},
    {.tag = "ru", .kept = "Й"},
    {.tag = "sk", .kept = "Á Ä Č Ď É Í Ĺ Ľ Ň Ó Ô Ŕ Š Ť Ú Ý Ž", .joined = "CH"},
    {.tag = "sl", .kept = "Č Š Ž"},
    {.tag = "sv", .kept = "Å Ä Ö", .file = "swedish", .package = "wswedish"},
    {.tag = "tr", .kept = "Ç Ğ İ Ö Ş Ü", .dotted_i = true},
    {.tag = "uk", .kept = "Ї Й", .file = "ukrainian", .package = "wukrainian"},
    {.tag = "ur", .right_to_left = true},
    {.tag = "vi", .kept = "Ă Â Đ Ê Ô Ơ Ư"},
    {.tag = "yi", .right_to_left = true},
};

}  // namespace wordcover::lexicon
