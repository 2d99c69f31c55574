#include "syntax/drafter.hpp"

#include <algorithm>
#include <utility>

#include "syntax/routes.hpp"
#include "wordcover/internal/unicode.hpp"

namespace wordcover::syntax {
namespace {

/// Those of kMarkers, and `contains`, are counted when it is clear which statement they open.
constexpr Keywords<20> kRecurring{"letters", "words",    "place", "spell", "piece",  "cover",    "slot",
                                  "note",    "clue",     "mark",  "show",  "hide",   "link",     "region",
                                  "regions", "contains", "hex",   "wrap",  "labels", "symmetric"};

/// The text of a token, without its quotes and escapes if it has them.
std::string unquoted(const Token& token) {
  std::string_view rest = token.text;
  if (!is_quote(take_code_point(rest))) return std::string(token.text);
  while ((rest.back() & 0xC0) == 0x80) rest.remove_suffix(1);
  rest.remove_suffix(1);
  std::string text;
  for (std::size_t i = 0; i < rest.size(); ++i) {
    if (rest[i] == '\\' && i + 1 < rest.size() && (rest[i + 1] == '"' || rest[i + 1] == '\\')) ++i;
    text += rest[i];
  }
  return text;
}

int side_of(const Token& token) {
  const std::uint32_t side = number_of(token);
  if (side == 0 || side > kMaxSide)
    throw Error("a grid has from 1 to " + std::to_string(kMaxSide) + " rows and columns", token.position);
  return static_cast<int>(side);
}

}  // namespace

void Drafter::statement(const Token& keyword) {
  statement_ = keyword.position;
  const std::string name = fold_case(keyword.text);
  if (std::find(kRecurring.begin(), kRecurring.end(), name) != kRecurring.end()) return;
  const bool is_goal = name == kGoals[0] || name == kGoals[1];
  claim_once(is_goal ? "an objective" : cited(name));
}

void Drafter::claim_once(const std::string& what) {
  const auto [first, is_new] = first_lines_.emplace(what, statement_.line);
  if (!is_new)
    throw Error(first->first + " may come only once, and line " + std::to_string(first->second) + " has one",
                statement_);
}

// Descriptions

void Drafter::version(const Token& number) {
  spec_.version = number_of(number);
  draft_.states_version_2 = spec_.version == 2;
  if (spec_.version == 0 || spec_.version > kLanguageVersion)
    throw Error("this file is in version " + std::string(number.text) +
                    " of the puzzle language, and this release of wordcover reads up to version " +
                    std::to_string(kLanguageVersion),
                number.position);
}

void Drafter::write_text_to(std::string& text) {
  text_ = &text;
  text_begun_ = false;
}

void Drafter::title(const Token&) { write_text_to(spec_.title); }

void Drafter::author(const Token&) { write_text_to(spec_.author); }

void Drafter::note(const Token& key) {
  write_text_to(spec_.notes.emplace_back(Note{fold_case(key.text), {}, statement_}).text);
}

void Drafter::clue(const Token&) {
  write_text_to(spec_.clues.emplace_back(Clue{slot_, {}, statement_}).text);
}

void Drafter::mark(const Token& key) {
  write_text_to(spec_.marks.emplace_back(Mark{fold_case(key.text), {}, {}, statement_}).text);
}

void Drafter::mark_row(const Token& number) {
  spec_.marks.back().cell.row = static_cast<int>(number_of(number)) - 1;
}

void Drafter::mark_column(const Token& number) {
  spec_.marks.back().cell.column = static_cast<int>(number_of(number)) - 1;
}

void Drafter::showing(const Token& show_or_hide) {
  spec_.showings.push_back({.shown = fold_case(show_or_hide.text) == kShowings[1], .position = statement_});
}

void Drafter::showing_subject(const Token& keyword) {
  spec_.showings.back().subject = static_cast<Showing::Subject>(keyword.choice);
}

void Drafter::showing_set(const Token& name) { spec_.showings.back().set = fold_case(name.text); }

void Drafter::text_line(const Token& quoted) {
  if (std::exchange(text_begun_, true)) *text_ += '\n';
  *text_ += unquoted(quoted);
}

void Drafter::language(const Token& tag) { spec_.language = {std::string(tag.text), tag.position}; }

void Drafter::added_letter(const Token& word) {
  draft_.added_letters.push_back(word);
  spec_.added_letters.push_back(unquoted(word));
}

// Word sets

void Drafter::define_set(const Token& name) {
  defining_ = fold_case(name.text);
  set_ = &spec_.sets.emplace_back(NamedSet{defining_, {}, name.position}).set;
}

void Drafter::open_set(const Token& start) {
  if (open_sets_.size() > kMaxNesting)
    throw Error("parentheses may nest at most " + std::to_string(kMaxNesting) + " deep", start.position);
  open_sets_.push_back({{.kind = WordSet::Kind::group, .position = start.position}});
}

void Drafter::close_set(const Token&) {
  OpenSet open = std::move(open_sets_.back());
  open_sets_.pop_back();
  const bool lone_term = open.group.terms.size() == 1 && !open.has_parentheses;
  if (lone_term) open.group.terms[0].tests = std::move(open.group.tests);
  WordSet& set = lone_term ? open.group.terms[0] : open.group;
  if (open_sets_.empty()) {
    *set_ = std::move(set);
    set_names_.insert(std::exchange(defining_, "dictionary"));
  } else {
    open_sets_.back().has_parentheses = true;
    add_term(std::move(set));
  }
}

void Drafter::add_term(WordSet term) {
  term.subtracted = open_sets_.back().minus_next;
  open_sets_.back().group.terms.push_back(std::move(term));
}

void Drafter::sign(const Token& plus_or_minus) { open_sets_.back().minus_next = plus_or_minus.text != "+"; }

void Drafter::named_term(const Token& name) {
  std::string folded = fold_case(name.text);
  if (!set_names_.contains(folded)) {
    const std::vector<std::string_view> known(set_names_.begin(), set_names_.end());
    throw Error("no word set named " + cited(name.text) + " is defined above" + suggestion(folded, known),
                name.position);
  }
  add_term({.text = std::move(folded), .position = name.position});
}

void Drafter::file_term(const Token& quoted) {
  add_term({.kind = WordSet::Kind::file, .text = unquoted(quoted), .position = quoted.position});
}

void Drafter::list_term(const Token& brace) {
  add_term({.kind = WordSet::Kind::list, .position = brace.position});
}

void Drafter::listed_word(const Token& word) {
  open_sets_.back().group.terms.back().words.push_back({unquoted(word), kDefaultScore, word.position});
}

void Drafter::listed_score(const Token& number) {
  open_sets_.back().group.terms.back().words.back().score = number_of(number);
}

std::vector<WordTest>& Drafter::tests() {
  return open_sets_.empty() ? spec_.slot_rules.back().tests : open_sets_.back().group.tests;
}

void Drafter::negate(const Token&) { negate_next_ = true; }

void Drafter::test_kind(const Token& keyword) {
  const auto kind = std::find(kTests.begin(), kTests.end(), fold_case(keyword.text)) - kTests.begin();
  tests().push_back({.kind = static_cast<WordTest::Kind>(kind),
                     .negated = std::exchange(negate_next_, false),
                     .position = keyword.position});
}

void Drafter::test_range(const Token& range) { tests().back().range = range_of(range); }

void Drafter::test_text(const Token& quoted) {
  tests().back().text = unquoted(quoted);
  tests().back().position = quoted.position;
}

// Drawings

void Drafter::grid_rows(const Token& number) {
  spec_.grid = Grid{.rows = side_of(number), .position = statement_};
}

void Drafter::grid_columns(const Token& number) {
  spec_.grid->columns = side_of(number);
  spec_.grid->squares.resize(spec_.grid->rows * spec_.grid->columns);
}

void Drafter::draw_to(Drawing& drawing) {
  drawing.position = statement_;
  drawing_ = &drawing;
  row_begun_ = false;
}

void Drafter::draw_grid(const Token&) { draw_to(*(draft_.grid = Drawing{})); }

void Drafter::draw_bars(const Token&) { draw_to(*(draft_.bars = Drawing{})); }

void Drafter::cell(const Token& cell) {
  if (!std::exchange(row_begun_, true)) drawing_->rows.emplace_back();
  drawing_->rows.back().push_back(cell);
  if (drawing_->rows.size() > kMaxSide || drawing_->rows.back().size() > kMaxSide)
    throw Error("a drawing has at most " + std::to_string(kMaxSide) + " rows and columns", cell.position);
}

void Drafter::end_row(const Token&) { row_begun_ = false; }

// The board and its cells

void Drafter::set_marker(std::optional<Position> Spec::*field) {
  for (const Marker& known : kMarkers)
    if (known.field == field) claim_once(cited(known.text));
  spec_.*field = statement_;
}

void Drafter::list_cells_to(std::function<std::vector<Cell>&(Spec&)> place) {
  draft_.cell_lists.push_back({std::move(place), statement_});
}

void Drafter::link_from(const Token&) {
  list_cells_to([link = spec_.links.size()](Spec & spec) -> auto& { return spec.links[link].from; });
  spec_.links.push_back({.position = statement_});
}

void Drafter::link_to(const Token&) {
  list_cells_to([link = spec_.links.size() - 1](Spec & spec) -> auto& { return spec.links[link].to; });
}

void Drafter::region(const Token& name) {
  const Region named{fold_case(name.text), {}, name.position};
  list_cells_to([named](Spec & spec) -> auto& { return spec.regions.emplace_back(named).cells; });
}

void Drafter::draw_regions(const Token&) {
  list_cells_to(nullptr);
  draw_to(draft_.cell_lists.back().regions);
}

// Rules

void Drafter::rule(const Token& keyword) {
  using Kind = WordRule::Kind;
  const std::string name = fold_case(keyword.text);
  const Kind kind = name == "fill" ? Kind::fill : name == "spell" ? Kind::spell : Kind::slots;
  set_ = &spec_.rules.emplace_back(WordRule{.kind = kind, .position = statement_}).set;
}

void Drafter::rule_count(const Token& all_or_range) {
  WordRule& rule = spec_.rules.back();
  rule.all = fold_case(all_or_range.text) == "all";
  if (!rule.all) rule.count = range_of(all_or_range);
}

void Drafter::on_lines(const Token&) { spec_.rules.back().kind = WordRule::Kind::lines; }

void Drafter::direction(const Token& keyword) {
  std::vector<Direction>& directions = spec_.rules.back().directions;
  const auto direction = static_cast<Direction>(keyword.choice);
  if (std::find(directions.begin(), directions.end(), direction) == directions.end())
    directions.push_back(direction);
}

void Drafter::all_directions(const Token&) { draft_.all_directions.push_back(spec_.rules.size() - 1); }

void Drafter::on_paths(const Token& step) {
  using enum WordRule::Step;
  constexpr std::array kByKeyword{adjacent, adjacent, knight, linked};
  spec_.rules.back().kind = WordRule::Kind::paths;
  spec_.rules.back().king = kSteps[step.choice] == "king";
  spec_.rules.back().step = kByKeyword[step.choice];
}

void Drafter::on_shapes(const Token&) { spec_.rules.back().kind = WordRule::Kind::shapes; }

void Drafter::along(const Token&) {
  spec_.rules.back().kind = WordRule::Kind::along;
  list_cells_to([rule = spec_.rules.size() - 1](Spec & spec) -> auto& { return spec.rules[rule].track; });
}

void Drafter::route_flag(const Token& keyword) {
  const auto flag = kRouteFlagFields[keyword.choice];
  const std::string reason = objection(spec_.rules.back(), flag);
  require(reason.empty(), reason, keyword.position);
  spec_.rules.back().*flag = true;
}

void Drafter::alternative(const Token&) { spec_.rules.back().with.emplace_back(); }

void Drafter::route_test(const Token& keyword) {
  std::vector<std::vector<RouteTest>>& with = spec_.rules.back().with;
  list_cells_to([ rule = spec_.rules.size() - 1, alternative = with.size() - 1, test = with.back().size() ](
                    Spec & spec) -> auto& { return spec.rules[rule].with[alternative][test].cells; });
  with.back().push_back({static_cast<RouteTest::Kind>(keyword.choice),
                         std::exchange(negate_next_, false),
                         {},
                         keyword.position});
}

void Drafter::repeat(const Token& any_or_number) { spec_.repeat = {range_of(any_or_number).hi, statement_}; }

void Drafter::distinct(const Token& number) { spec_.distinct = {number_of(number), statement_}; }

void Drafter::crisscross(const Token&) { spec_.crisscross = statement_; }

void Drafter::goal(const Token& keyword) {
  spec_.objective = Objective{.maximize = fold_case(keyword.text) == kGoals[1], .position = statement_};
}

void Drafter::measure(const Token& keyword) {
  spec_.objective->measure = static_cast<Objective::Measure>(keyword.choice);
}

// Slots

void Drafter::shortest_slot(const Token& range) {
  const Range lengths = range_of(range);
  if (lengths.hi != Range::kAny)
    throw Error("'slots' sets the shortest length only, as in 'slots 3..'", range.position);
  spec_.shortest_slot = {lengths.lo, statement_};
}

void Drafter::slot_number(const Token& number) { slot_.number = number_of(number); }

void Drafter::slot_way(const Token& keyword) {
  slot_.down = keyword.choice != 0;
  slot_.slant = static_cast<SlotName::Slant>(slot_.down ? keyword.choice - 1 : 0);
}

void Drafter::slot_rule(const Token&) { spec_.slot_rules.push_back({.slot = slot_, .position = statement_}); }

void Drafter::slot_set(const Token&) { set_ = &*(spec_.slot_rules.back().set = WordSet{}); }

void Drafter::slot_empty(const Token&) { spec_.slot_rules.back().empty = true; }

// Counts, tiles and pieces

void Drafter::cover(const Token&) {
  draw_to(draft_.covers.emplace_back(DraftCover{.position = statement_}).drawing);
}

void Drafter::cover_everywhere(const Token& range) { draft_.covers.back().everywhere = range_of(range); }

void Drafter::cover_by(const Token& keyword) { draft_.covers.back().by_pieces = keyword.choice != 0; }

void Drafter::open_contains(const Token&) { draft_.contains.push_back({.position = statement_}); }

void Drafter::contains(const Token& text) {
  draft_.contains.back().entries.push_back({unquoted(text), text.position});
}

void Drafter::contains_in(const Token&) {
  const std::size_t rule = draft_.contains.back().rule.emplace(spec_.contains_in.size());
  list_cells_to([rule](Spec & spec) -> auto& { return spec.contains_in[rule].cells; });
  spec_.contains_in.push_back({.position = statement_});
}

void Drafter::open_tiles(const Token&) { spec_.tiles = TileBag{.position = statement_}; }

void Drafter::tile_text(const Token& quoted) { draft_.tiles.push_back({unquoted(quoted), quoted.position}); }

void Drafter::tile(const Token& letters) {
  draft_.tiles.push_back({unquoted(letters), letters.position, true});
}

void Drafter::tile_value(const Token& number) { draft_.tiles.back().value = number_of(number); }

void Drafter::tile_count(const Token& number) { draft_.tiles.back().count = number_of(number); }

void Drafter::tile_use(const Token& range) { spec_.tiles->use = range_of(range); }

void Drafter::piece(const Token& name) {
  spec_.pieces.push_back({.name = std::string(name.text), .position = statement_});
  draw_to(draft_.shapes.emplace_back());
}

void Drafter::piece_copies(const Token& range) { spec_.pieces.back().copies = range_of(range); }

void Drafter::piece_freedom(const Token& keyword) {
  spec_.pieces.back().freedom = static_cast<Piece::Freedom>(keyword.choice);
}

void Drafter::piece_count(const Token& range) { spec_.piece_count = {range_of(range), statement_}; }

}  // namespace wordcover::syntax
