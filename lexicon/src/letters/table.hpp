// What a language's crosswords do differently from its alphabet (alphabets.hpp). Most languages need no row.
#pragma once

#include <optional>
#include <string_view>

namespace wordcover::lexicon {

/// Letters are upper case, in NFC, with single spaces between them.
struct LanguageRow {
  std::string_view tag;
  std::optional<std::string_view>
      only_kept;                ///< The letters that keep their marks, if not the whole alphabet.
  std::string_view joined;      ///< Letters of several characters.
  std::string_view replaced;    ///< `FROM=TO`
  std::string_view lookalikes;  ///< The same, for what other keyboards type. Not in version 1.
  bool dotted_i = false;        ///< The capital of i is İ, and that of ı is I.
};

/// These hold in every language that does not have the letter in its alphabet.
inline constexpr std::string_view kForeignLetters = "Æ=AE Œ=OE ẞ=SS Þ=TH Ø=O Ł=L Đ=D Ð=D Ħ=H";
/// These hold in every language.
inline constexpr std::string_view kLetterForms =
    "ך=כ ם=מ ן=נ ף=פ ץ=צ "
    "ァ=ア ィ=イ ゥ=ウ ェ=エ ォ=オ ッ=ツ ャ=ヤ ュ=ユ ョ=ヨ ヮ=ワ ヵ=カ ヶ=ケ";

inline constexpr LanguageRow kLanguages[] = {
    {.tag = "ar", .only_kept = "", .lookalikes = "ک=ك ی=ي"},
    {.tag = "az", .dotted_i = true},
    {.tag = "br", .joined = "CʼH"},
    {.tag = "bs", .joined = "DŽ LJ NJ"},
    {.tag = "ca", .only_kept = "Ç"},
    {.tag = "ckb", .lookalikes = "ك=ک ي=ی ى=ی"},
    {.tag = "cs", .joined = "CH"},
    {.tag = "cy", .only_kept = "", .joined = "CH DD FF NG LL PH RH TH"},
    {.tag = "de", .only_kept = "", .replaced = "Ä=AE Ö=OE Ü=UE"},
    {.tag = "el", .only_kept = ""},
    {.tag = "es", .only_kept = "Ñ"},
    {.tag = "fa", .only_kept = "", .lookalikes = "ك=ک ي=ی ى=ی ە=ه"},
    {.tag = "fi", .only_kept = "Å Ä Ö"},
    {.tag = "fr", .only_kept = ""},
    {.tag = "gl", .only_kept = "Ñ"},
    {.tag = "hr", .joined = "DŽ LJ NJ"},
    {.tag = "it", .only_kept = ""},
    {.tag = "nb", .only_kept = "Æ Ø Å"},
    {.tag = "nl", .only_kept = "", .joined = "IJ"},
    {.tag = "nn", .only_kept = "Æ Ø Å"},
    {.tag = "no", .only_kept = "Æ Ø Å"},
    {.tag = "ps", .lookalikes = "ك=ک"},
    {.tag = "pt", .only_kept = ""},
    {.tag = "ro", .lookalikes = "Ş=Ș Ţ=Ț"},
    {.tag = "ru", .only_kept = "Й"},
    {.tag = "sk", .joined = "CH"},
    {.tag = "sr", .joined = "DŽ LJ NJ"},
    {.tag = "sv", .only_kept = "Å Ä Ö"},
    {.tag = "tr", .dotted_i = true},
    {.tag = "uk", .only_kept = "Ї Й"},
    {.tag = "ur", .lookalikes = "ك=ک ي=ی ى=ی ه=ہ"},
    {.tag = "uz", .only_kept = "Ё Й Ў", .joined = "Oʻ Gʻ"},
    {.tag = "vi", .only_kept = "Ă Â Đ Ê Ô Ơ Ư"},
};

/// Version 1 knew the letters of these languages, and read every other as it did English.
inline constexpr std::string_view kVersion1Languages =
    " az be bg ca cs cy da de eo es et fi fo hr hu is lt lv mk nb nl nn no pl ru sk sl sv tr uk vi ";

}  // namespace wordcover::lexicon
