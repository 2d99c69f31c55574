// The grammar of .puzzle files.
#include "syntax/doubts.hpp"
#include "syntax/terminals.hpp"

namespace wordcover::syntax::grammar {
namespace {

using B = Builder;

// What the tokens are made of.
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

}  // namespace lexeme

constexpr Terminal then("", matches<lexeme::nothing>);
constexpr Terminal line_end("the end of the line", matches<lexeme::line_end>);
constexpr Terminal number("a number", matches<lexeme::number>);
constexpr Terminal size("a size such as 5x8", matches<lexeme::digits>);
constexpr Terminal times("'x'", matches<lexeme::times>);
constexpr Terminal range("a number or range (3, 2..5, 2.., ..5, any)", matches<lexeme::range>);
constexpr Terminal name("a name", matches<lexeme::name>);
constexpr Terminal key("a name", matches<lexeme::key>);
constexpr Terminal tag("a language tag such as en", matches<lexeme::key>);
constexpr Terminal quoted("text in quotes", matches<lexeme::quoted>);
constexpr Terminal file("a file's name in quotes", matches<lexeme::quoted>);
constexpr Terminal word("a word (bare or in quotes)", matches<lexeme::word>);
constexpr Terminal tile("a tile", matches<lexeme::tile>);
constexpr Terminal sign("'+', '-'", matches<lexeme::sign>);
constexpr Terminal cell("a cell (. # a [aeiou] (rebus) 12 12=e)", matches<lexeme::cell>);
constexpr Terminal square("a square (. # a)", matches<lexeme::square>);
constexpr Terminal bar("a mark (. | _ +)", matches<lexeme::bar>);
constexpr Terminal count("a number, a range, '#'", matches<lexeme::count>);
constexpr Terminal open_brace("'{'", symbol<'{'>);
constexpr Terminal close_brace("'}'", symbol<'}'>);
constexpr Terminal open_parenthesis("'('", symbol<'('>);
constexpr Terminal close_parenthesis("')'", symbol<')'>);
constexpr Terminal equals("'='", symbol<'='>);
constexpr Terminal star("'*'", symbol<'*'>);
constexpr Terminal comma("','", symbol<','>);
constexpr Terminal entry_break("", symbol<',', '\n'>);
constexpr Terminal row_break("", symbol<'/', '\n'>);

constexpr Keyword opening(std::string_view keyword, B::Action action = nullptr) {
  return Keyword(keyword, action, true);
}

template <class Entry>
auto block(const Entry& entry, B::Action open = nullptr) {
  return open_brace(open) > *(entry_break | entry) > close_brace;
}

auto drawing(const Terminal& token, B::Action open = nullptr) {
  return open_brace(open) > *(row_break(&B::end_row) | token(&B::cell)) > close_brace;
}

// Every sequence is written with ">", so that nothing backtracks over an action.

const auto test =
    -Keyword("not", &B::negate) >
    (((Keyword("length", &B::test_kind) | Keyword("score", &B::test_kind)) > range(&B::test_range)) |
     ((Keyword("matches", &B::test_kind) | Keyword("within", &B::test_kind)) > quoted(&B::test_text)));
const auto tests = Keyword("where") > test > *(Keyword("and") > test);

const x3::rule<struct SetRule> set = "set";
const auto term = name(&B::named_term) | file(&B::file_term) |
                  block(word(&B::listed_word) > -(equals > number(&B::listed_score)), &B::list_term) |
                  (open_parenthesis > set > close_parenthesis);
const auto set_def = then(&B::open_set) > term > *(sign(&B::sign) > term) > -tests > then(&B::close_set);
BOOST_SPIRIT_DEFINE(set)

const auto text = quoted(&B::text_line) | block(quoted(&B::text_line));
const auto slot = number(&B::slot_number) > Keyword(kSlotWays, &B::slot_way);
const auto description =
    (opening("version") > number(&B::version)) |  //
    (opening("title", &B::title) > text) |        //
    (opening("author", &B::author) > text) |      //
    (opening("note") > key(&B::note) > text) | (opening("clue") > slot > then(&B::clue) > text) |
    (opening("mark") > key(&B::mark) > number(&B::mark_row) > comma > number(&B::mark_column) > -text);

const auto material =
    (opening("language") > tag(&B::language)) |  //
    (opening("letters") > block(word(&B::added_letter))) |
    (opening("words") > name(&B::define_set) > equals > set) |
    (opening("grid") >
     (drawing(cell, &B::draw_grid) | (size(&B::grid_rows) > times > number(&B::grid_columns)))) |
    (opening("bars") > drawing(bar, &B::draw_bars)) |
    (opening("tiles", &B::open_tiles) >
     (quoted(&B::tile_text) |
      block(tile(&B::tile) > -(equals > number(&B::tile_value)) > -(star > number(&B::tile_count)))) >
     -(Keyword("use") > range(&B::tile_use))) |
    (opening("piece") > key(&B::piece) > -range(&B::piece_copies) > -Keyword(kFreedoms, &B::piece_freedom) >
     drawing(square));

const auto count_of_set = (Keyword("all", &B::rule_count) | range(&B::rule_count)) > Keyword("of") > set;
const auto routes = Keyword("slots") |
                    (Keyword("lines", &B::on_lines) >
                     (Keyword("all", &B::all_directions) | +Keyword(kDirections, &B::direction))) |
                    (Keyword("paths") > Keyword(kSteps, &B::on_paths) >
                     *(Keyword("revisiting", &B::revisiting) | Keyword("uncrossed", &B::uncrossed)));
const auto slot_set = Keyword("of", &B::slot_set) > set;
const auto word_rule = (opening("fill", &B::rule) > set) |
                       (opening("place", &B::rule) > count_of_set > Keyword("on") > routes) |
                       (opening("spell", &B::rule) > count_of_set) |
                       (opening("slot") > slot > then(&B::slot_rule) >
                        (Keyword("empty", &B::slot_empty) | slot_set | (tests > -slot_set)));

const auto constraint =
    (opening("cover", &B::cover) > (range(&B::cover_everywhere) | drawing(count)) >
     -(Keyword("by") > Keyword(kCoverers, &B::cover_by))) |
    (opening("repeat") > (number(&B::repeat) | Keyword("any", &B::repeat))) |
    (opening("contains", &B::open_contains) > (quoted(&B::contains) | block(word(&B::contains)))) |
    (opening("distinct") > number(&B::distinct)) |   //
    (opening("slots") > range(&B::shortest_slot)) |  //
    (opening("pieces") > range(&B::piece_count)) |   //
    opening("crisscross", &B::crisscross) |
    ((opening("maximize", &B::goal) | opening("minimize", &B::goal)) > Keyword(kMeasures, &B::measure));

const auto line = -(material | word_rule | constraint | description) > line_end;

Spec read(std::string_view source) {
  Session session{Source(source), {}};
  const char* first = source.data();
  const char* const last = first + source.size();
  const auto parser = x3::with<Session>(session)[line];
  try {
    while (first != last) x3::phrase_parse(first, last, parser, lexeme::blank, x3::skip_flag::dont_post_skip);
  } catch (const x3::expectation_failure<const char*>&) {
    throw session.source.syntax_error();
  }
  return std::move(session.builder).finish();
}

}  // namespace
}  // namespace wordcover::syntax::grammar

namespace wordcover {

Spec parse_spec(std::string_view text, std::string_view name, const WarningSink& warn) {
  Spec spec;
  try {
    spec = syntax::grammar::read(text);
    validate(spec);
  } catch (const Error& error) {
    throw Error(syntax::located(error.diagnostic(), text, name));
  }
  if (warn)
    for (const Diagnostic& doubt : syntax::doubts(spec)) warn(syntax::located(doubt, text, name));
  return spec;
}

}  // namespace wordcover
