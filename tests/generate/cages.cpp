// Crosswords that are cut into cages.
#include <algorithm>

#include "support.hpp"
#include "wordcover/game.hpp"
#include "wordcover/internal/meaning.hpp"

namespace wordcover::test {

TEST_CASE("cages are connected, cover the grid once, and tell their letters in the alphabet's order") {
  for (const char* tag : {"en", "es"}) {
    const Language language(tag);
    for (const Generated& generated :
         batch_of(generator_for({.kind = PuzzleKind::cages, .language = tag}), {.count = 3})) {
      const Board board(generated.spec);
      std::vector<Cell> caged;
      for (const ContainsRule& cage : generated.spec.contains_in) {
        CHECK(is_cage(cage));
        CHECK(cage.cells.size() >= 2);
        CHECK(board.is_connected(cage.cells));
        for (std::size_t index = 1; index < cage.letters.size(); ++index)
          CHECK(language.sort_key(cage.letters[index - 1]) <= language.sort_key(cage.letters[index]));
        caged.insert(caged.end(), cage.cells.begin(), cage.cells.end());
      }
      std::sort(caged.begin(), caged.end());
      CHECK(caged == board.cells());
    }
  }
}

TEST_CASE("a harder puzzle has larger cages") {
  const auto cages_at = [](Difficulty level) {
    return made({.kind = PuzzleKind::cages, .difficulty = level}).spec.contains_in.size();
  };
  CHECK(cages_at(Difficulty::hard) < cages_at(Difficulty::easy));
}

TEST_CASE("a word that takes a letter more often than its cage has it is no choice") {
  const HintPath path = hint_path(
      parsed("grid 1x3\nfill { tea tee ate bat }\ncontains \"et\" in r1c1..r1c2\ncontains \"a\" in r1c3"));
  REQUIRE(path.hints.size() == 1);
  CHECK(path.hints[0].reason == "Only one word can be made from the letters that are left for its 3 cells.");

  const HintPath doubled = hint_path(parsed("grid 1x3\nfill { tee eat }\ncontains \"aet\" in row 1"));
  CHECK(doubled.hints.at(0).choices == 1);
  CHECK(doubled.grade.hardest == Technique::only_choice);
}

}  // namespace wordcover::test
