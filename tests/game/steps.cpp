#include <doctest/doctest.h>

#include <algorithm>

#include "samples.hpp"

using namespace wordcover;

TEST_CASE("however the budget is cut, stepping gives all solutions in one order") {
  for (const std::string_view text : samples::kAll) {
    CAPTURE(std::string(text));
    const Puzzle puzzle = samples::load(text);
    Solutions lazy(puzzle, 5);
    const std::vector<Solution> whole(lazy.begin(), lazy.end());
    const std::vector<Solution> expected = puzzle.solve(UINT64_MAX).solutions;
    CHECK(std::is_permutation(whole.begin(), whole.end(), expected.begin(), expected.end()));

    Solutions stepped(puzzle, 5);
    std::vector<Solution> found;
    for (Event event{}; (event = stepped.step({1})) != Event::finished;)
      if (event == Event::solution) found.push_back(*stepped.current());
    CHECK(found == whole);
    CHECK(stepped.step() == Event::finished);
  }
}

TEST_CASE("a cancelled call decides nothing, and the next one goes on") {
  const Puzzle puzzle = samples::load("grid 4x4\nfill dictionary");
  std::atomic<bool> cancel{true};
  Solutions solutions(puzzle);
  CHECK(solutions.step({.cancel = &cancel}) == Event::paused);
  CHECK_FALSE(grade(puzzle, {.cancel = &cancel}));
  CHECK(hint_path(puzzle, {.cancel = &cancel}).outcome == Outcome::undecided);
  Game game(puzzle, {.cancel = &cancel});
  CHECK(game.hint({.cancel = &cancel}).outlook == Outlook::undecided);
  CHECK_THROWS_AS(Game(samples::load("grid 4x4\nfill dictionary\nmaximize score"), {1000}), Cancelled);

  cancel = false;
  CHECK(solutions.step({.cancel = &cancel}) == Event::solution);
  CHECK(game.hint({.cancel = &cancel}).hint);
}
