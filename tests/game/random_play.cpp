// Random games, judged against the list of all solutions.
#include <doctest/doctest.h>

#include <algorithm>

#include "samples.hpp"
#include "wordcover/internal/random.hpp"

using namespace wordcover;

namespace {

using Moves = std::vector<Move>;

Moves whole_moves(const Solution& solution) {
  Moves moves;
  for (const UsedPiece& piece : solution.pieces)
    moves.push_back(Move::place(piece.name, piece.cells, piece.letters));
  for (const UsedWord& word : solution.words)
    moves.push_back(word.cells.empty() ? Move::spell(word.word, word.tiles)
                                       : Move::trace(word.cells, word.word));
  return moves;
}

bool is_instance(const Move& part, const Move& move) {
  if (part.kind != move.kind || part.text != move.text || part.cells != move.cells) return false;
  return move.kind == Move::Kind::word || move.letters.empty() || part.letters == move.letters;
}

bool has_all(const Solution& solution, Moves moves) {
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

Moves with(Moves moves, Move last) {
  moves.push_back(std::move(last));
  return moves;
}

void judge_position(Game& game, const Oracle& oracle) {
  const Moves moves = game.moves();
  const std::size_t left = oracle.count_with(moves);
  Advice advice;
  do advice = game.hint({200});
  while (advice.outlook == Outlook::undecided);
  REQUIRE(advice.outlook == (left ? Outlook::possible : Outlook::impossible));
  CHECK(game.can_finish() == advice.outlook);
  if (!left) {
    CHECK_FALSE(game.solved());
    REQUIRE(advice.mistake);
    const auto mistake = moves.begin() + static_cast<std::ptrdiff_t>(*advice.mistake);
    CHECK(oracle.count_with({moves.begin(), mistake}) > 0);
    CHECK(oracle.count_with({moves.begin(), mistake + 1}) == 0);
    return;
  }
  REQUIRE(advice.hint.has_value() != game.solved());
  if (!advice.hint) return;
  CAPTURE(advice.hint->reason);
  CAPTURE(advice.hint->answer);
  CHECK(game.check(advice.hint->move).message == "");
  const std::size_t after = oracle.count_with(with(moves, advice.hint->move));
  CHECK(after > 0);
  // Where a spelling leaves its tiles open, a hint reasons from one way to read it.
  const bool open_tiles = std::any_of(moves.begin(), moves.end(), [](const Move& move) {
    return move.kind == Move::Kind::spelling && move.letters.empty();
  });
  if (advice.hint->technique != Technique::guess && !open_tiles) CHECK(after == left);
}

}  // namespace

TEST_CASE("rulings, outlooks, mistakes and hints agree with the list of all solutions") {
  for (const std::string_view text : samples::kAll) {
    CAPTURE(std::string(text));
    const Puzzle puzzle = samples::load(text);
    const Oracle oracle(puzzle);
    REQUIRE_FALSE(oracle.solutions.empty());
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
      CAPTURE(seed);
      Random random(seed);
      // Without a head start, every answer has to be searched for.
      Game game(puzzle, seed % 2 || puzzle.spec().objective ? Budget{} : Budget{0});
      for (int turn = 0; turn < 12; ++turn) {
        const Moves before = game.moves();
        const Move move = oracle.any_move(random);
        const Ruling ruling = game.play(move);
        const std::string save = game.save();
        CAPTURE(save);
        CAPTURE(move.text);
        CAPTURE(ruling.message);
        if (!ruling) {
          CHECK(game.moves() == before);
          CHECK(oracle.count_with(with(before, move)) == 0);
          continue;
        }
        judge_position(game, oracle);
        const Moves after = game.moves();
        game.restore(save);
        CHECK(game.moves() == after);
        if (random.percent(25)) {
          REQUIRE(game.undo());
          CHECK(game.moves() == before);
        } else if (random.percent(20)) {
          game.take_back(random.below(after.size()));
          judge_position(game, oracle);
        }
      }
    }
  }
}

TEST_CASE("any solution, played in any order, wins") {
  for (const std::string_view text : samples::kAll) {
    CAPTURE(std::string(text));
    const Puzzle puzzle = samples::load(text);
    Game game(puzzle);
    Random random(1);
    for (const Solution& solution : puzzle.solve(40).solutions) {
      CAPTURE(to_json(solution));
      Moves moves = whole_moves(solution);
      random.shuffle(moves);
      for (const Move& move : moves) REQUIRE(game.play(move).message == "");
      CHECK(game.solved());
      while (game.undo()) continue;
      CHECK_FALSE(game.solved());
    }
  }
}
