#include "generate/layout.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace wordcover::generate {

std::vector<Cell> cells_of(Size size) {
  std::vector<Cell> cells;
  for (int row = 0; row < size.rows; ++row)
    for (int column = 0; column < size.columns; ++column) cells.push_back({row, column});
  return cells;
}

std::vector<Cell> line_of(Cell start, Cell step, int length) {
  std::vector<Cell> cells(length);
  for (int i = 0; i < length; ++i) cells[i] = moved(start, step, i);
  return cells;
}

void write(const Laid& laid, LetterPlane& letters) {
  for (std::size_t i = 0; i < laid.cells.size(); ++i) letters[laid.cells[i]] = laid.word.letters[i];
}

LetterPlane letters_of(Size size, const std::vector<Laid>& words) {
  LetterPlane letters(size, kNoLetter);
  for (const Laid& laid : words) write(laid, letters);
  return letters;
}

Candidate candidate_on(const LetterPlane& letters, const std::vector<Laid>& words, Shown shown,
                       const WordPool& pool) {
  Candidate candidate;
  Grid& grid = candidate.spec.grid.emplace(Grid{letters.size().rows, letters.size().columns});
  candidate.answer.grid.resize(grid.rows);
  for (const Cell cell : cells_of(letters.size())) {
    Square& square = grid.squares.emplace_back(Square{.block = letters[cell] == kNoLetter});
    const std::string letter = square.block ? "#" : pool.alphabet()[letters[cell]];
    if (!square.block && shown == Shown::letters) square.given = {letter};
    candidate.answer.grid[cell.row].push_back(letter);
  }
  for (const Laid& laid : words)
    candidate.answer.words.push_back(
        {.word = laid.word.text, .cells = laid.cells, .spelling = laid.word.spelling});
  return candidate;
}

WordSet accepted_set(std::vector<WordTest> tests) { return {.text = kAccepted, .tests = std::move(tests)}; }

WordRule listed(WordRule rule, const Solution& answer) {
  std::map<std::string, std::string> spellings;
  for (const UsedWord& word : answer.words)
    spellings[word.word] = word.spelling.empty() ? word.word : word.spelling;
  rule.all = true;
  rule.set = {.kind = WordSet::Kind::list, .text = ""};
  for (const auto& entry : spellings) rule.set.words.push_back({entry.second});
  return rule;
}

std::vector<WordRule> by_length(WordRule rule, const std::vector<Laid>& words) {
  std::map<std::uint32_t, std::uint32_t, std::greater<>> counts;
  for (const Laid& laid : words) ++counts[laid.word.length()];
  std::vector<WordRule> rules;
  for (const auto& [length, count] : counts) {
    rule.set = accepted_set({{.kind = WordTest::Kind::length, .range = {length, length}}});
    rule.count = {count, count};
    rules.push_back(rule);
  }
  return rules;
}

namespace {

void mark_starts(Candidate& candidate) {
  std::set<Cell> different;
  for (const UsedWord& word : candidate.answer.words) different.insert(word.cells.front());
  const std::vector<Cell> starts(different.begin(), different.end());
  Spec& spec = candidate.spec;
  spec.regions.push_back({"starts", starts});
  for (const Cell cell : starts) spec.marks.push_back({"circle", cell});
  for (WordRule& rule : spec.rules) {
    if (rule.with.empty()) rule.with.emplace_back();
    for (std::vector<RouteTest>& tests : rule.with)
      tests.push_back({.kind = RouteTest::Kind::from, .cells = starts});
  }
}

}  // namespace

void give_way_in(Candidate& candidate, Difficulty level) {
  if (level == Difficulty::easy) mark_starts(candidate);
  if (level != Difficulty::medium) return;
  candidate.vary = [plain = candidate](Attempt&) {
    Candidate marked = plain;
    mark_starts(marked);
    return std::optional(std::move(marked));
  };
}

bool gives_a_word_away(const Solution& answer, const std::vector<Cell>& given) {
  const auto is_given = [&](Cell cell) { return std::find(given.begin(), given.end(), cell) != given.end(); };
  return std::any_of(answer.words.begin(), answer.words.end(), [&](const UsedWord& word) {
    return 2 * std::count_if(word.cells.begin(), word.cells.end(), is_given) > std::ssize(word.cells);
  });
}

std::vector<Cell> first_cells(const Solution& answer, std::size_t count) {
  std::vector<UsedWord> words = answer.words;
  std::stable_sort(words.begin(), words.end(),
                   [](const UsedWord& a, const UsedWord& b) { return a.cells.size() > b.cells.size(); });
  std::vector<Cell> cells;
  for (const UsedWord& word : words) {
    if (cells.size() == count) break;
    if (std::find(cells.begin(), cells.end(), word.cells.front()) != cells.end()) continue;
    cells.push_back(word.cells.front());
    if (gives_a_word_away(answer, cells)) cells.pop_back();
  }
  return cells;
}

void hide(Spec& spec, Showing::Subject subject) { spec.showings.push_back({subject, false}); }

}  // namespace wordcover::generate
