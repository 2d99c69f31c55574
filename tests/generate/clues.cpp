#include "support.hpp"

namespace wordcover::test {

TEST_CASE("given letters make a puzzle unique, and none is needless") {
  for (const char* text :
       {"grid 3x3\nfill dictionary where score 80..", "grid 2x3\nplace all of { cat to } on lines right down",
        "grid 2x2\nplace all of { team } on paths king"}) {
    const Puzzle puzzle = parsed(text);
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      const Clued clued = add_clues(puzzle, seed);
      CAPTURE(to_text(clued.spec));
      REQUIRE(clued.status == Clued::Status::unique);
      proven({clued.spec, clued.answer});
      CHECK_FALSE(clued.given.empty());
      CHECK(check_no_letter_is_needless(clued.spec) == static_cast<int>(clued.given.size()));
    }
  }
}

TEST_CASE("a label is given in all its cells") {
  const Clued clued = add_clues(parsed("grid { 1 2 1 }\nfill { dad did mum }"));
  REQUIRE(clued.status == Clued::Status::unique);
  CHECK(clued.spec.grid->squares[0].given == clued.spec.grid->squares[2].given);
  proven({clued.spec, clued.answer});
}

TEST_CASE("a given letter takes its tile out of the bag") {
  const Clued clued = add_clues(parsed("grid 1x3\ntiles \"act\"\nfill { cat act }"));
  REQUIRE(clued.status == Clued::Status::unique);
  CHECK(clued.spec.tiles->tiles.size() == 2);
  proven({clued.spec, clued.answer});
}

TEST_CASE("a unique puzzle gets no letters") {
  const Puzzle puzzle = parsed("grid 1x3\nfill { cat }");
  const Clued clued = add_clues(puzzle);
  CHECK(clued.status == Clued::Status::unique);
  CHECK(clued.spec == puzzle.spec());
}

TEST_CASE("the solution that is left is one of the puzzle's own") {
  for (const std::string objective : {"minimize words", "minimize letters", ""}) {
    const Puzzle puzzle =
        parsed("grid 1x4\nplace ..1 of { god, dog } on lines right\ncontains \"g\"\n" + objective);
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
      const Clued clued = add_clues(puzzle, seed);
      CAPTURE(to_text(clued.spec));
      REQUIRE(clued.status == Clued::Status::unique);
      CHECK_FALSE(puzzle.verify(clued.answer));
      proven({clued.spec, clued.answer});
    }
  }
}

TEST_CASE("what letters cannot do is reported") {
  CHECK(add_clues(parsed("grid 2x2\nfill { ab }")).status == Clued::Status::no_solution);
  CHECK(add_clues(parsed("tiles \"act\"\nspell 1 of { cat act }")).status == Clued::Status::same_letters);
  const Clued routes = add_clues(parsed("grid { to/ot }\nplace all of { to } on paths king"));
  CHECK(routes.status == Clued::Status::same_letters);
  CHECK(routes.answer.grid == routes.rival.grid);
  CHECK(routes.answer.words != routes.rival.words);
  CHECK(add_clues(parsed("grid 5x5\nfill dictionary"), 0, {100}).status == Clued::Status::undecided);
}

}  // namespace wordcover::test
