#include <doctest/doctest.h>

#include "oracle.hpp"

namespace wordcover::game_test {
namespace {

using Found = Swipe::Kind;

constexpr std::string_view kWheel = "grid { .... / ###. / ###. }\nfill { team, mat } where within \"mate\"";

TEST_CASE("a word swiped on a wheel flies to its place, or is a bonus") {
  Game game(samples::load(kWheel));
  const Swipe mat = game.swipe(Move::spell("mat"));
  CHECK(mat.kind == Found::answer);
  CHECK(mat.move.value().cells == std::vector<Cell>{{0, 3}, {1, 3}, {2, 3}});
  CHECK(game.letter({2, 3}) == "T");
  CHECK(game.swipe(Move::spell("Mat")).kind == Found::already_found);
  CHECK(game.swipe(Move::spell("meat")).message == "MEAT is a bonus word.");
  CHECK(game.swipe(Move::spell("meat")).kind == Found::already_found);
  CHECK(game.swipe(Move::spell("mtea")).message == "MTEA is not one of the answers.");
  CHECK(game.swipe(Move::spell("meet")).kind == Found::no_word);
  CHECK(game.swipe(Move::spell("")).kind == Found::no_word);
  CHECK(game.swipe(Move::write({0, 0}, "t")).kind == Found::no_word);
  CHECK(game.bonus_found() == std::vector<std::string>{"MEAT"});

  Game later(samples::load(kWheel));
  later.restore(game.save());
  CHECK(later.bonus_found() == game.bonus_found());
  CHECK(later.swipe(Move::spell("team")).kind == Found::answer);
  CHECK(later.solved());
}

TEST_CASE("an answer that a wrong move is in the way of is named, and not laid") {
  Game game(samples::load(kWheel));
  REQUIRE(game.play(Move::write({0, 0}, "m")));
  const Swipe team = game.swipe(Move::spell("team"));
  CHECK(team.kind == Found::answer);
  CHECK(team.ruling.clash == 0);
  CHECK(game.moves().size() == 1);
}

TEST_CASE("a traced word must have a route, and a line may be drawn from either end") {
  Game game(samples::load("grid { cat / xxx / dog }\nplace all of { cat } on lines right"));
  CHECK(game.swipe(Move::trace({{0, 0}, {0, 2}})).ruling.fault == Fault::bad_route);
  CHECK(game.swipe(Move::trace({{0, 0}, {5, 0}})).ruling.fault == Fault::off_board);
  CHECK(game.swipe(Move::trace({{2, 0}, {2, 1}, {2, 2}})).kind == Found::bonus);
  CHECK(game.swipe(Move::trace({{0, 2}, {0, 1}, {0, 0}})).word == "CAT");
  CHECK(game.solved());
}

TEST_CASE("with several solutions, any word of one is an answer") {
  for (const std::string_view text : samples::kAll) {
    CAPTURE(std::string(text));
    const Puzzle puzzle = samples::load(text);
    for (const Solution& solution : puzzle.solve(8).solutions) {
      if (solution.words.empty()) continue;
      Game game(puzzle);
      const UsedWord& word = solution.words.back();
      const Swipe swipe =
          game.swipe(word.cells.empty() ? Move::spell(word.word) : Move::trace(word.cells, word.word));
      CHECK(swipe.kind == Found::answer);
      CHECK(game.can_finish() == Outlook::possible);
    }
  }
}

TEST_CASE("a stored level of every kind is whole, and is played without its dictionary") {
  const Lexicon lexicon;
  std::vector<Level> levels;
  for (const PuzzleKind kind : puzzle_kinds()) {
    if (kind == PuzzleKind::crossword) continue;  // Its clues are no rules to play by.
    const Generated made = Generator({.kind = kind, .lexicon = lexicon}).generate(4).value();
    levels.push_back(level_of(Puzzle(made.spec, {.lexicon = lexicon})));
    CHECK(levels.back().answer == made.answer);
    CHECK(levels.back().grade == made.grade);
    CHECK(levels.back().message == made.message);
    if (kind == PuzzleKind::wheel) CHECK_FALSE(levels.back().bonus_words.empty());
  }
  const std::vector<Level> loaded = load_levels(store_levels(levels));
  REQUIRE(loaded.size() == levels.size());
  for (std::size_t index = 0; index < levels.size(); ++index) {
    const Level& level = loaded[index];
    CAPTURE(to_text(level.spec));
    CHECK(level.spec == levels[index].spec);
    CHECK(level.answer == levels[index].answer);
    CHECK(level.grade == levels[index].grade);
    CHECK(level.bonus_words == levels[index].bonus_words);
    CHECK(level.theme == levels[index].theme);

    Game game(level);
    CHECK(to_text(game.puzzle().spec()).find("dictionary") == std::string::npos);
    Game with_dictionary(Puzzle(level.spec, {.lexicon = lexicon}));
    CHECK(rules_text(game.puzzle()) == rules_text(with_dictionary.puzzle()));
    for (Game* each : {&game, &with_dictionary}) {
      if (!level.bonus_words.empty())
        CHECK(each->swipe(Move::spell(level.bonus_words.back())).kind == Found::bonus);
      CHECK(each->swipe(Move::spell("qqq")).kind == Found::no_word);
      const Hint hint = each->hint().hint.value();
      CHECK((hint.reason == "This is a part of the answer.") == (each == &game && !level.has_decoys));
      for (const UsedWord& word : level.answer.words)
        CHECK(each->swipe(Move::spell(word.word)).kind == Found::answer);
      for (const UsedPiece& piece : level.answer.pieces)
        each->play(Move::place(piece.name, piece.cells, piece.letters));
      CHECK(each->solved());
    }
    with_dictionary.restore(game.save());
    CHECK(with_dictionary.solved());
  }
}

TEST_CASE("a level keeps the words that it needs of a file, with their scores") {
  Lexicon lexicon;
  lexicon.add("own", "kissa;80\nkassi;20\nkoira;80\nsika;80\n");
  const Puzzle puzzle = Puzzle::parse("language fi\ntiles \"kissa\"\nspell 1 of \"own\" where score 50..",
                                      {.lexicon = lexicon});
  const Level made = level_of(puzzle);
  const std::string file = store_levels({&made, 1});
  CHECK(file.find("KOIRA") == std::string::npos);
  Game game(load_levels(file).at(0), {.lexicon = Lexicon({.allow_files = false})});
  CHECK(game.swipe(Move::spell("sika")).kind == Found::bonus);
  CHECK(game.swipe(Move::spell("kassi")).kind != Found::answer);
  CHECK(game.swipe(Move::spell("kissa")).kind == Found::answer);

  CHECK_THROWS_AS((void)level_of(samples::load("grid 1x3\nfill { cat, dog }")), Error);
  CHECK_THROWS_AS((void)load_levels(file.substr(0, file.size() / 2)), Error);
  CHECK_THROWS_AS((void)load_levels("[]"), Error);
  CHECK_THROWS_WITH((void)load_levels(R"({"wordcover_levels": 2, "levels": []})"),
                    "the levels have format version 2, and this library reads up to version 1");
  CHECK_THROWS_WITH((void)load_levels(R"({"wordcover_levels": 1, "levels": [{}]})"),
                    doctest::Contains("level 1 is damaged"));
}

TEST_CASE("redo reverses undo until the next move") {
  Game game(samples::load(samples::kCrossword));
  CHECK_FALSE(game.redo());
  REQUIRE(game.play(Move::write({0, 0}, "w")));
  REQUIRE(game.play(Move::write({0, 0}, "c")));
  REQUIRE(game.play(Move::write({0, 1}, "a")));
  game.take_back(0);
  const Moves last = game.moves();
  for (int i = 0; i < 3; ++i) REQUIRE(game.undo());
  CHECK(game.letter({0, 0}) == "W");
  for (int i = 0; i < 3; ++i) REQUIRE(game.redo());
  CHECK(game.moves() == last);
  CHECK_FALSE(game.redo());

  REQUIRE(game.undo());
  CHECK_FALSE(game.play(Move::write({1, 1}, "a")));
  CHECK(game.redo());
  REQUIRE(game.undo());
  REQUIRE(game.play(Move::write({2, 2}, "e")));
  CHECK_FALSE(game.redo());
}

}  // namespace
}  // namespace wordcover::game_test
