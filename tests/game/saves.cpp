#include <doctest/doctest.h>

#include "samples.hpp"

using namespace wordcover;
using samples::across;

namespace {

/// As release 1.0 wrote it. Every later release must read it.
constexpr std::string_view kFirstSave = R"(wordcover save 1
puzzle 1b868ba073aef759
letter R 4,1
word TIGER 1,1 1,2 1,3 1,4 1,5
back 1
letter O 2,1
end 3449b4387e2dfd49
)";

Game game_in_progress() {
  Game game(samples::load(samples::kFillIn));
  game.play(Move::write({3, 0}, "r"));
  game.play(across(0, 0, "tiger"));
  game.take_back(0);
  game.play(Move::write({1, 0}, "o"));
  return game;
}

std::string refusal_of(Game& game, std::string_view save) {
  const std::string before = game.save();
  try {
    game.restore(save);
  } catch (const Error& error) {
    CHECK(game.save() == before);
    return error.diagnostic().message;
  }
  return "accepted";
}

}  // namespace

TEST_CASE("a save goes on with the first release's dictionary if only that has its word") {
  // That release took this name for a common word.
  const std::string spec = "language es\ngrid { d . . g . }\nfill dictionary where score 60..\n";
  Game former(Puzzle::parse("version 1\n" + spec));
  REQUIRE(former.play(across(0, 0, "diego")));
  Game game(Puzzle::parse(spec));
  REQUIRE_FALSE(game.play(across(0, 0, "diego")));
  game.restore(former.save());
  CHECK(game.save() == former.save());
}

TEST_CASE("a save of the first release restores the moves and their undo history") {
  CHECK(game_in_progress().save() == kFirstSave);
  Game game(samples::load("title \"Renamed\"\n" + std::string(samples::kFillIn)));
  game.restore(kFirstSave);
  CHECK(game.moves() == game_in_progress().moves());
  REQUIRE(game.undo());
  REQUIRE(game.undo());
  CHECK(game.letter({3, 0}) == "R");
}

TEST_CASE("a save survives other line ends and a byte order mark") {
  std::string text = "\xEF\xBB\xBF";
  for (const char c : kFirstSave) text += c == '\n' ? " \r\n" : std::string(1, c);
  Game game(samples::load(samples::kFillIn));
  game.restore(text);
  CHECK(game.save() == kFirstSave);
}

TEST_CASE("a save that is foreign, too new or damaged is refused and changes nothing") {
  Game other(samples::load(samples::kCrossword));
  CHECK(refusal_of(other, kFirstSave) == "the save is from another puzzle");

  Game game = game_in_progress();
  CHECK(refusal_of(game, "wordcover save 2\n") ==
        "the save has format version 2, and this library reads up to version 1");
  for (std::size_t at = 0; at + 1 < kFirstSave.size(); ++at) {
    CAPTURE(at);
    std::string changed(kFirstSave);
    changed[at] ^= 1;
    CHECK(refusal_of(game, changed) != "accepted");
    CHECK(refusal_of(game, kFirstSave.substr(0, at)) != "accepted");
  }
}

TEST_CASE("a save is refused once the word list has lost one of its words") {
  const auto game_with = [](std::string words) {
    LoadOptions options;
    options.lexicon.add("list", std::move(words));
    return Game(Puzzle::parse("grid 1x3\nfill \"list\"", options));
  };
  Game game = game_with("cat\ndog\n");
  REQUIRE(game.play(across(0, 0, "dog")));
  Game grown = game_with("cat\ndog\nemu\n");
  CHECK(refusal_of(grown, game.save()) == "accepted");
  Game shrunk = game_with("cat\n");
  CHECK(refusal_of(shrunk, game.save()).find("DOG is not a word") != std::string::npos);
}
