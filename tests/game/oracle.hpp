// What is true of a game, by the list of all its puzzle's solutions.
#pragma once

#include <algorithm>
#include <optional>

#include "../compile/random_spec.hpp"
#include "samples.hpp"
#include "wordcover/internal/random.hpp"

namespace wordcover::game_test {

using Moves = std::vector<Move>;

inline Moves whole_moves(const Solution& solution) {
  Moves moves;
  for (const UsedPiece& piece : solution.pieces)
    moves.push_back(Move::place(piece.name, piece.cells, piece.letters));
  for (const UsedWord& word : solution.words)
    moves.push_back(word.cells.empty() ? Move::spell(word.word, word.tiles)
                                       : Move::trace(word.cells, word.word));
  return moves;
}

inline bool is_instance(const Move& part, const Move& move) {
  const bool palindrome = std::equal(move.text.begin(), move.text.end(), move.text.rbegin());
  const bool reversed =
      std::equal(part.cells.begin(), part.cells.end(), move.cells.rbegin(), move.cells.rend());
  if (part.kind != move.kind || part.text != move.text ||
      (part.cells != move.cells && !(palindrome && reversed)))
    return false;
  return move.kind == Move::Kind::word || move.letters.empty() || part.letters == move.letters;
}

inline bool has_all(const Solution& solution, Moves moves) {
  // A spelling that leaves its tiles open takes what the others leave.
  std::stable_partition(moves.begin(), moves.end(), [](const Move& move) { return !move.letters.empty(); });
  Moves parts = whole_moves(solution);
  for (const Move& move : moves) {
    if (move.kind == Move::Kind::letter) {
      if (solution.grid[move.cells[0].row][move.cells[0].column] != move.text) return false;
      continue;
    }
    const auto part =
        std::find_if(parts.begin(), parts.end(), [&](const Move& one) { return is_instance(one, move); });
    if (part == parts.end()) return false;
    parts.erase(part);
  }
  return true;
}

class Oracle {
 public:
  explicit Oracle(const Puzzle& puzzle) : solutions(puzzle.solve(UINT64_MAX).solutions) {
    for (const Solution& solution : solutions) {
      for (const Move& move : whole_moves(solution)) {
        pool_.push_back(move);
        if (move.kind == Move::Kind::spelling) pool_.push_back(Move::spell(move.text));
        for (const Cell cell : move.cells)
          if (const std::string& letter = solution.grid[cell.row][cell.column];
              !letter.empty() && puzzle.spec().grid->at(cell).given.empty())
            pool_.push_back(Move::write(cell, letter));
      }
    }
  }

  [[nodiscard]] std::size_t count_with(const Moves& moves) const {
    return std::count_if(solutions.begin(), solutions.end(),
                         [&](const Solution& solution) { return has_all(solution, moves); });
  }

  [[nodiscard]] bool has_moves() const { return !pool_.empty(); }

  /// A move of some solution, at times with the text of another.
  [[nodiscard]] Move any_move(Random& random) const {
    Move move = random.pick(pool_);
    const Move& other = random.pick(pool_);
    if (random.percent(30) && other.kind == move.kind && move.kind != Move::Kind::piece)
      move = {move.kind, other.text, move.cells};
    return move;
  }

  const std::vector<Solution> solutions;

 private:
  Moves pool_;
};

inline Moves with(Moves moves, Move last) {
  moves.push_back(std::move(last));
  return moves;
}

/// Every other one has statements of version 2. None unless it has solutions, and few enough to list.
inline std::optional<Puzzle> random_puzzle(std::uint64_t seed) {
  const Puzzle puzzle(seed % 2 == 0 ? testing::random_spec(seed) : testing::random_spec_2(seed));
  const Answers answers = puzzle.solve(200, {.budget = {2'000'000}});
  if (answers.outcome != Outcome::finished || answers.solutions.empty()) return std::nullopt;
  return puzzle;
}

}  // namespace wordcover::game_test
