// Where answers come from: the passed lists and the themes of each language.
#include <algorithm>

#include "support.hpp"

namespace wordcover::test {
namespace {

constexpr const char* kLanguages[] = {"en", "es", "nl", "de", "fr"};
constexpr PuzzleKind kThemedKinds[] = {PuzzleKind::overlap, PuzzleKind::tiling, PuzzleKind::word_search,
                                       PuzzleKind::crisscross, PuzzleKind::anagram};

LanguagePack pack_of(const char* tag) { return shared_lexicon().pack(Language(tag)).value(); }

bool lists(const WordList& list, const std::string& word) {
  return list.find(list.language().letters(word)).has_value();
}

Theme theme_of(const Generated& puzzle) {
  const std::vector<Theme> themes = pack_of(puzzle.spec.language.value.c_str()).themes();
  const auto theme = std::find_if(themes.begin(), themes.end(),
                                  [&](const Theme& each) { return each.title == puzzle.spec.title; });
  REQUIRE(theme != themes.end());
  return *theme;
}

}  // namespace

TEST_CASE("each language has thousands of passed words, none of them blocked, and full themes") {
  for (const char* tag : kLanguages) {
    CAPTURE(std::string(tag));
    const LanguagePack pack = pack_of(tag);
    const bool is_english = tag == std::string("en");
    const WordList passed = pack.answers() + pack.forms();
    CHECK(pack.answers().size() >= (is_english ? 10'000 : 5000));
    CHECK(pack.blocked().size() >= 50);
    CHECK((passed - pack.blocked()).size() == passed.size());
    CHECK(pack.themes().size() >= (is_english ? 100 : 20));
    for (const Theme& theme : pack.themes()) {
      CAPTURE(theme.name);
      CHECK(theme.words.size() >= 30);
      CHECK_FALSE(theme.words.with_length({8}).empty());
      CHECK((theme.words - pack.dictionary()).empty());
    }
  }
  for (const char* word : {"rectal", "syphilis", "herpes", "murder", "whiskey"})
    CHECK_FALSE(lists(pack_of("en").answers() + pack_of("en").forms(), word));
  CHECK_FALSE(lists(pack_of("es").answers(), "diego"));
  CHECK_FALSE(lists(pack_of("nl").answers(), "janet"));
}

TEST_CASE("without a list or a theme, every answer is a passed word") {
  for (const char* tag : {"en", "de"}) {
    const WordList passed = pack_of(tag).answers() + pack_of(tag).forms();
    for (const PuzzleKind kind : graded_kinds()) {
      if (kind == PuzzleKind::quote_drop) continue;
      GenerateOptions options{.kind = kind, .language = tag};
      options.theme = "none";
      for (const std::string& word : words_in(made(options).answer)) CHECK_MESSAGE(lists(passed, word), word);
    }
  }
}

TEST_CASE("the dictionaries have the inflected forms that a speaker would try") {
  CHECK(lists(pack_of("es").dictionary(), "tropas"));
  CHECK(lists(pack_of("es").dictionary(), "cantaban"));
  CHECK(lists(pack_of("nl").dictionary(), "huisjes"));
  CHECK(lists(pack_of("de").dictionary(), "Häusern"));
  CHECK(lists(pack_of("fr").dictionary(), "chantions"));
}

TEST_CASE("a filled grid does not have a word beside its plural") {
  const GenerateOptions options{.kind = PuzzleKind::fill_in, .difficulty = Difficulty::easy};
  const WordList forms = pack_of("en").forms();
  for (const Generated& puzzle : batch_of(generator_for(options), {.count = 12})) {
    const std::set<std::string> words = words_in(puzzle.answer);
    for (const std::string& word : words)
      CHECK_FALSE_MESSAGE((words.contains(word + "S") && lists(forms, word + "S")), word);
  }
}

TEST_CASE("filler never spells a stem") {
  const GenerateOptions options{
      .kind = PuzzleKind::word_search, .rows = 60, .columns = 60, .words = word_file("apple plum")};
  for (const Generated& generated : batch_of(generator_for(options), {.count = 3})) {
    const std::string lines = lines_of(generated.answer);
    for (const char* stem : {"NIG", "FAG", "PEE", "DIE", "HOE"}) CHECK_FALSE_MESSAGE(has(lines, stem), stem);
  }
}

TEST_CASE("en-GB answers in British spelling") {
  GenerateOptions options{.kind = PuzzleKind::word_search, .word_count = 28, .language = "en-GB"};
  options.theme = "farm";
  std::set<std::string> words;
  for (const Generated& generated : batch_of(generator_for(options), {.count = 4}))
    words.merge(words_in(generated.answer));
  CHECK(words.contains("PLOUGH"));
  CHECK_FALSE(words.contains("PLOW"));
}

TEST_CASE("a theme gives the words and the title") {
  for (const PuzzleKind kind : kThemedKinds) {
    CAPTURE(std::string(name(kind)));
    GenerateOptions options{.kind = kind};
    options.theme = "fruit";
    const Generated generated = made(options);
    proven(generated);
    CHECK(generated.spec.title == "Fruit Bowl");

    options.theme = "random";
    options.language = "fr";
    std::set<std::string> titles;
    for (const Generated& puzzle : batch_of(generator_for(options), {.count = 3})) {
      titles.insert(puzzle.spec.title);
      for (const std::string& word : words_in(puzzle.answer))
        CHECK_MESSAGE(lists(theme_of(puzzle).words, word), word);
    }
    CHECK(titles.size() > 1);
  }
}

TEST_CASE("a tiling has a theme unless it is told otherwise, and a word that spans the board") {
  for (const Generated& generated : batch_of(generator_for({.kind = PuzzleKind::tiling}), {.count = 6})) {
    CHECK_FALSE(theme_of(generated).words.empty());
    const auto spans = [](const UsedWord& word) {
      std::set<int> rows, columns;
      for (const Cell cell : word.cells) {
        rows.insert(cell.row);
        columns.insert(cell.column);
      }
      return rows.size() == 8 || columns.size() == 6;
    };
    CHECK(std::any_of(generated.answer.words.begin(), generated.answer.words.end(), spans));
  }
  GenerateOptions options{.kind = PuzzleKind::tiling};
  options.theme = "none";
  CHECK(made(options).spec.title.empty());
}

TEST_CASE("a theme that cannot be had is refused") {
  const auto refusal = [](GenerateOptions options, const char* theme) -> std::string {
    options.theme = theme;
    try {
      (void)generator_for(options);
    } catch (const Error& error) {
      return error.what();
    }
    return "no error";
  };
  CHECK(has(refusal({}, "fruits"), "no theme called \"fruits\"; the themes are airport, "));
  CHECK(has(refusal({.kind = PuzzleKind::codeword}, "fruit"), "codeword takes no theme"));
  CHECK(has(refusal({.words = word_file("apple lemon melon")}, "fruit"), "a theme or a list, not both"));
  CHECK(has(refusal({.kind = PuzzleKind::crisscross, .word_count = 90}, "fruit"), "a theme has only"));
}

}  // namespace wordcover::test
