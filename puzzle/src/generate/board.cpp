#include "generate/board.hpp"

#include <map>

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

void write(const Laid& laid, Board& board) {
  for (std::size_t i = 0; i < laid.cells.size(); ++i) board[laid.cells[i]] = laid.word.letters[i];
}

Board board_of(Size size, const std::vector<Laid>& words) {
  Board board(size, kNoLetter);
  for (const Laid& laid : words) write(laid, board);
  return board;
}

Candidate candidate_on(const Board& board, const std::vector<Laid>& words, Shown shown,
                       const Vocabulary& vocabulary) {
  Candidate candidate;
  Grid& grid = candidate.spec.grid.emplace(Grid{board.size().rows, board.size().columns});
  candidate.answer.grid.resize(grid.rows);
  for (const Cell cell : cells_of(board.size())) {
    Square& square = grid.squares.emplace_back(Square{.block = board[cell] == kNoLetter});
    const std::string letter = square.block ? "#" : vocabulary.alphabet()[board[cell]];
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

}  // namespace wordcover::generate
