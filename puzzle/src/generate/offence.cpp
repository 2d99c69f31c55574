#include "generate/offence.hpp"

#include <algorithm>
#include <set>
#include <span>

namespace wordcover::generate {
namespace {

bool lies_on(std::span<const Cell> run, const std::vector<Cell>& cells) {
  return std::all_of(run.begin(), run.end(),
                     [&](Cell cell) { return std::find(cells.begin(), cells.end(), cell) != cells.end(); });
}

bool is_inside_an_answer(std::span<const Cell> run, const Solution& answer) {
  return std::any_of(answer.words.begin(), answer.words.end(), [&](const UsedWord& word) {
    const std::vector<Cell>& route = word.cells;
    return std::search(route.begin(), route.end(), run.begin(), run.end()) != route.end() ||
           std::search(route.begin(), route.end(), run.rbegin(), run.rend()) != route.end();
  });
}

/// Each whole line once, since a block list reads both ways.
std::vector<std::vector<Cell>> lines_of(const Board& board) {
  std::vector<std::vector<Cell>> lines;
  for (const Direction direction : board.directions()) {
    if (opposite(direction) < direction) continue;
    for (const Cell cell : board.cells())
      if (!board.next(cell, opposite(direction))) lines.push_back(board.line(cell, direction));
  }
  return lines;
}

}  // namespace

std::optional<Fault> find_offence(const Candidate& candidate, const WordPool& pool) {
  if (!candidate.spec.grid) return std::nullopt;
  const Solution& answer = candidate.answer;
  const std::vector<Square>& squares = candidate.spec.grid->squares;
  const bool is_printed = std::all_of(squares.begin(), squares.end(), [](const Square& square) {
    return square.block || !square.given.empty();
  });

  std::set<Cell> cells;
  for (const std::vector<Cell>& line : lines_of(Board(candidate.spec))) {
    std::vector<Letter> letters;
    letters.reserve(line.size());
    for (const Cell cell : line)
      letters.push_back(letter_in(pool.alphabet(), answer.grid[cell.row][cell.column]));
    for (std::size_t start = 0; start < line.size(); ++start) {
      const auto look_for = [&](const BlockList& list, bool innocent_in_an_answer) {
        const auto run = std::span(line).subspan(start, list.starts(std::span(letters).subspan(start)));
        if (lies_on(run, candidate.quoted) || (innocent_in_an_answer && is_inside_an_answer(run, answer)))
          return;
        cells.insert(run.begin(), run.end());
      };
      look_for(pool.banned(), pool.is_own());
      if (is_printed) look_for(pool.stems(), true);
    }
  }
  if (cells.empty()) return std::nullopt;

  Fault fault{.cells = {cells.begin(), cells.end()}, .offensive = true};
  for (std::size_t index = 0; index < answer.words.size(); ++index) {
    const std::vector<Cell>& route = answer.words[index].cells;
    if (std::any_of(route.begin(), route.end(), [&](Cell cell) { return cells.contains(cell); }))
      fault.words.push_back(index);
  }
  return fault;
}

}  // namespace wordcover::generate
