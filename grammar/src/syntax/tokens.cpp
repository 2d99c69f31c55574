// What the tokens of a .puzzle file are made of.
#include <boost/spirit/home/x3/auxiliary.hpp>
#include <boost/spirit/home/x3/char.hpp>
#include <boost/spirit/home/x3/string.hpp>

#include "syntax/reader.hpp"

namespace wordcover::syntax::token {
namespace {

/// One code point that passes a test. X3's own character classes know only ASCII.
struct CodePoint : x3::parser<CodePoint> {
  using attribute_type = x3::unused_type;
  static constexpr bool has_attribute = false;

  constexpr explicit CodePoint(bool (*predicate)(char32_t)) : test(predicate) {}

  template <class... Unused>
  bool parse(const char*& first, const char* last, Unused&&...) const {
    std::string_view rest(first, last - first);
    if (rest.empty() || !test(take_code_point(rest))) return false;
    first = rest.data();
    return true;
  }

  bool (*test)(char32_t);
};

/// Makes an X3 expression the matcher of a Terminal, so that all terminals have one type.
template <const auto& expression>
bool matches(const char*& first, const char* last) {
  return x3::parse(first, last, expression);
}

template <char... symbols>
bool symbol(const char*& first, const char* last) {
  return x3::parse(first, last, (x3::lit(symbols) | ...));
}

namespace lexeme {

using x3::lit;
const CodePoint digit(is_digit);
const CodePoint letter(is_cell_letter);
const CodePoint in_name(is_name_character);
const CodePoint in_line([](char32_t c) { return c != '\n'; });
const CodePoint quote(is_quote);
const CodePoint closing_quote([](char32_t c) { return c != U'„' && is_quote(c); });

const auto blank = CodePoint(is_space) | ("//" >> *in_line);
const auto nothing = x3::eps;
const auto line_end = lit('\n') | x3::eoi;
const auto digits = +digit;
const auto number = +digit >> !(in_name | '.');
const auto range = ((+digit >> -(".." >> *digit)) | (".." >> +digit) |
                    ((lit('a') | 'A') >> (lit('n') | 'N') >> (lit('y') | 'Y'))) >>
                   !(in_name | '.');
const auto name = +in_name;
const auto key = +CodePoint(is_key_character);
const auto escape = '\\' >> (lit('"') | '\\');
// Other quotes are plain text inside straight ones. Where a word processor has curled them, any will do.
const auto quoted = ('"' >> *(escape | (in_line - '"')) >> '"') |
                    (quote >> *(escape | (in_line - closing_quote)) >> closing_quote);
const auto word = quoted | +CodePoint(is_bare_character);
const auto tile = quoted | +(CodePoint(is_bare_character) - '*');

// A word processor also makes one character of "...", and a dash of " - ".
const auto dots = lit('.') | "…";
const auto sign = lit('+') | '-' | "–" | "—" | "−";
const auto times = lit('x') | 'X' | "×";

const auto rebus = '(' >> *(in_line - ')' - '}') >> ')';
const auto choices = '[' >> *(in_line - ']' - '}') >> ']';
const auto square = dots | '#' | +letter | rebus;
const auto cell = square | choices | (+digit >> -('=' >> (+letter | rebus)));
const auto bar = dots | '#' | '|' | '_' | '+';
const auto count = '#' | range;

template <char lower>
bool is_letter(char32_t c) {
  return (c | 0x20U) == lower;
}
template <char... letters>
constexpr auto in_any_case() {
  return (... >> CodePoint(is_letter<letters>));
}
const auto one_cell = in_any_case<'r'>() >> +digit >> in_any_case<'c'>() >> +digit;
const auto corners = one_cell >> -(".." >> one_cell) >> !in_name;
const auto whole_line = (in_any_case<'r', 'o', 'w'>() | in_any_case<'c', 'o', 'l', 'u', 'm', 'n'>()) >>
                        +CodePoint(is_space) >> number;
const auto in_region = dots | '#' | name;

}  // namespace lexeme
}  // namespace

const Terminal then("", matches<lexeme::nothing>);
const Terminal line_end("the end of the line", matches<lexeme::line_end>);
const Terminal number("a number", matches<lexeme::number>);
const Terminal size("a size such as 5x8", matches<lexeme::digits>);
const Terminal times("'x'", matches<lexeme::times>);
const Terminal range("a number or range (3, 2..5, 2.., ..5, any)", matches<lexeme::range>);
const Terminal name("a name", matches<lexeme::name>);
const Terminal key("a name", matches<lexeme::key>);
const Terminal tag("a language tag such as en", matches<lexeme::key>);
const Terminal quoted("text in quotes", matches<lexeme::quoted>);
const Terminal file("a file's name in quotes", matches<lexeme::quoted>);
const Terminal word("a word (bare or in quotes)", matches<lexeme::word>);
const Terminal tile("a tile", matches<lexeme::tile>);
const Terminal sign("'+', '-'", matches<lexeme::sign>);
const Terminal cell("a cell (. # a [aeiou] (rebus) 12 12=e)", matches<lexeme::cell>);
const Terminal square("a square (. # a)", matches<lexeme::square>);
const Terminal bar("a mark (. | _ +)", matches<lexeme::bar>);
const Terminal count("a number, a range, '#'", matches<lexeme::count>);
const Terminal corners("cells (r2c3, r1c1..r2c6, row 2, column 3)", matches<lexeme::corners>);
const Terminal whole_line("", matches<lexeme::whole_line>);
const Terminal region("a region's name", matches<lexeme::name>);
const Terminal in_region("a region's name, '.', '#'", matches<lexeme::in_region>);
const Terminal open_brace("'{'", symbol<'{'>);
const Terminal close_brace("'}'", symbol<'}'>);
const Terminal open_parenthesis("'('", symbol<'('>);
const Terminal close_parenthesis("')'", symbol<')'>);
const Terminal equals("'='", symbol<'='>);
const Terminal star("'*'", symbol<'*'>);
const Terminal comma("','", symbol<','>);
const Terminal entry_break("", symbol<',', '\n'>);
const Terminal row_break("", symbol<'/', '\n'>);

void skip_blanks(const char*& first, const char* last) { x3::parse(first, last, *lexeme::blank); }

void skip_name(const char*& first, const char* last) { x3::parse(first, last, *lexeme::in_name); }

}  // namespace wordcover::syntax::token
