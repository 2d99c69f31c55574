// The characters, limits and phrases that the statements of a spec share.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "wordcover/internal/meaning.hpp"
#include "wordcover/internal/phrases.hpp"
#include "wordcover/spec.hpp"

namespace wordcover::syntax {

inline constexpr std::uint32_t kLanguageVersion = 2;
inline constexpr std::uint32_t kMaxNumber = 1'000'000'000;
inline constexpr std::uint32_t kMaxSide = 1000;
inline constexpr std::size_t kMaxNesting = 100;

/// A table is in the order of the enumeration, or of false and true, that it names.
template <std::size_t N>
using Keywords = std::array<std::string_view, N>;

/// These throw Error.
void require(bool holds, std::string_view message, Position position);
void check_number(std::uint32_t number, Position position);
void check_range(Range range, Position position);
void check_text(std::string_view text, Position position);
void check_line(std::string_view text, Position position);
void check_name(const std::string& name, bool (*allowed)(char32_t), Position position);

/// Takes one code point from the front of UTF-8 text, which must not be empty.
char32_t take_code_point(std::string_view& text);
[[nodiscard]] bool consists_of(std::string_view text, bool (*test)(char32_t));

/// Any space but a line end, the invisible ones of word processors included.
[[nodiscard]] bool is_space(char32_t c);
[[nodiscard]] bool is_digit(char32_t c);
[[nodiscard]] bool is_quote(char32_t c);
/// What may stand bare in a drawing, where digits are labels.
[[nodiscard]] bool is_cell_letter(char32_t c);
[[nodiscard]] bool is_name_character(char32_t c);
/// What the names of pieces and the keys of notes and marks are made of.
[[nodiscard]] bool is_key_character(char32_t c);
/// What a listed word may hold without quotes.
[[nodiscard]] bool is_bare_character(char32_t c);

[[nodiscard]] std::string range_text(Range range);
/// In single quotes, and cut short if it is long.
[[nodiscard]] std::string cited(std::string_view text);
/// "; did you mean 'x'?" if one of the candidates is a likely correction, and otherwise nothing.
[[nodiscard]] std::string suggestion(std::string_view typed, std::span<const std::string_view> candidates);

}  // namespace wordcover::syntax
