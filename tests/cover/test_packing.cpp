// The incomplete search on the engine alone, which is all that ThreadSanitizer's build has.
#include <doctest/doctest.h>

#include "matrices.hpp"
#include "wordcover/internal/random.hpp"

using namespace matrices;

namespace {

/// Strips of colours, to be laid across or down so that they agree where they overlap. They are cut from
/// one random board, so they fit.
Matrix strips() {
  constexpr std::uint32_t kSide = 10, kLength = 5, kColours = 12, kStrips = 34;
  wordcover::Random random(1);
  std::vector<Colour> board(std::size_t{kSide} * kSide);
  for (Colour& colour : board) colour = static_cast<Colour>(random.below(kColours));
  std::vector<std::vector<std::uint32_t>> places;
  for (std::uint32_t line = 0; line < kSide; ++line) {
    for (std::uint32_t start = 0; start + kLength <= kSide; ++start) {
      std::vector<std::uint32_t> across, down;
      for (std::uint32_t at = start; at < start + kLength; ++at) {
        across.push_back(line * kSide + at);
        down.push_back(at * kSide + line);
      }
      places.insert(places.end(), {across, down});
    }
  }

  Matrix matrix;
  const Item first_strip = matrix.add_primaries(kStrips);
  std::vector<Item> cells(board.size());
  for (Item& cell : cells) cell = matrix.add_secondary(kColours);
  for (std::uint32_t strip = 0; strip < kStrips; ++strip) {
    const std::vector<std::uint32_t>& origin = random.pick(places);
    for (const std::vector<std::uint32_t>& place : places) {
      std::vector<Entry> entries{Entry(first_strip + strip)};
      for (std::uint32_t at = 0; at < kLength; ++at)
        entries.emplace_back(cells[place[at]], board[origin[at]]);
      matrix.add_option(entries);
    }
  }
  return matrix;
}

}  // namespace

TEST_CASE("spare threads run a packing's attempts ahead, and find the same first solution") {
  const Solver solver(strips());
  std::vector<Solution> alone, helped;
  // No budget: under one, a first solution is sought on one thread.
  static_cast<void>(solve(solver, into(alone), 1, {.threads = 1, .seed = 1}));
  static_cast<void>(solve(solver, into(helped), 1, {.threads = 4, .seed = 1}));
  REQUIRE(alone.size() == 1);
  CHECK(helped == alone);
}
