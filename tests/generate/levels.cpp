// Difficulty for people.
#include <algorithm>
#include <array>

#include "support.hpp"
#include "wordcover/internal/board.hpp"

namespace wordcover::test {
namespace {

Grade grade_of(const std::string& text) { return grade(parsed(text)).value(); }

}  // namespace

TEST_CASE("a batch without a level has each as often as the others") {
  for (const PuzzleKind kind : graded_kinds()) {
    CAPTURE(std::string(name(kind)));
    std::array<int, 3> counts{};
    for (const Generated& puzzle : batch_of(generator_for({.kind = kind}), {.seed = 3, .count = 6})) {
      ++counts[static_cast<int>(puzzle.grade.difficulty)];
      CHECK(puzzle.grade.hardest != Technique::guess);
    }
    CHECK(*std::min_element(counts.begin(), counts.end()) >= 1);
  }
}

TEST_CASE("an easy puzzle shows a way in") {
  for (const PuzzleKind kind : graded_kinds()) {
    if (kind == PuzzleKind::word_search) continue;
    CAPTURE(std::string(name(kind)));
    const Generated puzzle = made({.kind = kind, .difficulty = Difficulty::easy});
    if (kind == PuzzleKind::anagram) {
      CHECK_FALSE(puzzle.spec.title.empty());
    } else if (kind == PuzzleKind::cages) {
      CHECK(7 * puzzle.spec.contains_in.size() > 2 * Board(puzzle.spec).cells().size());
    } else if (kind == PuzzleKind::overlap || kind == PuzzleKind::tiling) {
      std::set<Cell> starts, circled;
      for (const UsedWord& word : puzzle.answer.words) starts.insert(word.cells.front());
      for (const Mark& mark : puzzle.spec.marks) circled.insert(mark.cell);
      CHECK(circled == starts);
    } else {
      const std::vector<Square>& squares = puzzle.spec.grid->squares;
      CHECK(std::any_of(squares.begin(), squares.end(),
                        [](const Square& square) { return !square.given.empty(); }));
    }
  }
}

TEST_CASE("a small grid gets only the starters that give no word away") {
  GenerateOptions options{.kind = PuzzleKind::fill_in, .difficulty = Difficulty::easy};
  options.grid = parse_spec("grid { ...../.#.#./...../.#.#./..... }").grid;
  const std::optional<Generated> puzzle = generator_for(options).generate(1, {20'000'000});
  REQUIRE(puzzle);
  proven(*puzzle);
}

TEST_CASE("overlaps and tilings have each level among hexagons") {
  for (const PuzzleKind kind : {PuzzleKind::overlap, PuzzleKind::tiling}) {
    for (const Difficulty level : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
      GenerateOptions options{.kind = kind, .difficulty = level};
      options.board = BoardKind::hex;
      const Generated puzzle = made(options);
      CHECK(puzzle.spec.hex.has_value());
      CHECK(grade(proven(puzzle)).value().difficulty == level);
    }
  }
}

TEST_CASE("hard puzzles have rarer words than easy ones") {
  for (const PuzzleKind kind :
       {PuzzleKind::overlap, PuzzleKind::codeword, PuzzleKind::wheel, PuzzleKind::anagram}) {
    const auto rarity = [&](Difficulty level) {
      std::uint32_t sum = 0;
      for (const Generated& puzzle :
           batch_of(generator_for({.kind = kind, .difficulty = level}), {.count = 3}))
        sum += puzzle.grade.hunt.rarity;
      return sum;
    };
    CHECK_MESSAGE(rarity(Difficulty::hard) > rarity(Difficulty::easy), name(kind));
  }
}

TEST_CASE("the grade counts what a person must think of and see") {
  const std::string rule = "cover 1\nplace 1 of dictionary where length 6 on paths king";
  const Grade straight = grade_of("grid { window }\n" + rule);
  CHECK(straight.hunt.rarity == 0);
  CHECK(straight.hunt.winding == 0);
  CHECK(straight.hunt.parts == 6);
  CHECK(straight.difficulty == Difficulty::medium);  // Nothing shows where to begin.
  CHECK(grade_of("note theme \"house\"\ngrid { window }\n" + rule).difficulty == Difficulty::easy);

  const Grade rare = grade_of("grid { zephyr }\n" + rule);
  CHECK(rare.hunt.rarity == 100);
  CHECK(rare.hunt.points > straight.hunt.points);
  CHECK(grade_of("grid { zephyr }\n" + rule + " with from r1c1").hunt.points < rare.hunt.points / 2);

  // Five diagonal steps and four turns, of ten chances.
  CHECK(grade_of("grid { w#n#o#/#i#d#w }\n" + rule).hunt.winding == 90);
  CHECK(grade_of("grid { zephyr }\nplace all of { zephyr } on paths king").hunt == Hunt{});
}

TEST_CASE("familiar words that fit but are no answers are decoys") {
  // ARM fits too, and so does RMU, which nobody would think of.
  const Grade grade =
      grade_of("grid { carmud }\ncover 1\nplace 2 of \"" + word_file("car arm mud rmu") + "\" on paths king");
  CHECK(grade.hunt.decoys == 1);
}

}  // namespace wordcover::test
