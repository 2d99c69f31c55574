#include "sheet/sheet.hpp"

#include <algorithm>
#include <array>

#include "sheet/steps.hpp"
#include "wordcover/game.hpp"
#include "wordcover/internal/messages.hpp"
#include "wordcover/internal/unicode.hpp"

namespace wordcover::draw {
namespace {

void add_heading(const Puzzle& puzzle, const Display& display, Sheet& sheet) {
  const Spec& spec = sheet.spec;
  sheet.kind = note_of(spec, "kind");
  if (sheet.kind.empty()) sheet.kind = sheet.setter.lists.empty() ? "puzzle" : "crossword";
  sheet.title = spec.title.empty() ? sheet.kind_name() : spec.title;

  constexpr std::array<std::string_view, 3> kLevels{"easy", "medium", "hard"};
  const std::string difficulty(note_of(spec, "difficulty"));
  const auto level = std::find(kLevels.begin(), kLevels.end(), fold_case(difficulty)) - kLevels.begin();
  sheet.level = level < std::ssize(kLevels) ? static_cast<int>(level) + 1 : 0;
  sheet.difficulty =
      with_capital(sheet.say("print.difficulty", {{"level", fold_case(difficulty)}, {"name", difficulty}}));

  const std::string copyright(note_of(spec, "copyright"));
  sheet.credit = spec.author + (spec.author.empty() || copyright.empty() ? "" : " · ") + copyright;

  // A crossword file's rules are its setter's, which may be anything.
  const bool by_setter = !display.givens && note_of(spec, "rules").empty() &&
                         (!sheet.setter.instructions.empty() || !sheet.setter.lists.empty());
  sheet.worded_by_setter = !note_of(spec, "rules").empty() || !sheet.setter.instructions.empty();
  if (!by_setter) sheet.instructions.emplace_back(rules_text(puzzle));
  if (by_setter && sheet.setter.instructions.empty())
    sheet.instructions.emplace_back(sheet.say("rules.clues"));
  sheet.instructions.insert(sheet.instructions.end(), sheet.setter.instructions.begin(),
                            sheet.setter.instructions.end());
}

void complete_clues(Sheet& sheet) {
  for (ClueList& list : sheet.setter.lists) {
    if (list.heading.empty() && list.direction) list.heading = sheet.heading(*list.direction);
    for (ListedClue& clue : list.clues)
      if (!clue.part_of.empty()) clue.text = sheet.say("print.see-clue", {{"label", clue.part_of}});
  }
}

}  // namespace

std::string Sheet::kind_name() const {
  std::string keyword = kind;
  std::replace(keyword.begin(), keyword.end(), '-', '_');
  return with_capital(say("print.title", {{"kind", keyword}, {"name", kind}}));
}

std::string Sheet::heading(Direction direction) const {
  const Direction seen = mirrored ? wordcover::mirrored(direction) : direction;
  return say("print.direction", {{"direction", seen == Direction::down        ? "down"
                                               : seen == Direction::downright ? "downright"
                                               : seen == Direction::downleft  ? "downleft"
                                                                              : "across"}});
}

const ShownCell& Sheet::shown(Cell square, Part part) const {
  static const ShownCell kBlank;
  return hides_layout(part) ? kBlank : cells[board.index(square)];
}

const std::string& Sheet::letter(Cell cell, Part part) const {
  return part == Part::puzzle ? shown(cell, part).letter : answer->grid[cell.row][cell.column];
}

Sheet make_sheet(const Puzzle& puzzle, const std::optional<Solution>& answer) {
  Sheet sheet{puzzle.spec(), Board(puzzle.spec()), puzzle.catalogue()};
  const Spec& spec = sheet.spec;
  const Display display = display_of(spec);
  sheet.mirrored = language_of(spec).right_to_left();
  sheet.straight = !any_rule(
      spec, [](const WordRule& rule) { return takes_routes(rule) && rule.kind != WordRule::Kind::lines; });
  sheet.chained = any_rule(spec, [](const WordRule& rule) { return rule.chained; });
  sheet.wheel = display.wheel;
  sheet.setter = setter_text_of(spec);
  complete_clues(sheet);
  if (spec.grid) {
    add_cells(display, sheet);
    sheet.features = features_of(puzzle, sheet.board);
    if (!sheet.lettered) sheet.alphabet = alphabet_of(puzzle, sheet);
  }
  add_words(puzzle, display, sheet);
  add_heading(puzzle, display, sheet);
  add_answer(answer, sheet);
  return sheet;
}

std::string short_range(Range range) {
  const std::string lo = std::to_string(range.lo);
  return range.lo == range.hi ? lo : range.hi == Range::kAny ? lo + '+' : lo + "–" + std::to_string(range.hi);
}

}  // namespace wordcover::draw
