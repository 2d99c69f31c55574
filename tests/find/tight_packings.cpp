// Packings that depth-first search alone does not solve within the budgets here.
#include <doctest/doctest.h>

#include "wordcover/puzzle.hpp"
#include "wordcover/solutions.hpp"

namespace wordcover::testing {
namespace {

constexpr Budget kBudget{40'000'000};

const std::string kBirds =
    "{ albatross blackbird buzzard chaffinch cormorant curlew dunnock falcon flamingo goldfinch heron "
    "kestrel "
    "lapwing magpie osprey ostrich partridge pelican penguin plover puffin raven sparrow starling swallow }";
const std::string kTrees =
    "{ acacia alder aspen banyan birch cedar cherry cypress hazel holly juniper larch laurel maple poplar "
    "rowan spruce walnut willow }";
const std::string kCrisscross = "grid 13x14\nplace all of " + kTrees + " on lines right down\ncrisscross";
const std::string kWordSearch = "grid 13x13\nplace all of " + kBirds + " on lines all";

Solution first_of(const Puzzle& puzzle, const SearchOptions& options) {
  const Answers answers = puzzle.solve(1, options);
  REQUIRE(answers.solutions.size() == 1);
  CHECK_FALSE(puzzle.verify(answers.solutions[0]));
  return answers.solutions[0];
}

TEST_CASE("tight packings of every shape are solved, and have several solutions") {
  for (const std::string& text :
       {kCrisscross, kWordSearch, "grid 7x8\nplace all of " + kTrees + " on paths king",
        std::string(
            "grid 13x13\ncover ..1\npiece f 8 flipping { #.. / ..# / #.# }\npiece u 8 turning { .#. / ... }\n"
            "piece w 8 turning { .## / ..# / #.. }\npiece t 6 turning { ... / #.# / #.# }"),
        std::string("grid 13x13\ntiles \"aaaabcddeeeeefghiiijkllmnnooopqrrssttuuvwxyz?\"\n"
                    "place any of dictionary where length ..7 on lines right down\ncrisscross")}) {
    CAPTURE(text);
    const Puzzle puzzle = Puzzle::parse(text);
    const Uniqueness checked = puzzle.check({.budget = kBudget});
    REQUIRE(checked.verdict == Verdict::several);
    CHECK(checked.solutions[0] != checked.solutions[1]);
    for (const Solution& solution : checked.solutions) CHECK_FALSE(puzzle.verify(solution));
  }
}

TEST_CASE("a crowded crisscross joins words that are given far apart") {
  std::string grid = "grid { juniper.......";
  for (int row = 2; row < 14; ++row) grid += " / ..............";
  const Puzzle puzzle = Puzzle::parse(grid + " / ........walnut }\nplace all of " + kTrees +
                                      " on lines right down\ncrisscross");
  CHECK(first_of(puzzle, {.budget = kBudget}).words.size() == 19);
}

TEST_CASE("a plain matrix of the same shape is solved too") {
  const Puzzle matrix = Puzzle::parse_dlx(Puzzle::parse(kWordSearch).to_dlx());
  CHECK(first_of(matrix, {.budget = kBudget}).options->size() == 25);
}

TEST_CASE("neither threads nor pauses change a packing's first solution") {
  for (const std::string& text : {kCrisscross, kWordSearch}) {
    const Puzzle puzzle = Puzzle::parse(text);
    const Solution alone = first_of(puzzle, {.seed = 4});
    CHECK(first_of(puzzle, {.threads = 3, .seed = 4}) == alone);
    CHECK(first_of(puzzle, {.seed = 5}) != alone);
    Solutions stepped(puzzle, 4);
    while (stepped.step({3'000}) == Event::paused) continue;
    CHECK(*stepped.current() == alone);
  }
}

TEST_CASE("the most words are found early, but never called the best") {
  const Puzzle puzzle = Puzzle::parse("grid 12x12\nplace any of " + kTrees + " + " + kBirds +
                                      " on lines right down\ncrisscross\nmaximize words");
  const Answers answers = puzzle.solve(1, {.budget = {5'000'000}});
  CHECK(answers.outcome == Outcome::undecided);
  REQUIRE(answers.solutions.size() == 1);
  CHECK_FALSE(puzzle.verify(answers.solutions[0]));
  CHECK(answers.solutions[0].words.size() >= 17);
}

TEST_CASE("a packing without a solution is still refuted") {
  const Puzzle puzzle =
      Puzzle::parse("grid 4x5\nplace all of { abcd efgh ijkl mnop qrst uv } on lines right down");
  CHECK(puzzle.check({.threads = 2}).verdict == Verdict::none);
}

}  // namespace
}  // namespace wordcover::testing
