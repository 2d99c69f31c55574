// What the search concludes from lower bounds that leave no slack. test_kernels.cpp shows that it is right.
#include <doctest/doctest.h>

#include "matrices.hpp"

using namespace matrices;

namespace {

constexpr Colour kAlphabet = 6;

// The cells are the first items. They must contain the first `letters` letters.
Matrix cage_of(Item cells, Colour letters) {
  Matrix matrix;
  for (Item cell = 0; cell < cells; ++cell) matrix.add_secondary(kAlphabet);
  const Item needed = matrix.add_primaries(letters, {1, kUnbounded});
  for (Item cell = 0; cell < cells; ++cell) {
    const Item declared = matrix.add_primary();
    for (Colour letter = 0; letter < kAlphabet; ++letter) {
      std::vector<Entry> entries{declared, {cell, letter}};
      if (letter < letters) entries.emplace_back(needed + letter);
      matrix.add_option(entries);
    }
  }
  return matrix;
}

// Each two neighbours in a row of tiles spell `anagrams` words, and a solution has `words` of them.
Matrix neighbouring_tiles(Item tiles, std::uint32_t words, int anagrams, std::optional<Item> gap = {}) {
  Matrix matrix;
  matrix.add_primaries(tiles, {0, 1});
  const Item total = matrix.add_primary({words, words});
  for (Item tile = 0; tile + 1 < tiles; ++tile)
    for (int copy = 0; copy < anagrams && tile != gap; ++copy) matrix.add_option({tile, tile + 1, total});
  return matrix;
}

}  // namespace

TEST_CASE("as many needed letters as cells leave room for nothing else") {
  Probe probe{Solver(cage_of(4, 4))};
  REQUIRE(probe.assume({}));
  CHECK(probe.state().allows(1, 0));
  CHECK_FALSE(probe.state().allows(1, 4));
  REQUIRE(probe.assume(std::vector{Decision::keep_colour(0, 0)}));
  CHECK_FALSE(probe.state().allows(1, 0));
  CHECK(count(Solver(cage_of(4, 4))).found == 24);
  CHECK_FALSE(Probe(Solver(cage_of(4, 5))).assume({}));
}

TEST_CASE("a spare cell may be wasted once") {
  Probe probe{Solver(cage_of(5, 4))};
  REQUIRE(probe.assume(std::vector{Decision::keep_colour(0, 0)}));
  CHECK(probe.state().allows(2, 5));
  REQUIRE(probe.assume(std::vector{Decision::keep_colour(0, 0), Decision::keep_colour(1, 0)}));
  CHECK_FALSE(probe.state().allows(2, 5));
  CHECK_FALSE(probe.state().allows(2, 0));
}

TEST_CASE("an item that needs all of another's room crowds out its other options") {
  Matrix matrix;
  const Item words = matrix.add_primary({0, 2});
  const Item corner = matrix.add_primary({2, 2});
  for (int copy = 0; copy < 3; ++copy) matrix.add_option({words, corner});
  const Option elsewhere = matrix.add_option({words});
  Probe probe{Solver(std::move(matrix))};
  REQUIRE(probe.assume({}));
  CHECK_FALSE(probe.state().is_live(elsewhere));
}

TEST_CASE("with all tiles but one to use, the search spends the slack only once") {
  const Solver solver(neighbouring_tiles(41, 20, 1));
  CHECK(solver.kernel() == Kernel::bag);
  const Result result = count(solver, {.budget = {100'000}});
  CHECK(result.outcome == Outcome::finished);
  CHECK(result.found == 21);
}

TEST_CASE("equal options are refuted once and listed each") {
  CHECK(count(Solver(neighbouring_tiles(7, 3, 3))).found == 4 * 3 * 3 * 3);
  // Two rows of 21 tiles each leave one over.
  const Result result = count(Solver(neighbouring_tiles(42, 21, 3, 20)), {.budget = {100'000}});
  CHECK(result.outcome == Outcome::finished);
  CHECK(result.found == 0);
}
