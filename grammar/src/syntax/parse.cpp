// The grammar of .puzzle files.
#include "syntax/doubts.hpp"
#include "syntax/routes.hpp"
#include "syntax/terminals.hpp"

namespace wordcover::syntax::grammar {
namespace {

using D = Drafter;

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
constexpr Terminal corners("cells (r2c3, r1c1..r2c6, row 2, column 3)", matches<lexeme::corners>);
constexpr Terminal whole_line("", matches<lexeme::whole_line>);
constexpr Terminal region("a region's name", matches<lexeme::name>);
constexpr Terminal in_region("a region's name, '.', '#'", matches<lexeme::in_region>);
constexpr Terminal open_brace("'{'", symbol<'{'>);
constexpr Terminal close_brace("'}'", symbol<'}'>);
constexpr Terminal open_parenthesis("'('", symbol<'('>);
constexpr Terminal close_parenthesis("')'", symbol<')'>);
constexpr Terminal equals("'='", symbol<'='>);
constexpr Terminal star("'*'", symbol<'*'>);
constexpr Terminal comma("','", symbol<','>);
constexpr Terminal entry_break("", symbol<',', '\n'>);
constexpr Terminal row_break("", symbol<'/', '\n'>);

constexpr Keyword opening(std::string_view keyword, D::Action action = nullptr) {
  return Keyword(keyword, action, true);
}

template <class Entry>
auto block(const Entry& entry, D::Action open = nullptr) {
  return open_brace(open) > *(entry_break | entry) > close_brace;
}

auto drawing(const Terminal& token, D::Action open = nullptr) {
  return open_brace(open) > *(row_break(&D::end_row) | token(&D::cell)) > close_brace;
}

// Every sequence is written with ">", so that nothing backtracks over an action.

const auto test =
    -Keyword("not", &D::negate) >
    (((Keyword("length", &D::test_kind) | Keyword("score", &D::test_kind)) > range(&D::test_range)) |
     ((Keyword("matches", &D::test_kind) | Keyword("within", &D::test_kind)) > quoted(&D::test_text)));
const auto tests = Keyword("where") > test > *(Keyword("and") > test);

const x3::rule<struct SetRule> set = "set";
const auto term = name(&D::named_term) | file(&D::file_term) |
                  block(word(&D::listed_word) > -(equals > number(&D::listed_score)), &D::list_term) |
                  (open_parenthesis > set > close_parenthesis);
const auto set_def = then(&D::open_set) > term > *(sign(&D::sign) > term) > -tests > then(&D::close_set);
BOOST_SPIRIT_DEFINE(set)

const auto text = quoted(&D::text_line) | block(quoted(&D::text_line));
const auto slot = number(&D::slot_number) > Keyword(kSlotWays, &D::slot_way);
const auto description =
    (opening("version") > number(&D::version)) |  //
    (opening("title", &D::title) > text) |        //
    (opening("author", &D::author) > text) |      //
    (opening("note") > key(&D::note) > text) | (opening("clue") > slot > then(&D::clue) > text) |
    (opening("mark") > key(&D::mark) > number(&D::mark_row) > comma > number(&D::mark_column) > -text) |
    ((opening("show", &D::showing) | opening("hide", &D::showing)) > Keyword(kShowable, &D::showing_subject) >
     -name(&D::showing_set));

const auto cell_term = corners(&D::cell_term<CellTerm::Kind::corners>) |
                       whole_line(&D::cell_term<CellTerm::Kind::line>) |
                       region(&D::cell_term<CellTerm::Kind::region>);
const x3::rule<struct CellsRule> cells = "cells";
const auto cells_def = cell_term | block(cell_term);
BOOST_SPIRIT_DEFINE(cells)

const auto geometry = opening("hex", &D::marker<&Spec::hex>) |
                      (opening("wrap") > +(Keyword("across", &D::marker<&Spec::wrap_across>) |
                                           Keyword("down", &D::marker<&Spec::wrap_down>))) |
                      (opening("link", &D::link_from) > cells > Keyword("to", &D::link_to) > cells) |
                      (opening("region") > name(&D::region) > equals > cells) |
                      (opening("regions") > drawing(in_region, &D::draw_regions));

const auto material =
    (opening("language") > tag(&D::language)) |  //
    (opening("letters") > block(word(&D::added_letter))) |
    (opening("words") > name(&D::define_set) > equals > set) |
    (opening("grid") >
     (drawing(cell, &D::draw_grid) | (size(&D::grid_rows) > times > number(&D::grid_columns)))) |
    (opening("bars") > drawing(bar, &D::draw_bars)) |
    (opening("tiles", &D::open_tiles) >
     (quoted(&D::tile_text) |
      block(tile(&D::tile) > -(equals > number(&D::tile_value)) > -(star > number(&D::tile_count)))) >
     -(Keyword("use") > range(&D::tile_use))) |
    (opening("piece") > key(&D::piece) > -range(&D::piece_copies) > -Keyword(kFreedoms, &D::piece_freedom) >
     drawing(square));

const auto count_of_set = (Keyword("all", &D::rule_count) | range(&D::rule_count)) > Keyword("of") > set;
const auto routes = Keyword("slots") | Keyword("shapes", &D::on_shapes) |
                    (Keyword("lines", &D::on_lines) >
                     (Keyword("all", &D::all_directions) | +Keyword(kDirections, &D::direction))) |
                    (Keyword("paths") > Keyword(kSteps, &D::on_paths));
const auto route_test = -Keyword("not", &D::negate) > Keyword(kRouteTests, &D::route_test) > cells;
const auto placing = ((Keyword("on") > routes) | (Keyword("along", &D::along) > cells)) >
                     *Keyword(kRouteFlags, &D::route_flag) >
                     -(Keyword("with", &D::alternative) > route_test >
                       *((Keyword("and") | Keyword("or", &D::alternative)) > route_test));
const auto slot_set = Keyword("of", &D::slot_set) > set;
const auto word_rule = (opening("fill", &D::rule) > set) |
                       (opening("place", &D::rule) > count_of_set > placing) |
                       (opening("spell", &D::rule) > count_of_set) |
                       (opening("slot") > slot > then(&D::slot_rule) >
                        (Keyword("empty", &D::slot_empty) | slot_set | (tests > -slot_set)));

const auto constraint =
    (opening("cover", &D::cover) > (range(&D::cover_everywhere) | drawing(count)) >
     -(Keyword("by") > Keyword(kCoverers, &D::cover_by))) |
    (opening("repeat") > (number(&D::repeat) | Keyword("any", &D::repeat))) |
    (opening("contains", &D::open_contains) > (quoted(&D::contains) | block(word(&D::contains))) >
     -(Keyword("in", &D::contains_in) > cells)) |
    (opening("labels") > Keyword("loose", &D::marker<&Spec::loose_labels>)) |
    (opening("symmetric") >
     (Keyword("mirror", &D::marker<&Spec::symmetric_mirror>) | then(&D::marker<&Spec::symmetric>))) |
    (opening("distinct") > number(&D::distinct)) |   //
    (opening("slots") > range(&D::shortest_slot)) |  //
    (opening("pieces") > range(&D::piece_count)) |   //
    opening("crisscross", &D::crisscross) |
    ((opening("maximize", &D::goal) | opening("minimize", &D::goal)) > Keyword(kMeasures, &D::measure));

const auto line = -(material | geometry | word_rule | constraint | description) > line_end;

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
  return std::move(session.drafter).finish();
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
