#include "sheet.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

#include "rules_text.hpp"
#include "wordcover/puzzle.hpp"

namespace wordcover::draw {
namespace {

constexpr std::size_t kMostListedWords = 10'000;
constexpr std::size_t kMostAlphabetLetters = 90;
constexpr std::uint32_t kMostAnswerRows = 60;
constexpr std::uint32_t kMostAnswerBoxes = 255;
constexpr std::uint32_t kDefaultShade = 0xdcdfe4;

std::string note_of(const Spec& spec, std::string_view key) {
  for (const Note& note : spec.notes) {
    if (note.key == key) return note.text;
  }
  return {};
}

std::string title_of(const Spec& spec) {
  if (!spec.title.empty()) return spec.title;
  std::string kind = note_of(spec, "kind");
  if (kind.empty()) return spec.clues.empty() ? "Puzzle" : "Crossword";
  return kind == "word-search" ? "Word search" : capitalised(kind);
}

std::string credit_of(const Spec& spec) {
  const std::string copyright = note_of(spec, "copyright");
  return spec.author + (spec.author.empty() || copyright.empty() ? "" : " · ") + copyright;
}

// The set draws only on words that the spec writes out. `accepted` is the generators' name for the words
// that a solver might think of, which would give the answer away.
bool is_written_out(const Spec& spec, const WordSet& set, std::set<std::string>& seen) {
  switch (set.kind) {
    case WordSet::Kind::list:
      return true;
    case WordSet::Kind::file:
      return false;
    case WordSet::Kind::name:
      if (!seen.insert(set.text).second) return true;
      return set.text != "accepted" && named_set(spec, set.text) != nullptr &&
             is_written_out(spec, *named_set(spec, set.text), seen);
    case WordSet::Kind::group:
      break;
  }
  return std::all_of(set.terms.begin(), set.terms.end(), [&](const WordSet& term) {
    return term.subtracted || is_written_out(spec, term, seen);
  });
}

bool is_listed(const Spec& spec, const WordRule& rule) {
  std::set<std::string> seen;
  return rule.all || is_written_out(spec, rule.set, seen);
}

WordPanel word_panel(const WordList& words, std::string heading) {
  // Plain words look best in the grid's capitals; a list with anything else is shown as it was typed.
  bool plain = true;
  for (std::uint32_t word = 0; word < words.size(); ++word) {
    plain =
        plain && words.spelling(word).find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
  }
  std::map<std::size_t, std::vector<ShownWord>> by_length;
  for (std::uint32_t word = 0; word < words.size(); ++word) {
    ShownWord shown{plain ? words.text(word) : words.spelling(word)};
    for (const Letter letter : words.letters(word)) shown.letters.push_back(words.alphabet()[letter]);
    by_length[words.letters(word).size()].push_back(std::move(shown));
  }
  WordPanel panel{std::move(heading)};
  for (auto& [length, group] : by_length) panel.groups.push_back({length, std::move(group)});
  return panel;
}

void add_words(const Puzzle& puzzle, Sheet& sheet) {
  const Spec& spec = sheet.spec;
  std::vector<WordList> shown;
  for (const WordRule& rule : spec.rules) {
    const Range length = length_of(spec, rule.set);
    if (!rule.all && rule.count.lo == rule.count.hi && length.lo == length.hi &&
        rule.count.lo <= kMostAnswerRows && length.lo <= kMostAnswerBoxes) {
      sheet.hidden_lengths.insert(sheet.hidden_lengths.end(), rule.count.lo, length.lo);
    }
    if (!is_listed(spec, rule)) continue;
    WordList words = puzzle.words(rule.set);
    if (words.size() > kMostListedWords) {
      throw Error("a list of " + std::to_string(words.size()) + " words is too long to draw; the limit is " +
                      std::to_string(kMostListedWords),
                  rule.position);
    }
    for (const WordList& earlier : shown) words = words - earlier;
    if (!words.empty()) sheet.lists.push_back(word_panel(words, rule.all ? "Words" : "Words to choose from"));
    shown.push_back(words);
  }
  if (sheet.lists.size() == 1) sheet.lists.front().heading.clear();
  std::sort(sheet.hidden_lengths.rbegin(), sheet.hidden_lengths.rend());
}

Letters wheel_of(const Spec& spec) {
  if (spec.rules.size() != 1) return {};
  for (const WordTest& test : tests_of(spec, spec.rules.front().set)) {
    if (test.kind != WordTest::Kind::within || test.negated) continue;
    Letters letters = language_of(spec).letters(test.text);
    // The generator shuffles them; a person tends to write the longest answer.
    if (note_of(spec, "kind") != "wheel") std::sort(letters.begin(), letters.end());
    return letters;
  }
  return {};
}

Letters alphabet_of(const Puzzle& puzzle, const Sheet& sheet) {
  std::set<std::string> letters(sheet.wheel.begin(), sheet.wheel.end());
  if (letters.empty()) {
    for (const WordRule& rule : sheet.spec.rules) {
      const WordList words = puzzle.words(rule.set);
      letters.insert(words.alphabet().begin(), words.alphabet().end());
    }
  }
  for (const Square& square : sheet.spec.grid->squares)
    letters.insert(square.given.begin(), square.given.end());
  return letters.size() <= kMostAlphabetLetters ? Letters(letters.begin(), letters.end()) : Letters{};
}

// A count that is the same in every cell is in the rules instead, unless a solver has to tick it off.
std::string count_at(const std::optional<CoverRule>& cover, int index) {
  if (!cover) return {};
  const Range range = cover->at(index);
  const bool worth_showing =
      cover->ranges.size() > 1 ? range != Range{} : range.lo == range.hi && range.lo > 1;
  return worth_showing ? short_range(range) : "";
}

void apply_mark(const Mark& mark, const Square& square, ShownCell& cell) {
  if (mark.key == "circle") cell.circled = true;
  if (mark.key == "number") cell.number = mark.text;
  if (mark.key == "shown") cell.letter = joined(square.given);
  if (mark.key == "omitted" && square.block) cell.kind = ShownCell::Kind::outside;
  if (mark.key == "shade") {
    std::uint32_t shade = kDefaultShade;
    if (mark.text.size() == 6) std::from_chars(mark.text.data(), mark.text.data() + 6, shade, 16);
    // Half as dark, if need be, so that a pencil shows on it.
    cell.shade = (shade & 0x8000) != 0 ? shade : (shade >> 1 | 0x808080);
  }
}

void find_holes(const Grid& grid, std::vector<ShownCell>& cells) {
  std::vector<Cell> edge;
  for (int index = 0; index < static_cast<int>(cells.size()); ++index) {
    if (cells[index].kind != ShownCell::Kind::outside) continue;
    cells[index].kind = ShownCell::Kind::hole;
    const Cell cell = grid.cell(index);
    if (cell.row == 0 || cell.column == 0 || cell.row + 1 == grid.rows || cell.column + 1 == grid.columns)
      edge.push_back(cell);
  }
  while (!edge.empty()) {
    const auto [row, column] = edge.back();
    edge.pop_back();
    if (row < 0 || column < 0 || row == grid.rows || column == grid.columns) continue;
    ShownCell::Kind& kind = cells[grid.index({row, column})].kind;
    if (kind != ShownCell::Kind::hole) continue;
    kind = ShownCell::Kind::outside;
    edge.insert(edge.end(), {{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}});
  }
}

// A crossword's blocks are black. Those of a free-form grid or of a shaped board are not drawn.
bool has_black_blocks(const Sheet& sheet) {
  const std::vector<Square>& squares = sheet.spec.grid->squares;
  const std::size_t blocks =
      std::count_if(squares.begin(), squares.end(), [](const Square& s) { return s.block; });
  return fills_slots(sheet.spec) && sheet.wheel.empty() && note_of(sheet.spec, "kind") != "crisscross" &&
         blocks * 100 <= squares.size() * 45;
}

void add_board(Sheet& sheet) {
  const Spec& spec = sheet.spec;
  const Grid& grid = *spec.grid;
  const auto all_squares = [&](auto test) {
    return std::all_of(grid.squares.begin(), grid.squares.end(), test);
  };
  const bool lettered =
      all_squares([](const Square& square) { return square.block || !square.given.empty(); });
  if (lettered && !spec.rules.empty() && !fills_slots(spec) && spec.pieces.empty() && !spec.crisscross) {
    const bool paths = std::any_of(spec.rules.begin(), spec.rules.end(),
                                   [](const WordRule& rule) { return rule.kind == WordRule::Kind::paths; });
    sheet.look = paths || spec.cover_by_words ? Look::tiles : Look::bare;
  }
  sheet.hides_givens = lettered && fills_slots(spec) && !spec.clues.empty();

  const ShownCell::Kind block = has_black_blocks(sheet) ? ShownCell::Kind::block : ShownCell::Kind::outside;
  for (const Square& square : grid.squares) {
    const int index = static_cast<int>(sheet.cells.size());
    ShownCell& cell = sheet.cells.emplace_back();
    if (square.block) {
      cell.kind = block;
      continue;
    }
    if (!sheet.hides_givens) cell.letter = joined(square.given);
    if (square.label) cell.number = std::to_string(*square.label);
    cell.choices = joined(square.choices);
    cell.word_count = count_at(spec.cover_by_words, index);
    cell.piece_count = count_at(spec.cover_by_pieces, index);
  }
  if (sheet.look == Look::ruled) find_holes(grid, sheet.cells);
  if (fills_slots(spec) && all_squares([](const Square& square) { return !square.label; })) {
    for (const Slot& slot : slots_of(spec))
      sheet.cells[grid.index(slot.cells.front())].number = std::to_string(slot.name.number);
  }
  for (const Mark& mark : spec.marks)
    apply_mark(mark, grid.at(mark.cell), sheet.cells[grid.index(mark.cell)]);
}

}  // namespace

Sheet make_sheet(const Puzzle& puzzle, const std::optional<Solution>& answer) {
  Sheet sheet{puzzle.spec(), answer};
  const Spec& spec = sheet.spec;
  sheet.title = title_of(spec);
  sheet.difficulty = capitalised(note_of(spec, "difficulty"));
  sheet.credit = credit_of(spec);
  sheet.mirrored = language_of(spec).right_to_left();
  sheet.wheel = wheel_of(spec);
  add_words(puzzle, sheet);
  if (spec.grid) {
    add_board(sheet);
    if (sheet.look == Look::ruled) sheet.alphabet = alphabet_of(puzzle, sheet);
  }
  sheet.rules = note_of(spec, "rules");
  if (sheet.rules.empty()) sheet.rules = rules_text(sheet);
  return sheet;
}

std::vector<ShownClue> clues_of(const Sheet& sheet, bool down) {
  std::map<SlotName, std::string> texts;
  for (const Clue& clue : sheet.spec.clues) texts[clue.slot] = clue.text;
  std::vector<ShownClue> clues;
  if (texts.empty()) return clues;
  for (const Slot& slot : slots_of(sheet.spec)) {
    if (slot.name.down != down || !texts.contains(slot.name)) continue;
    const int first = sheet.spec.grid->index(slot.cells.front());
    const std::string& shown = sheet.cells[first].number;
    const bool numbered = !shown.empty() && !sheet.spec.grid->squares[first].label;
    clues.push_back({numbered ? shown : std::to_string(slot.name.number), texts[slot.name], slot.cells});
  }
  return clues;
}

bool fills_slots(const Spec& spec) {
  return std::any_of(spec.rules.begin(), spec.rules.end(), [](const WordRule& rule) {
    return rule.kind == WordRule::Kind::fill || rule.kind == WordRule::Kind::slots;
  });
}

std::string short_range(Range range) {
  const std::string lo = std::to_string(range.lo);
  return range.lo == range.hi ? lo : range.hi == Range::kAny ? lo + '+' : lo + "–" + std::to_string(range.hi);
}

}  // namespace wordcover::draw
