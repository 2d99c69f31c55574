// Quote drops of the user's texts and of proverbs.
#include <algorithm>

#include "brute_force.hpp"
#include "support.hpp"
#include "wordcover/game.hpp"
#include "wordcover/internal/board.hpp"
#include "wordcover/internal/meaning.hpp"
#include "wordcover/internal/proverbs.hpp"

namespace wordcover::test {
namespace {

GenerateOptions drop_of(std::vector<Quotation> texts, const char* language = "en") {
  GenerateOptions options{.kind = PuzzleKind::quote_drop, .language = language};
  options.texts = std::move(texts);
  return options;
}

/// The rows one after another, with a space for each block.
std::string text_read(const Generated& puzzle) {
  std::string text;
  for (const auto& row : puzzle.answer.grid)
    for (const std::string& letter : row) text += letter == "#" ? " " : letter;
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

}  // namespace

TEST_CASE("a quote drop reads as its text, and each column lists its letters in order") {
  const Generated puzzle = made(drop_of({{"Don't count your well-fed chickens, Zorblax!", "Anon"}}));
  CHECK(count_by_brute_force(PuzzleKind::quote_drop, proven(puzzle)) == 1);
  CHECK(text_read(puzzle) == "DONT COUNT YOUR WELL FED CHICKENS ZORBLAX");
  CHECK(note_of(puzzle.spec, "source") == "Anon");
  REQUIRE(std::ssize(puzzle.spec.contains_in) == puzzle.spec.grid->columns);
  for (int column = 0; column < puzzle.spec.grid->columns; ++column) {
    Letters letters;
    for (const auto& row : puzzle.answer.grid)
      if (row[column] != "#") letters.push_back(row[column]);
    std::sort(letters.begin(), letters.end());
    CHECK(puzzle.spec.contains_in[column].letters == letters);
  }
  CHECK(rules_text(proven(puzzle)).starts_with("Drop the letters above each column"));
  const std::vector<bool> lists = display_of(puzzle.spec).lists;
  CHECK(std::count(lists.begin(), lists.end(), true) == 0);
  CHECK(text_read(made(drop_of({{"L'été n'est pas fini", ""}}, "fr"))) == "L ETE N EST PAS FINI");
}

TEST_CASE("a quote drop gives the letters that tell its words apart") {
  GenerateOptions options = drop_of({{"cats bats hats rats", ""}});
  options.rows = 4;
  options.columns = 5;
  const Generated puzzle = made(options);
  CHECK(count_by_brute_force(PuzzleKind::quote_drop, proven(puzzle)) == 1);
  Spec bare = puzzle.spec;
  for (Square& square : bare.grid->squares) square.given.clear();
  CHECK(count_by_brute_force(PuzzleKind::quote_drop, parsed(to_text(bare))) >= 24);
}

TEST_CASE("a batch takes the texts in order, and proverbs once each") {
  const std::vector<Generated> own =
      batch_of(generator_for(drop_of({{"First things come first", ""}, {"Second thoughts are best", ""}})),
               {.count = 2});
  CHECK(text_read(own[0]) == "FIRST THINGS COME FIRST");
  CHECK(text_read(own[1]) == "SECOND THOUGHTS ARE BEST");

  std::set<std::string> proverbs;
  for (const Generated& puzzle : batch_of(generator_for(drop_of({})), {.count = 6}))
    proverbs.insert(text_read(puzzle));
  CHECK(proverbs.size() == 6);
  for (const char* tag : {"en", "es", "nl", "de", "fr"}) CHECK(proverbs_of(Language(tag)).size() >= 70);
}

TEST_CASE("a text that makes no quote drop is named") {
  GenerateOptions options = drop_of({{"Many hands make light work of it", ""}, {"Hi there", ""}});
  CHECK_THROWS_WITH_AS((void)generator_for(options),
                       "\"Hi there\" has 8 letters and spaces; a quote-drop takes 10 to 240", Error);
  options.texts.pop_back();
  options.rows = 2;
  options.columns = 10;
  CHECK_THROWS_WITH_AS((void)generator_for(options),
                       "\"Many hands make light work ...\" has 32 letters and spaces; size 4x10 would work",
                       Error);
  CHECK_THROWS_WITH_AS((void)generator_for({.kind = PuzzleKind::quote_drop, .words = word_file("cat dog")}),
                       "a quote-drop is made from a text, not from a list of words", Error);
}

TEST_CASE("a quote drop is played letter by letter, and refuses one that its column lacks") {
  const Generated puzzle = made(drop_of({{"Many hands make light work", ""}}));
  Game game(proven(puzzle));
  for (const Cell cell : Board(puzzle.spec).cells()) {
    if (!puzzle.spec.grid->at(cell).given.empty()) continue;
    CHECK_FALSE(game.solved());
    CHECK(game.play(Move::write(cell, "Z")).message != "");
    REQUIRE(game.play(Move::write(cell, puzzle.answer.grid[cell.row][cell.column])).message == "");
  }
  CHECK(game.solved());
}

}  // namespace wordcover::test
