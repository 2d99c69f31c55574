// Small random packings against brute force, with the scout started before the walkers can finish.
#include <doctest/doctest.h>

#include <map>
#include <set>

#include "../compile/brute_force.hpp"
#include "drivers/race.hpp"
#include "plans.hpp"
#include "wordcover/internal/random.hpp"
#include "wordcover/puzzle.hpp"

namespace wordcover::testing {
namespace {

using Identities = std::multiset<std::string>;

std::string word_list(Random& random, int count, int longest) {
  std::set<std::string> words;
  while (std::ssize(words) < count) {
    std::string word(random.between(2, longest), 'a');
    for (char& letter : word) letter = static_cast<char>('A' + random.below(3));
    words.insert(word);
  }
  std::string list = "{";
  for (const std::string& word : words) list += " " + word;
  return list + " }";
}

std::string small_grid(Random& random, int rows, int columns) {
  const std::vector<std::string> odd_cells{"#", "a", "b", "[ab]"};
  std::string grid = "grid {";
  for (int cell = 0; cell < rows * columns; ++cell) {
    if (cell > 0 && cell % columns == 0) grid += " /";
    grid += " " + (random.percent(7) ? random.pick(odd_cells) : ".");
  }
  return grid + " }\n";
}

std::string small_packing(const std::string& kind, Random& random) {
  const std::string grid = small_grid(random, 3, kind == "lines" || kind == "pieces" ? 4 : 3);
  const std::string three = word_list(random, 3, 3);
  const std::string crossing = " on lines right down\ncrisscross\n";
  if (kind == "lines") return grid + "place all of " + word_list(random, 2, 4) + " on lines right down up\n";
  if (kind == "pieces") return grid + "cover ..1\npiece l 2 turning { .. / .# }\npiece i { ... }\n";
  if (kind == "crisscross") return grid + "place all of " + three + crossing;
  if (kind == "count") return grid + "place 2..3 of " + three + crossing;
  if (kind == "tiles") return grid + "tiles { a*2 b c ? }\nplace any of " + three + crossing;
  return grid + "contains \"abc\"\nplace any of " + three + crossing;
}

// Pauses after each `slice` steps.
bool next(cover::Race& race, std::uint64_t slice) {
  Event event = Event::paused;
  while (event == Event::paused) event = race.run(race.steps + slice, nullptr);
  return event == Event::solution;
}

TEST_CASE("with a scout, each solution still comes exactly once, and the rest can be named at any point") {
  const std::vector<std::string> kinds{"lines", "pieces", "crisscross", "count", "tiles", "contains"};
  std::map<std::string, int> scouted;
  for (std::uint64_t seed = 0; seed < 90; ++seed) {
    Random random(seed);
    const std::string& kind = kinds[seed % kinds.size()];
    const std::string text = small_packing(kind, random);
    CAPTURE(text);
    const Puzzle puzzle = Puzzle::parse(text);
    const auto solutions = brute_force(puzzle.spec(), puzzle.word_sets(), 20'000);
    if (!solutions) continue;
    Identities truth;
    for (const Solution& solution : *solutions) truth.insert(identity_of(puzzle.spec(), solution));

    cover::Race race(puzzle.solver(), seed, 1, cover::Race::Scouting::at_once);
    race.reset({});
    Identities found;
    for (std::uint64_t wanted = 1 + seed % 4; wanted > 0 && next(race, 500); --wanted)
      found.insert(identity_of(puzzle.spec(), puzzle.decode(race.solution)));
    // A walker that had a turn would have nothing else left to do.
    scouted[kind] += !found.empty() && race.share_left() == 1;

    Identities resumed = found;
    const cover::Visitor add = [&](cover::Choice choice) {
      resumed.insert(identity_of(puzzle.spec(), puzzle.decode(choice)));
      return true;
    };
    cover::visit_all(puzzle.solver(), add, {}, {race.remaining()});
    CHECK((resumed == truth));
    while (next(race, 100'000)) found.insert(identity_of(puzzle.spec(), puzzle.decode(race.solution)));
    CHECK((found == truth));
  }
  for (const std::string& kind : kinds) CHECK_MESSAGE(scouted[kind] >= 3, kind);
}

TEST_CASE("a scout obeys assumptions, and a count passes over what it found") {
  for (const char* rule : {"on lines all", "on lines right down\ncrisscross"}) {
    const Puzzle puzzle = Puzzle::parse(std::string("grid 4x4\nplace all of { tea eat ate } ") + rule);
    const cover::Solver& solver = puzzle.solver();
    std::vector<cover::Option> some;
    cover::solve(solver, [&](cover::Choice choice) {
      for (const cover::Option option : choice)
        if (!puzzle.decode({&option, 1}).words.empty()) some.push_back(option);
      return false;
    });
    const std::vector assumptions{cover::Decision::take(some.at(0)), cover::Decision::forbid(some.at(1))};
    cover::Race race(solver, 1, 1, cover::Race::Scouting::at_once);
    race.reset(assumptions);
    std::uint64_t found = 0;
    while (race.run(race.steps + 100'000, &found) != Event::finished) continue;
    CHECK(found == cover::count(solver, {.assumptions = assumptions}).found);
  }
}

TEST_CASE("a grid of slots, a codeword and an exact tiling get no finder") {
  for (const char* text :
       {"grid 3x3\nfill { cat are ten tea ear net ate eat }", "grid 2x4\npiece d 4 turning { .. }",
        "grid { 1 2 3 / 4 5 6 / 7 8 9 }\nfill dictionary", "tiles \"teat\"\nspell any of { at tea et }"})
    CHECK_MESSAGE(!Puzzle::parse(text).solver().plans().finder(), text);
}

}  // namespace
}  // namespace wordcover::testing
