#include <doctest/doctest.h>

#include <regex>

#include "samples.hpp"

using namespace wordcover;

TEST_CASE("a hint goes from a nudge to the answer") {
  const Hint hint = Game(samples::load(samples::kFillIn)).hint().hint.value();
  CHECK(hint.technique == Technique::only_choice);
  CHECK(hint.move.text == "TIGER");
  CHECK(hint.nudge == "Look for the place of TIGER.");
  CHECK(hint.reason == "It fits in only one place.");
  CHECK(hint.opening == "It starts in row 1, column 1.");
  CHECK(hint.answer == "The word across from row 1, column 1 is TIGER.");
}

TEST_CASE("a grade names the weakest technique that solves the puzzle") {
  const auto grade_of = [](std::string_view text) { return grade(samples::load(text)).value(); };
  CHECK(grade_of(samples::kFillIn).hardest == Technique::only_choice);
  CHECK(grade_of(samples::kFillIn).difficulty == Difficulty::easy);

  // Both words across end in T, and only one word down starts with it.
  const Grade common = grade_of("grid { c.. / ##. / ##. / ##. }\nfill { cat, cot, tree, bush }");
  CHECK(common.uses[static_cast<std::size_t>(Technique::common_letter)] > 0);

  // CAB would leave no word down, and nothing else tells it from HOT.
  const Grade ahead = grade_of("grid { ... / ##. / ##. / ##. }\nfill { cab, hot, tree, moss }");
  CHECK(ahead.hardest == Technique::look_ahead);
  CHECK(ahead.difficulty == Difficulty::medium);

  const Grade open = grade_of("grid 1x3\nfill { cat, dog }");
  CHECK(open.hardest == Technique::guess);
  CHECK(open.difficulty == Difficulty::hard);
  CHECK_THROWS_AS(grade_of("grid 1x3\nfill { bird }"), Error);
}

TEST_CASE("looking ahead names each rival and its dead end") {
  const HintPath path =
      hint_path(samples::load("grid { ... / ##. / ##. / ##. }\nfill { cab, hot, tree, moss }"));
  const Hint& hint = path.hints.at(0);
  REQUIRE(hint.rivals.size() == 1);
  CHECK(hint.rivals[0].move.text == "CAB");
  CHECK(hint.rivals[0].dead_end.name == "2 down");
  CHECK(hint.reason == "Only 2 words still fit its 3 cells. CAB would leave no word for 2 down.");
}

TEST_CASE("the path of hints wins every sample") {
  for (const std::string_view text : samples::kAll) {
    CAPTURE(std::string(text));
    const Puzzle puzzle = samples::load(text);
    const HintPath path = hint_path(puzzle);
    CHECK(path.outcome == Outcome::finished);
    CHECK(path.grade == grade(puzzle));
    Game game(puzzle);
    for (const Hint& hint : path.hints) REQUIRE(game.play(hint.move).message == "");
    CHECK(game.solved());
  }
}

TEST_CASE("in a generated puzzle of every kind, a game's hints are the steps that its grade counts") {
  const Lexicon lexicon;
  for (const PuzzleKind kind : puzzle_kinds()) {
    if (kind == PuzzleKind::crossword) continue;  // Its clues are no rules to play by.
    CAPTURE(std::string(name(kind)));
    const Generated made = Generator({.kind = kind, .lexicon = lexicon}).generate(3).value();
    const Puzzle puzzle(made.spec, {.lexicon = lexicon});
    const HintPath path = hint_path(puzzle);
    CHECK(path.grade == made.grade);
    Game game(puzzle);
    for (const Hint& expected : path.hints) {
      CAPTURE(expected.answer);
      REQUIRE_FALSE(game.solved());
      CHECK(game.hint().hint == expected);
      REQUIRE(game.play(expected.move).message == "");
    }
    CHECK(game.solved());
  }
}

TEST_CASE("a word that is used no longer fits, however long the list") {
  const HintPath path =
      hint_path(samples::load("grid { h.n / ### / .en }\nfill { hen pen cow sow ram ewe elk fox owl }"));
  REQUIRE(path.hints.size() == 2);
  CHECK(path.hints[1].reason == "Only one word still fits ?EN.");
  CHECK(path.grade.difficulty == Difficulty::easy);
}

TEST_CASE("a word search is as hard as its directions") {
  const auto level = [](const std::string& directions) {
    const Puzzle puzzle =
        samples::load("grid { cat / oxo / wxe }\nplace all of { cat cow toe } on lines " + directions);
    CHECK(hint_path(puzzle).grade == grade(puzzle));
    return grade(puzzle).value().difficulty;
  };
  CHECK(level("right down") == Difficulty::easy);
  CHECK(level("right down downright upright") == Difficulty::medium);
  CHECK(level("all") == Difficulty::hard);
}

TEST_CASE("a matrix has a grade too") {
  CHECK(grade(Puzzle::parse_dlx("A B C\nA B\nC\nB C\n")).value().uses[0] == 2);
}

TEST_CASE("a hint speaks in the puzzle's own terms, and marks what it speaks of") {
  for (const Hint& hint : hint_path(samples::load(samples::kCodeword)).hints) {
    const bool by_start = hint.nudge.starts_with("Look at the word ");
    CHECK(by_start == (hint.subject.kind == Subject::Kind::slot));
    CHECK(hint.answer.find("1 across") == std::string::npos);
  }
  const Hint search =
      Game(samples::load("grid { xxx / cat }\nplace all of { cat } on lines right")).hint().hint.value();
  CHECK(search.opening == "It starts in row 2, column 1.");
  CHECK(search.opening_cells == std::vector<Cell>{{1, 0}});
}

TEST_CASE("a hint names each decoy once, and only one that is fit to print") {
  const auto reason = [](const std::string& text) {
    return hint_path(samples::load(text)).hints.at(0).reason;
  };
  CHECK(
      reason("grid { ... / ##. / ##. / ##. }\nfill { cab, zax, hot, tree, moss, yarn, kite }\nhide words") ==
      "Only 3 words still fit its 3 cells. CAB or one other would leave no word for 2 down.");
  const Lexicon lexicon;
  const Generated made =
      Generator({.kind = PuzzleKind::overlap, .difficulty = Difficulty::hard, .lexicon = lexicon})
          .generate(1)
          .value();
  const LanguagePack pack = lexicon.pack(Language()).value();
  int unnamed = 0;
  for (const Hint& hint : hint_path(Puzzle(made.spec, {.lexicon = lexicon})).hints) {
    CAPTURE(hint.reason);
    for (const Rival& rival : hint.rivals) {
      const std::regex name("\\b" + rival.move.text + "\\b");
      const auto times =
          std::distance(std::sregex_iterator(hint.reason.begin(), hint.reason.end(), name), {});
      const bool passed = pack.answers().find(rival.move.letters) || pack.forms().find(rival.move.letters);
      unnamed += passed ? 0 : 1;
      CHECK(times <= (passed ? 1 : 0));
    }
  }
  CHECK(unnamed > 0);
}

TEST_CASE("hints, rulings and rules are in the puzzle's language, or in a program's own catalogue") {
  const std::string text = "language es\ngrid 1x3\nfill { sol }";
  Game game(samples::load(text));
  CHECK(game.hint().hint.value().answer == "La 1 horizontal es SOL.");
  CHECK(game.check(Move::write({0, 0}, "so")).message == "En cada casilla cabe una sola letra.");
  CHECK(rules_text(game.puzzle()).starts_with("Rellena"));
  CHECK(Game(Puzzle::parse(text, {.catalogue = Catalogue()})).hint().hint.value().answer ==
        "1 across is SOL.");
}
