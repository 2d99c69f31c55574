#include "sheet/sheet.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <set>

#include "wordcover/game.hpp"
#include "wordcover/internal/messages.hpp"
#include "wordcover/internal/unicode.hpp"

namespace wordcover::draw {
namespace {

using CellKind = ShownCell::Kind;

constexpr std::size_t kMostListedWords = 10'000;
constexpr std::size_t kMostAlphabetLetters = 90;
constexpr std::uint32_t kMostAnswerRows = 60;
constexpr std::uint32_t kMostAnswerBoxes = 255;
constexpr std::uint32_t kDefaultShade = 0xdcdfe4;

template <class Test>
bool any_rule(const Spec& spec, Test test) {
  return std::any_of(spec.rules.begin(), spec.rules.end(), test);
}

void add_heading(const Puzzle& puzzle, const Display& display, Sheet& sheet) {
  const Spec& spec = sheet.spec;
  std::string kind(note_of(spec, "kind"));
  if (kind.empty()) kind = sheet.setter.lists.empty() ? "puzzle" : "crossword";
  std::string keyword = kind;
  std::replace(keyword.begin(), keyword.end(), '-', '_');
  sheet.title = spec.title;
  if (sheet.title.empty())
    sheet.title = with_capital(sheet.say("print.title", {{"kind", keyword}, {"name", kind}}));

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

/// "A, B · " if only those tracks take the set's words.
std::string tracks_with(const WordSet& set, const Sheet& sheet) {
  if (!any_rule(sheet.spec, [&](const WordRule& rule) { return rule.set != set; })) return {};
  std::vector<std::string> names;
  for (const Track& track : sheet.features.tracks) {
    const auto takes_them = [&](const WordRule& rule) {
      return rule.set == set && rule.track == track.cells;
    };
    if (!track.name.empty() && any_rule(sheet.spec, takes_them)) names.push_back(track.name);
  }
  return names.empty() ? "" : joined(names, ", ") + " · ";
}

void add_list(const WordList& words, const std::string& tracks, const std::string& use, Sheet& sheet) {
  // Plain words look best in the grid's capitals; a list with anything else is shown as it was typed.
  bool plain = true;
  for (std::uint32_t word = 0; word < words.size() && plain; ++word)
    plain = words.spelling(word).find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
  std::map<std::size_t, std::vector<ShownWord>> by_length;
  for (std::uint32_t word = 0; word < words.size(); ++word) {
    ShownWord shown{plain ? words.text(word) : words.spelling(word)};
    for (const Letter letter : words.letters(word)) shown.letters.push_back(words.alphabet()[letter]);
    by_length[words.letters(word).size()].push_back(std::move(shown));
  }
  for (auto& [length, group] : by_length)
    sheet.lists.push_back(
        {tracks + sheet.say("print.list", {{"use", use}, {"length", length}}), std::move(group)});
}

void add_words(const Puzzle& puzzle, const Display& display, Sheet& sheet) {
  const Spec& spec = sheet.spec;
  struct List {
    WordList words;
    bool all = false;
    std::string tracks;
  };
  std::vector<List> lists;
  for (std::size_t i = 0; i < spec.rules.size(); ++i) {
    const WordRule& rule = spec.rules[i];
    const Range length = lengths_of(spec, rule);
    const bool has_boxes = fills_slots(spec) || rule.kind == WordRule::Kind::along;
    if (!has_boxes && !rule.all && rule.count.lo == rule.count.hi && length.lo == length.hi &&
        rule.count.lo <= kMostAnswerRows && length.lo <= kMostAnswerBoxes) {
      sheet.hidden_lengths.insert(sheet.hidden_lengths.end(), rule.count.lo, length.lo);
    }
    if (!display.lists[i]) continue;
    WordList words = puzzle.words(rule.set);
    if (words.size() > kMostListedWords) {
      throw Error("a list of " + std::to_string(words.size()) + " words is too long to draw; the limit is " +
                      std::to_string(kMostListedWords),
                  rule.position);
    }
    const std::string tracks = rule.track.empty() ? "" : tracks_with(rule.set, sheet);
    for (const List& earlier : lists)
      if (earlier.tracks == tracks) words = words - earlier.words;
    if (!words.empty()) lists.push_back({words, rule.all, tracks});
  }
  for (const List& list : lists) {
    const bool needs_no_name = lists.size() == 1 || !list.tracks.empty();
    add_list(list.words, list.tracks, needs_no_name ? "only" : list.all ? "all" : "some", sheet);
  }
  std::sort(sheet.hidden_lengths.rbegin(), sheet.hidden_lengths.rend());
}

Letters alphabet_of(const Puzzle& puzzle, const Sheet& sheet) {
  std::set<std::string> letters(sheet.wheel.begin(), sheet.wheel.end());
  if (letters.empty()) {
    for (const WordRule& rule : sheet.spec.rules) {
      const WordList words = puzzle.words(rule.set);
      letters.insert(words.alphabet().begin(), words.alphabet().end());
    }
  }
  const std::vector<std::string> written = written_answers(sheet.spec);
  const Language language = language_of(sheet.spec);
  for (const Cell cell : sheet.board.cells()) {
    const std::string& answer = written[sheet.board.index(cell)];
    const Letters& given = sheet.spec.grid->at(cell).given;
    if (!answer.empty() && language.letters(answer).empty()) {
      letters.insert(answer);
    } else {
      letters.insert(given.begin(), given.end());
    }
  }
  return letters.size() <= kMostAlphabetLetters ? alphabetical({letters.begin(), letters.end()}, language)
                                                : Letters{};
}

// A count that is the same in every cell is in the rules instead, unless a solver has to tick it off.
std::string count_at(const std::optional<CoverRule>& cover, int index) {
  if (!cover) return {};
  const Range range = cover->at(index);
  const bool worth_showing =
      cover->ranges.size() > 1 ? range != Range{} : range.lo == range.hi && range.lo > 1;
  return worth_showing ? short_range(range) : "";
}

// Lightened, if need be, so that print and pencil show on it.
std::uint32_t shade_of(std::string_view text) {
  std::uint32_t shade = kDefaultShade;
  if (text.starts_with('#')) text.remove_prefix(1);
  if (text.size() == 6 && text.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos)
    std::from_chars(text.data(), text.data() + text.size(), shade, 16);
  return (shade & 0x8000) != 0 ? shade : (shade >> 1 | 0x808080);
}

void apply_marks(const std::vector<std::string>& written, Sheet& sheet) {
  for (const Mark& mark : sheet.spec.marks) {
    ShownCell& cell = sheet.cells[sheet.board.index(mark.cell)];
    if (mark.key == "circle") cell.circled = true;
    if (mark.key == "number") cell.number = mark.text;
    if (mark.key == "shown") cell.letter = written[sheet.board.index(mark.cell)];
    if (mark.key == "omitted" && !sheet.board.has(mark.cell)) cell.kind = CellKind::outside;
    if (mark.key == "shade") cell.shade = shade_of(mark.text);
  }
  for (const Cell cell : sheet.setter.shaped) sheet.cells[sheet.board.index(cell)].circled = true;
}

void find_holes(Sheet& sheet) {
  const Board& board = sheet.board;
  std::vector<Cell> outside;
  for (int index = 0; index < board.size(); ++index) {
    if (sheet.cells[index].kind != CellKind::outside) continue;
    sheet.cells[index].kind = CellKind::hole;
    const Cell square = board.cell(index);
    for (const Direction side : board.sides())
      if (!board.beyond(square, side) || board.crosses_seam(square, side)) outside.push_back(square);
  }
  while (!outside.empty()) {
    const Cell square = outside.back();
    outside.pop_back();
    CellKind& kind = sheet.cells[board.index(square)].kind;
    if (kind != CellKind::hole) continue;
    kind = CellKind::outside;
    for (const Direction side : board.sides()) outside.push_back(board.beyond(square, side).value_or(square));
  }
  // A crossword of hexagons gets its shape from blocks round the edge, and those within are a crossword's.
  if (!board.is_hex() || !fills_slots(sheet.spec)) return;
  for (ShownCell& cell : sheet.cells)
    if (cell.kind == CellKind::hole) cell.kind = CellKind::block;
}

Look look_of(const Sheet& sheet) {
  const Spec& spec = sheet.spec;
  if (!spec.links.empty() && !fills_slots(spec) && spec.pieces.empty()) return Look::discs;
  if (!sheet.lettered) return Look::ruled;
  return sheet.straight && !spec.cover_by_words ? Look::bare : Look::tiles;
}

void add_cells(const Display& display, Sheet& sheet) {
  const Spec& spec = sheet.spec;
  const std::vector<std::string> written = written_answers(spec);
  sheet.lettered = !spec.rules.empty() && !fills_slots(spec) && spec.pieces.empty() && !spec.crisscross;
  for (int index = 0; index < sheet.board.size(); ++index) {
    const Square& square = spec.grid->squares[index];
    ShownCell& cell = sheet.cells.emplace_back();
    if (square.block) {
      cell.kind = display.black_blocks ? CellKind::block : CellKind::outside;
      continue;
    }
    if (display.givens) cell.letter = written[index];
    sheet.lettered &= !cell.letter.empty();
    if (square.label) cell.number = std::to_string(*square.label);
    cell.choices = joined(square.choices);
    cell.word_count = count_at(spec.cover_by_words, index);
    cell.piece_count = count_at(spec.cover_by_pieces, index);
  }
  sheet.look = look_of(sheet);
  if (sheet.look == Look::ruled) find_holes(sheet);
  if (display.numbers) {
    for (const Slot& slot : sheet.board.slots())
      sheet.cells[sheet.board.index(slot.cells.front())].number = std::to_string(slot.name.number);
  }
  apply_marks(written, sheet);
}

std::optional<Solution> own_answer(const Sheet& sheet) {
  const std::vector<std::string> written = written_answers(sheet.spec);
  Solution answer;
  answer.grid.resize(sheet.board.rows());
  bool tells_more = false;
  for (int index = 0; index < sheet.board.size(); ++index) {
    const Cell square = sheet.board.cell(index);
    answer.grid[square.row].push_back(sheet.board.has(square) ? written[index] : "#");
    tells_more |= written[index] != sheet.cells[index].letter;
  }
  return tells_more ? std::optional(answer) : std::nullopt;
}

void add_routes(Sheet& sheet) {
  const Spec& spec = sheet.spec;
  if (!sheet.answer || spec.crisscross) return;
  std::set<const Slot*> filled;
  for (const UsedWord& word : sheet.answer->words) {
    if (word.cells.empty()) continue;
    const Slot* slot = word.rule == 0 && fills_slots(spec) ? sheet.board.slot_on(word.cells) : nullptr;
    if (slot != nullptr && filled.insert(slot).second) continue;
    const auto rule = word.rule > 0
                          ? spec.rules.begin() + word.rule - 1
                          : std::find_if(spec.rules.begin(), spec.rules.end(), [&](const WordRule& each) {
                              return takes_routes(each) && !is_sharing(each) &&
                                     !route_fault(sheet.board, each, word.cells, true);
                            });
    const WordRule::Kind kind = rule == spec.rules.end() ? WordRule::Kind::paths : rule->kind;
    if (kind == WordRule::Kind::along && !sheet.lettered) continue;
    sheet.routes.push_back({word.word, word.cells, kind == WordRule::Kind::shapes});
  }
  if (sheet.chained) return;
  std::stable_sort(sheet.routes.begin(), sheet.routes.end(),
                   [](const Route& a, const Route& b) { return a.cells.size() > b.cells.size(); });
}

// `note message "4,3"` has the lengths of its words. Its letters are the shaded ones that no word uses.
void add_message(Sheet& sheet) {
  std::set<Cell> used;
  for (const Route& route : sheet.routes) used.insert(route.cells.begin(), route.cells.end());
  std::vector<Cell> cells = sheet.board.cells();
  std::erase_if(cells,
                [&](Cell cell) { return used.contains(cell) || !sheet.shown(cell, Part::answer).shade; });
  std::string_view lengths = note_of(sheet.spec, "message");
  for (std::size_t taken = 0; !lengths.empty();) {
    std::size_t length = 0;
    const char* const end = std::from_chars(lengths.data(), lengths.data() + lengths.size(), length).ptr;
    if (length == 0 || length > cells.size() - taken) return sheet.message.clear();
    Letters& word = sheet.message.emplace_back();
    while (word.size() < length) word.push_back(sheet.letter(cells[taken++], Part::puzzle));
    lengths.remove_prefix(std::min<std::size_t>(end - lengths.data() + 1, lengths.size()));
  }
}

}  // namespace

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

bool holds_own_answer(const Spec& spec) {
  if (!spec.grid || !fills_slots(spec) || display_of(spec).givens || any_rule(spec, takes_routes))
    return false;
  const std::vector<std::string> written = written_answers(spec);
  const std::size_t answers = written.size() - std::count(written.begin(), written.end(), "");
  return answers == Board(spec).cells().size() || !setter_text_of(spec).lists.empty();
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
    sheet.features = features_of(spec, sheet.board, sheet.catalogue);
    if (!sheet.lettered) sheet.alphabet = alphabet_of(puzzle, sheet);
  }
  add_words(puzzle, display, sheet);
  add_heading(puzzle, display, sheet);
  sheet.answer = holds_own_answer(spec) ? own_answer(sheet) : answer;
  add_routes(sheet);
  add_message(sheet);
  return sheet;
}

std::string short_range(Range range) {
  const std::string lo = std::to_string(range.lo);
  return range.lo == range.hi ? lo : range.hi == Range::kAny ? lo + '+' : lo + "–" + std::to_string(range.hi);
}

}  // namespace wordcover::draw
