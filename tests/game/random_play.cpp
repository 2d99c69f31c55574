// Random games, judged against the list of all solutions.
#include <doctest/doctest.h>

#include <algorithm>

#include "oracle.hpp"

using namespace wordcover;
using namespace wordcover::game_test;

namespace {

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
  if (advice.hint->technique != Technique::guess) CHECK(after == left);
}

void play_at_random(const Puzzle& puzzle, const Oracle& oracle, std::uint64_t seed) {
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

}  // namespace

TEST_CASE("rulings, outlooks, mistakes and hints agree with the list of all solutions") {
  for (const std::string_view text : samples::kAll) {
    CAPTURE(std::string(text));
    const Puzzle puzzle = samples::load(text);
    const Oracle oracle(puzzle);
    REQUIRE_FALSE(oracle.solutions.empty());
    for (std::uint64_t seed = 0; seed < 8; ++seed) play_at_random(puzzle, oracle, seed);
  }
}

TEST_CASE("the same holds for random specs, and each of their solutions wins") {
  int played = 0;
  for (std::uint64_t seed = 0; seed < 1200; ++seed) {
    const std::optional<Puzzle> puzzle = random_puzzle(seed);
    if (!puzzle) continue;
    CAPTURE(to_text(puzzle->spec()));
    const Oracle oracle(*puzzle);
    if (!oracle.has_moves()) continue;
    ++played;
    play_at_random(*puzzle, oracle, seed);
    Game game(*puzzle);
    for (const Move& move : whole_moves(oracle.solutions.back())) REQUIRE(game.play(move).message == "");
    CHECK(game.solved());
  }
  CHECK(played > 200);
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
