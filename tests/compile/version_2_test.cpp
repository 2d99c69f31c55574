// Counts for the statements of version 2 that can be worked out by hand.
#include <doctest/doctest.h>

#include "wordcover/internal/model.hpp"
#include "wordcover/puzzle.hpp"

namespace wordcover {
namespace {

/// All solutions, and those up to symmetry.
std::string counts_of(const std::string& text) {
  const Puzzle puzzle = Puzzle::parse(text);
  return std::to_string(puzzle.count().found) + " " +
         std::to_string(puzzle.count({.up_to_symmetry = true}).found);
}

TEST_CASE("a word on a ring starts anywhere, and a palindrome has no direction") {
  const std::string ring = "grid 2x2\nregion ring = { row 1 r2c2 r2c1 }\n";
  CHECK(counts_of(ring + "place 1 of { stop } along ring round") == "4 1");
  CHECK(counts_of(ring + "place 1 of { stop } along ring round reversible") == "8 1");
  CHECK(counts_of(ring + "place 1 of { noon } along ring round reversible") == "4 1");
  CHECK(counts_of("grid 1x4\nplace all of { at, go } along row 1 reversible") == "4 2");
}

TEST_CASE("symmetry takes in hexagons, seams, links and cages, and lets like rules change places") {
  CHECK(counts_of("hex\ngrid { #.. / ... / #.. }\nplace all of { cat } on lines all") == "6 1");
  CHECK(counts_of("wrap across down\ngrid 4x4\nplace all of { cat } on lines all") == "128 2");
  CHECK(counts_of("grid 1x3\nlink r1c1 to r1c2\nplace all of { at } on paths linked") == "2 2");
  CHECK(counts_of("grid 1x3\ncontains \"a\" in r1c1\nplace all of { at } on paths king") == "1 1");
  CHECK(counts_of("grid 2x2\nplace 1 of { at, go } along row 1\nplace 1 of { at, go } along row 2") == "2 1");
}

TEST_CASE("palindromes that chain from either end are one solution") {
  const std::string board = "grid { a a }\nrepeat any\nplace ";
  CHECK(counts_of(board + "1 of { aa } on lines right chained") == "1 1");
  // AAAA goes there, back and there again, so it chains with AA in two orders.
  CHECK(counts_of(board + "2 of { aa, aaaa } on paths king revisiting chained") == "2 2");
}

TEST_CASE("two sharing rules cannot put a word on one route") {
  const std::string rule = "place 1 of { at } on lines right sharing\n";
  CHECK(counts_of("grid 1x2\nrepeat 2\n" + rule + rule) == "0 0");
  CHECK(Puzzle::parse("grid 2x2\nrepeat 2\n" + rule + rule).count().found == 2);
}

TEST_CASE("the fewest chained words are found without a bound on their number") {
  const Puzzle puzzle = Puzzle::parse(
      "grid { a b c d e }\nplace any of { ab bc cd de abc cde ba cb dc } on lines right left chained\n"
      "cover 1..\nminimize words");
  CHECK(puzzle.count().found == 1);
  const UsedWord last{"CDE", 0, {{0, 2}, {0, 3}, {0, 4}}};
  CHECK(puzzle.model().encode_in_turn(last, 1).size() == 1);
  CHECK(puzzle.model().encode_in_turn(last, 2).empty());
}

}  // namespace
}  // namespace wordcover
