// What other folders need from Unicode for names, which unlike words keep their accents.
#pragma once

#include <string>
#include <string_view>

namespace wordcover {

/// NFKC_Casefold: equal for names that differ only in case or in the form of a character.
[[nodiscard]] std::string fold_case(std::string_view text);
/// For print, by the rules of the language with this tag.
[[nodiscard]] std::string in_capitals(std::string_view text, const std::string& tag);
[[nodiscard]] std::string in_small_letters(std::string_view text, const std::string& tag);
/// A letter, a mark or a number of any script.
[[nodiscard]] bool is_word_character(char32_t c);
/// `text` is valid UTF-8.
[[nodiscard]] bool starts_with_word_character(std::string_view text);

}  // namespace wordcover
