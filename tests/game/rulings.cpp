#include <doctest/doctest.h>

#include "samples.hpp"

using namespace wordcover;
using samples::across;

namespace {

void refused(Game& game, const Move& move, Fault fault, const std::string& message) {
  const std::vector<Move> before = game.moves();
  const Ruling ruling = game.play(move);
  CHECK(ruling.message == message);
  CHECK(ruling.fault == fault);
  CHECK(game.moves() == before);
}

}  // namespace

TEST_CASE("a traced word is read from the board, or refused with the reason") {
  Game game(samples::load(samples::kOverlap));
  refused(game, Move::trace({{0, 0}, {2, 0}}), Fault::off_board, "There is no cell in row 3, column 1.");
  refused(game, Move::trace({{0, 0}, {0, 2}, {0, 1}}), Fault::bad_route,
          "The T in row 1, column 3 is not next to the C in row 1, column 1.");
  refused(game, Move::trace({{0, 0}, {0, 1}, {0, 0}}), Fault::bad_route,
          "A word may not use the C in row 1, column 1 twice.");
  refused(game, Move::trace({{0, 1}, {0, 2}}), Fault::not_a_word, "No word of 2 letters is wanted.");
  refused(game, Move::trace({{0, 2}, {0, 1}, {0, 0}}), Fault::not_a_word,
          "TAC is not a word that this puzzle accepts.");
  refused(game, across(0, 0, "car"), Fault::letter_clash, "Row 1, column 3 holds T, not R.");
  refused(game, Move::spell("cat"), Fault::wrong_kind, "This puzzle has no words to spell with tiles.");

  REQUIRE(game.play(Move::trace({{0, 0}, {0, 1}, {0, 2}})));
  CHECK(game.moves().back().text == "CAT");
  CHECK(game.uses_left({0, 0}) == 1);
  CHECK(game.uses_left({0, 2}) == 0);
  refused(game, across(0, 0, "cat"), Fault::repeated, "CAT is already there.");
  refused(game, Move::trace({{0, 0}, {1, 0}, {2, 1}}), Fault::too_many,
          "No more words of 3 letters are wanted.");
  const Move rate = Move::trace({{1, 1}, {0, 1}, {0, 2}, {1, 2}});
  refused(game, rate, Fault::occupied, "The T in row 1, column 3 is used up.");
  CHECK(game.check(rate).clash == 0);
  CHECK(game.check(rate).cell == Cell{0, 2});
}

TEST_CASE("letters can be written over and rubbed out, and solve a grid on their own") {
  Game game(samples::load(samples::kCrossword));
  refused(game, Move::write({0, 0}, "ab"), Fault::bad_letter, "A cell holds one letter.");
  REQUIRE(game.play(Move::write({0, 0}, "w")));
  REQUIRE(game.play(Move::write({0, 0}, "t")));
  CHECK(game.moves().size() == 1);
  refused(game, across(0, 0, "cat"), Fault::letter_clash, "Row 1, column 1 already holds T.");
  REQUIRE(game.play(Move::write({0, 0}, "")));
  CHECK(game.letter({0, 0}) == "");
  REQUIRE(game.undo());
  CHECK(game.letter({0, 0}) == "T");

  const std::string rows = "cato#owee";
  for (int i = 0; i < 9; ++i)
    if (i != 4) REQUIRE(game.play(Move::write({i / 3, i % 3}, rows.substr(i, 1))));
  CHECK_FALSE(game.solved());
  CHECK(game.can_finish() == Outlook::impossible);
  REQUIRE(game.play(Move::write({2, 1}, "o")));
  CHECK(game.solved());
}

TEST_CASE("a codeword's letter appears in every cell of its number, and under no other") {
  Game game(samples::load(samples::kCodeword));
  REQUIRE(game.play(Move::write({0, 2}, "t")));
  CHECK(game.letter({2, 0}) == "T");
  refused(game, Move::write({0, 0}, "t"), Fault::letter_clash, "T cannot be both number 3 and number 1.");
}

TEST_CASE("a spelling without tiles takes whichever the later words leave") {
  Game game(samples::load("tiles { th t h in i n }\nspell 2 of { thin, hint, tint }"));
  refused(game, Move::spell("tint"), Fault::no_tiles, "The tiles cannot spell TINT.");
  REQUIRE(game.play(Move::spell("thin")));
  REQUIRE(game.play(Move::spell("hint", {"h", "in", "t"})));
  CHECK(game.solved());
}

TEST_CASE("pieces lie only as they may, and only once") {
  Game game(samples::load(samples::kJigsaw));
  refused(game, Move::place("Z", {{0, 0}}), Fault::bad_piece, "There is no piece of that name.");
  refused(game, Move::place("A", {{0, 0}, {1, 0}}), Fault::bad_piece, "Piece A cannot lie like that.");
  REQUIRE(game.play(Move::place("a", {{0, 1}, {0, 0}})));
  CHECK(game.letter({0, 1}) == "A");
  refused(game, Move::place("A", {{1, 0}, {1, 1}}), Fault::too_many, "No copy of piece A is left.");
}

TEST_CASE("under an objective, only a best solution wins") {
  Game game(samples::load(samples::kBestHand));
  REQUIRE(game.play(Move::spell("quite")));
  CHECK_FALSE(game.solved());
  CHECK(game.find_mistake().mistake == 0);
  game.take_back(0);
  REQUIRE(game.play(Move::spell("quiz")));
  CHECK(game.solved());
}

TEST_CASE("a puzzle without a solution blames no move, and a matrix cannot be played") {
  Game game(samples::load("grid 1x3\npiece domino any { .. }"));
  REQUIRE(game.play(Move::place("domino", {{0, 0}, {0, 1}})));
  const Advice advice = game.hint();
  CHECK(advice.outlook == Outlook::impossible);
  CHECK_FALSE(advice.mistake);
  CHECK_THROWS_AS(game.take_back(1), Error);
  CHECK_THROWS_AS(Game(Puzzle::parse_dlx("A\nA\n")), Error);
}

TEST_CASE("the rules say what to show the player") {
  const auto lengths = wanted_words(samples::load(samples::kOverlap));
  REQUIRE(lengths.size() == 2);
  CHECK(lengths[1].count == Range{2, 2});
  CHECK(lengths[1].length == Range{4, 4});
  CHECK(lengths[1].words.empty());
  CHECK(wanted_words(samples::load(samples::kFillIn)).at(0).words.size() == 6);
  CHECK(wanted_words(samples::load("grid 1x2\nfill { at } where within \"tea\"")).at(0).within ==
        Letters{"T", "E", "A"});
}

TEST_CASE("a ruling carries its reason and its subject as data") {
  Game game(samples::load(samples::kJigsaw));
  REQUIRE(game.play(Move::place("A", {{0, 0}, {0, 1}})));
  const Ruling ruling = game.check(Move::place("A", {{1, 0}, {1, 1}}));
  CHECK(ruling.key == "ruling.piece.gone");
  CHECK(ruling.subject == Subject{Subject::Kind::piece, "A"});
}

TEST_CASE("a spelled word is used once, though there are tiles for two") {
  Game game(samples::load("tiles \"oxoxax\" use any\nspell 2 of { ox, ax }"));
  REQUIRE(game.play(Move::spell("ox")));
  refused(game, Move::spell("ox"), Fault::repeated, "OX has been used already.");
}

TEST_CASE("the statements of version 2 have their own rulings") {
  Game knight(samples::load("grid { cat / xxa }\nplace all of { ca } on paths knight"));
  refused(knight, across(0, 0, "ca"), Fault::bad_route,
          "The A in row 1, column 2 is not a knight's move from the C in row 1, column 1.");
  Game tested(samples::load("grid { ox / ox }\nplace all of { ox } on lines right with from row 2"));
  refused(tested, across(0, 0, "ox"), Fault::bad_route, "That word must start on the bottom row.");
  Game nested(samples::load("grid { heart }\nplace 2 of { hear, ear, art } on lines right unnested"));
  REQUIRE(nested.play(across(0, 0, "hear")));
  refused(nested, across(0, 1, "ear"), Fault::other, "EAR would lie wholly inside HEAR.");
  Game caged(samples::load("grid 1x3\nfill { cat, cot }\ncontains \"ac\" in r1c1..r1c2"));
  refused(caged, Move::write({0, 1}, "o"), Fault::bad_letter,
          "That leaves too little room for A and C among these cells.");
}

TEST_CASE("the letters of a track solve it, whichever solution they are") {
  for (const std::string letters : {"catdog", "dogcat"}) {
    Game game(samples::load("grid 1x6\nplace any of { cat, dog } along row 1"));
    for (int i = 0; i < 6; ++i) {
      CHECK_FALSE(game.solved());
      REQUIRE(game.play(Move::write({0, i}, letters.substr(i, 1))));
    }
    CHECK(game.solved());
  }
}

TEST_CASE("the rules are told in whole sentences, unless the spec has its own") {
  const auto rules = [](const std::string& text) { return rules_text(samples::load(text)); };
  CHECK(rules(std::string(samples::kOverlap)) ==
        "Find 1 word of 3 letters and 2 words of 4 letters along paths of neighbouring cells, diagonals "
        "included. "
        "Choose from the list. The count in a cell says how often words cover it.");
  CHECK(rules("grid { cat / dog / hen }\nhide words\nmark circle 1,1\nmark circle 2,1\n"
              "place 1 of { cat } on lines right with from r1c1..r2c1 and through row 1\n"
              "place ..2 of { dog } on lines right with from r1c1..r2c1") ==
        "Find 1 word and at most 2 words in straight lines, reading right. Each word must start on a circled "
        "cell. "
        "Of these, 1 word must touch the top row.");
  CHECK(rules("grid 1x3\nfill { cat }\nnote rules \"Miaow.\"") == "Miaow.");
  for (const std::string_view text : samples::kAll) CHECK(rules(std::string(text)).ends_with('.'));
}
