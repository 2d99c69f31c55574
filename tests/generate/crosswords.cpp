// Crosswords with clues: a teacher's free-form one, and a setter's symmetric one.
#include <algorithm>
#include <map>

#include "support.hpp"
#include "wordcover/generation.hpp"
#include "wordcover/internal/meaning.hpp"

namespace wordcover::test {
namespace {

std::vector<CluedWord> weeks_words() {
  return {{"polar bear", "White hunter"}, {"penguin", "It \"flies\" under water"},
          {"seal", "It barks"},           {"snow-white", "Very pale"},
          {"walrus", "It has tusks"},     {"o'clock", "On the hour"},
          {"igloo", "House of ice"},      {"reindeer", "It pulls a sleigh"}};
}

GenerateOptions crossword_of(std::vector<CluedWord> entries) {
  GenerateOptions options{.kind = PuzzleKind::crossword};
  options.entries = std::move(entries);
  return options;
}

GenerateOptions set_round(CrosswordStyle style, const std::vector<std::string>& theme, int side = 0) {
  GenerateOptions options{.kind = PuzzleKind::crossword, .rows = side, .columns = side};
  options.style = style;
  for (const std::string& entry : theme) options.entries.push_back({entry, "Of " + entry});
  return options;
}

std::string complaint_about(const GenerateOptions& options) {
  try {
    generator_for(options);
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

std::string warnings_about(GenerateOptions options) {
  std::string warnings;
  options.warn = [&](const Diagnostic& warning) { warnings += warning.message + '\n'; };
  proven(made(options));
  return warnings;
}

const UsedWord& answer_called(const Generated& generated, const std::string& text) {
  const std::vector<UsedWord>& words = generated.answer.words;
  const auto found =
      std::find_if(words.begin(), words.end(), [&](const UsedWord& word) { return word.word == text; });
  REQUIRE_MESSAGE(found != words.end(), text);
  return *found;
}

/// Its clue, and then what its mark says.
std::string told_of(const Generated& generated, const std::string& text) {
  std::string told;
  for (const Slot& slot : slots_of(generated.spec)) {
    if (slot.cells != answer_called(generated, text).cells) continue;
    for (const Clue& clue : generated.spec.clues) told += clue.slot == slot.name ? clue.text : "";
    for (const Mark& mark : generated.spec.marks)
      if (mark.cell == slot.cells.front() && mark.key == (slot.name.down ? "down" : "across"))
        told += mark.text;
  }
  return told;
}

void check_opposite(const Generated& generated, const std::string& first, const std::string& second) {
  const Grid& grid = *generated.spec.grid;
  const Cell start = answer_called(generated, first).cells.front();
  CHECK(answer_called(generated, second).cells.back() ==
        Cell{grid.rows - 1 - start.row, grid.columns - 1 - start.column});
}

/// The rules of both styles. Returns the least share of a word's letters that are checked, in percent.
int check_house_rules(const Generated& generated) {
  CAPTURE(to_text(generated.spec));
  const Grid& grid = *generated.spec.grid;
  for (std::size_t index = 0; index < grid.squares.size(); ++index)
    CHECK(grid.squares[index].block == grid.squares[grid.squares.size() - 1 - index].block);
  const Board board(grid);
  CHECK(board.is_connected(board.cells()));
  CHECK(words_in(generated.answer).size() == generated.answer.words.size());
  CHECK_FALSE(display_of(generated.spec).givens);

  std::map<Cell, int> uses;
  for (const Slot& slot : slots_of(grid))
    for (const Cell cell : slot.cells) ++uses[cell];
  CHECK(uses.size() == board.cells().size());
  int least = 100;
  for (const Slot& slot : slots_of(grid)) {
    CHECK(slot.cells.size() >= 3);
    const auto checked =
        std::count_if(slot.cells.begin(), slot.cells.end(), [&](Cell cell) { return uses[cell] == 2; });
    least = std::min(least, static_cast<int>(100 * checked / std::ssize(slot.cells)));
  }
  return least;
}

std::size_t count_in(const WordList& list, const Solution& answer) {
  return std::count_if(answer.words.begin(), answer.words.end(),
                       [&](const UsedWord& word) { return list.find(list.language().letters(word.word)); });
}

}  // namespace

TEST_CASE("a teacher's crossword has every word, with its clue and its lengths, and shows none") {
  const Generated generated = made(crossword_of(weeks_words()));
  proven(generated);
  CHECK(generated.answer.words.size() == weeks_words().size());
  CHECK(told_of(generated, "POLARBEAR") == R"(White hunter{"enumeration":"5,4"})");
  CHECK(told_of(generated, "SNOWWHITE") == R"(Very pale{"enumeration":"4-5"})");
  CHECK(told_of(generated, "OCLOCK") == R"(On the hour{"enumeration":"6"})");
  const Display display = display_of(generated.spec);
  CHECK(display.numbers);
  CHECK_FALSE(display.givens);
  CHECK_FALSE(display.lists[0]);
  CHECK(note_of(generated.spec, "difficulty").empty());
  CHECK(generated.spec.grid->squares.size() <= 130);
}

TEST_CASE("a crossword's lengths count cells") {
  GenerateOptions options = crossword_of({{"ijs beer", "Wit"}, {"zeehond", "Grijs"}});
  options.language = "nl";
  CHECK(told_of(made(options), "ZEEHOND") == R"(Grijs{"enumeration":"7"})");
  CHECK(has(to_text(made(options).spec), R"(\"2,4\")"));
}

TEST_CASE("each pupil gets another layout of the same words") {
  std::set<std::string> layouts;
  for (const Generated& generated : batch_of(generator_for(crossword_of(weeks_words())), {.count = 12})) {
    CHECK(generated.answer.words.size() == weeks_words().size());
    layouts.insert(lines_of(generated.answer));
  }
  CHECK(layouts.size() == 12);
  CHECK(made(crossword_of(weeks_words()), 1).spec != made(crossword_of(weeks_words()), 2).spec);
}

TEST_CASE("a crossword names the word that is at fault, and the clues that it lacks") {
  CHECK(has(complaint_about(crossword_of({{"cat", "a"}, {"tack", "b"}, {"mum", "c"}})), "link MUM"));
  GenerateOptions small = crossword_of(weeks_words());
  small.rows = small.columns = 8;
  CHECK(has(complaint_about(small), "POLARBEAR (9 letters) is too long for 8x8"));
  small = crossword_of(weeks_words());
  small.difficulty = Difficulty::easy;
  CHECK(has(complaint_about(small), "takes no difficulty"));
  CHECK(has(complaint_about(set_round(CrosswordStyle::free_form, {})), "words and their clues"));

  CHECK(warnings_about(crossword_of(weeks_words())).empty());
  CHECK(has(warnings_about(crossword_of({{"cat", "Purrs"}, {"tack", ""}})), "no clue for TACK"));
  CHECK(has(warnings_about({.kind = PuzzleKind::crossword, .words = word_file("cat tack")}), "has no clues"));
  CHECK(has(warnings_about(crossword_of({{"cat", "Purrs"}, {"tack", "Pin"}, {"Cat", "Jazz fan"}})),
            "another for CAT"));
}

TEST_CASE("an American grid has its theme in symmetry, every letter checked, and common words") {
  const Generated generated =
      made(set_round(CrosswordStyle::american, {"apple tart", "cherry cake", "peach melba", "lemon curd"}));
  proven(generated);
  CHECK(check_house_rules(generated) == 100);
  check_opposite(generated, "APPLETART", "LEMONCURD");
  check_opposite(generated, "CHERRYCAKE", "PEACHMELBA");
  CHECK(told_of(generated, "LEMONCURD") == "Of lemon curd");
  CHECK(generated.spec.clues.size() == 4);

  const std::vector<UsedWord>& words = generated.answer.words;
  CHECK(words.size() <= 78);
  CHECK(std::count_if(words.begin(), words.end(),
                      [](const UsedWord& word) { return word.cells.size() == 3; }) <= 22);
  CHECK(Board(generated.spec).cells().size() >= 225 - 42);
  const LanguagePack pack = shared_lexicon().pack(Language()).value();
  CHECK(count_in(pack.answers() + pack.forms(), generated.answer) >= 48);
  CHECK(count_in(pack.blocked().with_score({2}), generated.answer) == 0);
}

TEST_CASE("a British grid is a lattice with half of each word checked, at any size and in any language") {
  for (const int side : {9, 15}) {
    const Generated generated = made(set_round(CrosswordStyle::british, {"ice hockey", "badminton"}, side));
    CHECK(check_house_rules(generated) >= 50);
    check_opposite(generated, "ICEHOCKEY", "BADMINTON");
    CHECK(has(told_of(generated, "ICEHOCKEY"), "3,6"));
  }
  CHECK(check_house_rules(made(set_round(CrosswordStyle::british, {}, 10))) >= 50);
  for (const char* language : {"es", "nl", "de", "fr"}) {
    const Generated generated =
        made({.kind = PuzzleKind::crossword, .rows = 7, .columns = 9, .language = language});
    proven(generated);
    CHECK(check_house_rules(generated) >= 50);
  }
}

TEST_CASE("an entry without a partner lies across the centre") {
  for (const CrosswordStyle style : {CrosswordStyle::american, CrosswordStyle::british}) {
    const Generated generated = made(set_round(style, {"oatmeal"}, 9));
    CHECK(check_house_rules(generated) >= 50);
    check_opposite(generated, "OATMEAL", "OATMEAL");
  }
}

TEST_CASE("a grid is filled from the accepted list alone, best words first, less what is excluded") {
  const WordList words = shared_lexicon().dictionary(Language()).with_length({3, 7});
  std::string list;
  for (std::uint32_t word = 0; word < words.size(); ++word)
    if (const std::string text = words.text(word); !has(text, "O"))
      list += text + (has(text, "S") ? ";10 " : ";50 ");
  GenerateOptions options = set_round(CrosswordStyle::british, {}, 7);
  options.accept = word_file(list);
  const Generated first = made(options);
  CHECK_FALSE(has(lines_of(first.answer), "O"));
  CHECK_FALSE(has(lines_of(first.answer), "S"));

  options.exclude = word_file(first.answer.words[0].word);
  CHECK_FALSE(words_in(made(options).answer).contains(first.answer.words[0].word));
}

TEST_CASE("a theme that cannot be placed is refused with its reason") {
  const auto american = [](const std::vector<std::string>& theme, int side = 0) {
    return complaint_about(set_round(CrosswordStyle::american, theme, side));
  };
  CHECK(has(american({"apple tart", "peach melba"}),
            "no partner for APPLETART (9), PEACHMELBA (10); only one"));
  CHECK(has(american({"peach melba"}), "needs an odd number of letters"));
  CHECK(has(american({"peach melba"}, 14), "14x14 has no middle row"));
  CHECK(has(american({"apple tart", "lemon curd"}, 7), "APPLETART (9 letters) is too long for 7x7"));
  CHECK(has(american({"ox", "ax"}), "OX is too short"));
  CHECK(has(american({"catch 22", "oatmeal"}), "no word to fill with has the 2 of CATCH22"));
  CHECK(has(american({"abacus", "badger", "cactus", "dagger", "eaglet", "fabric", "gadget", "hamlet"}, 7),
            "too many"));
  GenerateOptions thin = set_round(CrosswordStyle::american, {});
  thin.accept = word_file("cat dog");
  CHECK(has(complaint_about(thin), "has only 2 of 3 to 7 letters"));
}

TEST_CASE("a theme that finds no fill names its hardest entry") {
  GenerateOptions options = set_round(CrosswordStyle::american, {"qzxjqzxjq", "tea leaves"}, 9);
  std::string warnings;
  options.warn = [&](const Diagnostic& warning) { warnings += warning.message; };
  CHECK_FALSE(generator_for(options).generate(1, {.steps = 10'000'000}));
  CHECK(has(warnings, "QZXJQZXJQ"));
}

TEST_CASE("a crossword is the same when it is made over frames") {
  for (const GenerateOptions& options :
       {crossword_of(weeks_words()), set_round(CrosswordStyle::american, {"oatmeal"}, 9)}) {
    const Generator generator = generator_for(options);
    Generation generation(generator, 4);
    while (generation.step() == Event::paused) continue;
    REQUIRE(generation.puzzle());
    CHECK(generation.puzzle()->spec == generator.generate(4).value().spec);
  }
}

}  // namespace wordcover::test
