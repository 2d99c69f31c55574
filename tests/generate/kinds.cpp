// What each kind promises.
#include <algorithm>
#include <map>

#include "brute_force.hpp"
#include "support.hpp"
#include "wordcover/internal/meaning.hpp"

namespace wordcover::test {
namespace {

void check_symmetric(const Grid& grid) {
  for (std::size_t index = 0; index < grid.squares.size(); ++index)
    CHECK(grid.squares[index].block == grid.squares[grid.squares.size() - 1 - index].block);
}

/// The common English words, with Cyrillic letters in the place of theirs.
std::string foreign_list() {
  const WordList english = shared_lexicon().dictionary(Language()).with_score({60}).with_length({3, 9});
  const std::vector<std::string> letters = Language("ru").letters("абцдефгхижклмнопщрстувшчыз");
  std::string words;
  for (std::uint32_t word = 0; word < english.size(); ++word) {
    for (const char c : english.text(word)) words += letters.at(c - 'A');
    words += ' ';
  }
  return word_file(words);
}

}  // namespace

TEST_CASE("every kind at every level is unique as written, clean and graded as asked") {
  const WordList offensive = shared_lexicon().offensive_words(Language());
  REQUIRE(offensive.size() > 100);
  for (const PuzzleKind kind : graded_kinds()) {
    for (const Difficulty level : {Difficulty::easy, Difficulty::medium, Difficulty::hard}) {
      CAPTURE(std::string(name(kind)) + " " + std::string(name(level)));
      const Generated generated = made({.kind = kind, .difficulty = level});
      const Puzzle puzzle = proven(generated);
      CHECK(generated.grade.difficulty == level);
      CHECK(grade(puzzle) == generated.grade);
      CHECK(generated.grade.hardest != Technique::guess);
      std::string readable = lines_of(generated.answer);
      for (const std::string& word : words_in(generated.answer)) readable += word + ' ';
      for (std::uint32_t word = 0; word < offensive.size(); ++word)
        CHECK_FALSE_MESSAGE(has(readable, offensive.text(word)), offensive.text(word));
    }
  }
}

TEST_CASE("brute force finds one solution of small puzzles") {
  const std::vector<GenerateOptions> small{
      {.kind = PuzzleKind::overlap, .rows = 3, .columns = 3},
      {.kind = PuzzleKind::tiling, .rows = 3, .columns = 4},
      {.kind = PuzzleKind::word_search, .rows = 6, .columns = 7},
      {.kind = PuzzleKind::fill_in, .rows = 5, .columns = 5},
      {.kind = PuzzleKind::crisscross, .word_count = 6},
      {.kind = PuzzleKind::codeword, .rows = 5, .columns = 5},
      {.kind = PuzzleKind::wheel, .letter_count = 5},
      {.kind = PuzzleKind::jigsaw, .rows = 4, .columns = 5},
      {.kind = PuzzleKind::anagram, .word_count = 3},
      {.kind = PuzzleKind::cages, .rows = 5, .columns = 5},
      {.kind = PuzzleKind::quote_drop},
  };
  REQUIRE(small.size() == graded_kinds().size());
  for (const GenerateOptions& options : small) {
    const std::uint64_t count = options.kind == PuzzleKind::codeword ? 1 : 3;
    for (const Generated& generated : batch_of(generator_for(options), {.seed = 2, .count = count})) {
      CAPTURE(to_text(generated.spec));
      CHECK(count_by_brute_force(options.kind, proven(generated)) == 1);
    }
  }
}

TEST_CASE("brute force sees second solutions") {
  const auto count = [](PuzzleKind kind, const char* text) {
    return count_by_brute_force(kind, parsed(text));
  };
  CHECK(count(PuzzleKind::overlap, "grid { ca/t# }\nplace 1 of { cat act } on paths king\ncover 1") == 2);
  CHECK(count(PuzzleKind::word_search, "grid { cat/axy/tyz }\nplace all of { cat } on lines right") == 2);
  CHECK(count(PuzzleKind::fill_in, "grid { .../.##/.## }\nplace all of { cat cow } on slots") == 2);
  CHECK(count(PuzzleKind::anagram, "tiles { te a }\nspell 1 of { tea ate }") == 2);
  CHECK(count(PuzzleKind::cages, "grid { ... }\nfill { tea ate tee tan }\ncontains \"aet\" in row 1") == 2);
  CHECK(count(PuzzleKind::jigsaw, "grid { ... }\nfill { tea ate }\npiece p { te }\npiece q { a }") == 2);
}

TEST_CASE("every kind works in each language with a pack, and in another script") {
  const std::string foreign = foreign_list();
  for (const PuzzleKind kind : graded_kinds()) {
    CAPTURE(std::string(name(kind)));
    for (const char* language : {"es", "nl", "de", "fr"})
      CHECK(proven(made({.kind = kind, .language = language})).spec().language.value == language);
    GenerateOptions options{.kind = kind, .language = "ru", .words = foreign};
    if (kind == PuzzleKind::quote_drop) options.texts = {{"Тише едешь, дальше будешь", ""}};
    const Generated generated = made(options);
    proven(generated);
    CHECK(static_cast<unsigned char>(generated.answer.words[0].word[0]) >= 0x80);
  }
}

TEST_CASE("a solver who is not shown the words is proven against the whole dictionary") {
  const std::uint32_t size = shared_lexicon().dictionary(Language()).size();
  const std::string theme = word_file("mercury venus earth mars jupiter saturn uranus neptune zorblax");
  for (const PuzzleKind kind : {PuzzleKind::tiling, PuzzleKind::anagram}) {
    const Puzzle puzzle = proven(made({.kind = kind, .words = theme}));
    CHECK(puzzle.words({.text = "accepted"}).size() > size);
  }
}

TEST_CASE("an overlap shares many cells") {
  for (const int side : {4, 5, 6}) {
    const Generated generated = made({.rows = side, .columns = side});
    proven(generated);
    const std::vector<Range>& counts = generated.spec.cover_by_words->ranges;
    CHECK(3 * std::count_if(counts.begin(), counts.end(), [](Range count) { return count.lo > 1; }) >=
          side * side);
  }
}

TEST_CASE("starter letters are never needless, unless they are an easy puzzle's way in") {
  int given = 0;
  for (const GenerateOptions& options : std::vector<GenerateOptions>{
           {.kind = PuzzleKind::fill_in, .difficulty = Difficulty::medium, .rows = 5, .columns = 5},
           {.kind = PuzzleKind::crisscross, .words = word_file("level radar rotor revel lever valor")},
           {.kind = PuzzleKind::wheel, .difficulty = Difficulty::hard, .accept = word_file("zebra")}})
    for (const Generated& generated : batch_of(generator_for(options), {.count = 4}))
      given += check_no_letter_is_needless(generated.spec);
  CHECK(given > 4);
}

TEST_CASE("a codeword is symmetric, has the alphabet and gives at most three letters") {
  for (const Generated& generated : batch_of(generator_for({.kind = PuzzleKind::codeword}), {.count = 3})) {
    const Grid& grid = *generated.spec.grid;
    check_symmetric(grid);
    std::set<std::uint32_t> labels;
    std::set<Letters> given;
    for (const Square& square : grid.squares) {
      if (!square.block) labels.insert(square.label.value());
      if (!square.given.empty()) given.insert(square.given);
    }
    CHECK(labels.size() == 26);
    CHECK(given.size() <= 3);
  }
}

TEST_CASE("a fill-in is dense and symmetric, or has the user's pattern") {
  const Grid grid = *made({.kind = PuzzleKind::fill_in}).spec.grid;
  check_symmetric(grid);
  CHECK(std::count_if(grid.squares.begin(), grid.squares.end(), [](const Square& s) { return s.block; }) <
        36);

  const Grid pattern = *parse_spec("grid { #..../...../...../...../....# }\nfill dictionary").grid;
  const Generated own = made({.kind = PuzzleKind::fill_in, .grid = pattern});
  proven(own);
  for (std::size_t index = 0; index < pattern.squares.size(); ++index)
    CHECK(own.spec.grid->squares[index].block == pattern.squares[index].block);
}

TEST_CASE("a word search's message is the shaded letters that no word uses, all over the grid") {
  const Generated generated = made({.kind = PuzzleKind::word_search, .message = "Well done, you!"});
  CHECK(count_by_brute_force(PuzzleKind::word_search, proven(generated)) == 1);
  std::map<Cell, int> uses;
  for (const UsedWord& word : generated.answer.words)
    for (const Cell cell : word.cells) ++uses[cell];
  std::string shaded, unused;
  std::set<int> rows;
  for (const Mark& mark : generated.spec.marks) {
    CHECK(mark.key == "shade");
    shaded += generated.answer.grid[mark.cell.row][mark.cell.column];
    if (uses.contains(mark.cell)) continue;
    unused += shaded.back();
    rows.insert(mark.cell.row);
  }
  CHECK(generated.message == "WELLDONEYOU");
  CHECK(unused == "WELLDONEYOU");
  CHECK(shaded.size() == 2 * unused.size());
  CHECK(rows.size() >= 7);
  CHECK(has(to_text(generated.spec), "note message \"4,4,3\""));
  CHECK(generated.answer.words.size() == 20);
  CHECK(std::count_if(uses.begin(), uses.end(), [](const auto& use) { return use.second > 1; }) >= 10);
}

TEST_CASE("a wheel's bonus words are its other words") {
  const Generated generated =
      made({.kind = PuzzleKind::wheel, .difficulty = Difficulty::easy, .letter_count = 7});
  const Puzzle puzzle = proven(generated);
  const WordList spellable = puzzle.words(puzzle.spec().rules[0].set);
  const WordList clean = spellable - shared_lexicon().offensive_words(Language());
  std::set<std::string> expected;
  for (std::uint32_t word = 0; word < clean.size(); ++word) expected.insert(clean.text(word));
  for (const std::string& word : words_in(generated.answer)) CHECK(expected.erase(word) == 1);
  CHECK(std::set(generated.bonus_words.begin(), generated.bonus_words.end()) == expected);
}

TEST_CASE("a harder wheel has an empty grid, which no other familiar words fill") {
  const LanguagePack pack = shared_lexicon().pack(Language()).value();
  for (const Difficulty level : {Difficulty::medium, Difficulty::hard}) {
    for (const Generated& generated :
         batch_of(generator_for({.kind = PuzzleKind::wheel, .difficulty = level}), {.count = 3})) {
      const Puzzle puzzle = proven(generated);
      for (const Square& square : generated.spec.grid->squares) CHECK(square.given.empty());
      const WordList passed = (pack.answers() + pack.forms()).within(display_of(generated.spec).wheel);
      CHECK((passed - puzzle.words(generated.spec.rules[0].set)).empty());
      CHECK_FALSE(generated.bonus_words.empty());
    }
  }
}

TEST_CASE("a wheel has 3 to 8 letters, and as many words as were asked for") {
  for (int letters = 3; letters <= 8; ++letters) {
    const Generated generated = made({.kind = PuzzleKind::wheel, .letter_count = letters});
    proven(generated);
    CHECK(std::ssize(display_of(generated.spec).wheel) == letters);
  }
  for (const int count : {3, 10})
    CHECK(
        std::ssize(made({.kind = PuzzleKind::wheel, .word_count = count, .letter_count = 7}).answer.words) ==
        count);
}

TEST_CASE("jigsaws differ in their grids, have few short words, and are never solved by shapes alone") {
  for (const char* language : {"en", "es"}) {
    std::set<std::vector<bool>> patterns;
    std::size_t words = 0, short_words = 0;
    for (const Generated& generated :
         batch_of(generator_for({.kind = PuzzleKind::jigsaw, .language = language}), {.count = 6})) {
      Spec shapes;
      shapes.grid = generated.spec.grid;
      shapes.pieces = generated.spec.pieces;
      std::vector<bool> blocks;
      for (Square& square : shapes.grid->squares) {
        square.given.clear();
        blocks.push_back(square.block);
      }
      for (Piece& piece : shapes.pieces)
        for (Square& square : piece.shape.squares) square.given.clear();
      CHECK(Puzzle(shapes).check().verdict == Verdict::several);
      patterns.insert(blocks);
      words += generated.answer.words.size();
      for (const UsedWord& word : generated.answer.words) short_words += word.cells.size() <= 3 ? 1 : 0;
    }
    CHECK(patterns.size() >= 4);
    CHECK(3 * short_words < words);
  }
}

}  // namespace wordcover::test
