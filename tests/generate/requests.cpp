// The user's own words, and requests that cannot be met.
#include "support.hpp"

namespace wordcover::test {
namespace {

constexpr const char* kAnimals =
    "badger camel donkey eagle ferret gerbil heron iguana jackal koala lemur otter";

std::string refusal(const GenerateOptions& options) {
  try {
    (void)generator_for(options).generate(1);
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace

TEST_CASE("every requested word is placed") {
  for (const PuzzleKind kind : {PuzzleKind::word_search, PuzzleKind::crisscross, PuzzleKind::tiling}) {
    const Generated generated = made({.kind = kind, .words = word_file(kAnimals)});
    proven(generated);
    CHECK(words_in(generated.answer).size() == 12);
  }
}

TEST_CASE("a word that cannot be placed is named, with the reason") {
  const auto why = [](PuzzleKind kind, const char* words) {
    return refusal({.kind = kind, .words = word_file(words)});
  };
  CHECK(has(why(PuzzleKind::word_search, "a dog"), "A is too short"));
  CHECK(has(why(PuzzleKind::crisscross, "cat tan hymns fuzz"), "no shared letter to link FUZZ"));
}

TEST_CASE("the stray word is blamed, not those that fit together") {
  const std::string message =
      refusal({.kind = PuzzleKind::crisscross, .words = word_file("bib bat tab beat quirk")});
  CAPTURE(message);
  CHECK(message.ends_with("with a place for QUIRK"));
}

TEST_CASE("a size that the user chose is packed tightly") {
  const std::string words = word_file(
      "acacia alder aspen banyan birch cedar cherry cypress hazel holly juniper larch laurel maple poplar "
      "rowan spruce walnut willow");
  const Generated search = made({.kind = PuzzleKind::word_search,
                                 .difficulty = Difficulty::hard,
                                 .rows = 10,
                                 .columns = 10,
                                 .words = words});
  CHECK(search.answer.words.size() == 19);
  const Generated crisscross =
      made({.kind = PuzzleKind::crisscross, .rows = 13, .columns = 14, .words = words});
  CHECK(crisscross.answer.words.size() == 19);
}

TEST_CASE("the size that a refusal offers works") {
  for (const PuzzleKind kind : {PuzzleKind::word_search, PuzzleKind::crisscross}) {
    GenerateOptions options{
        .kind = kind, .rows = 6, .columns = 6, .words = word_file(kAnimals + std::string(" elephant"))};
    const std::string message = refusal(options);
    CAPTURE(message);
    CHECK(has(message, "ELEPHANT (8 letters) is too long for 6x6"));
    REQUIRE(has(message, "; size "));
    options.rows = options.columns = std::stoi(message.substr(message.find("; size ") + 7));
    CHECK(made(options).answer.words.size() == 13);
  }
}

TEST_CASE("an option that makes no sense is refused") {
  CHECK(has(refusal({.rows = 7, .columns = 7}), "3x3 to 6x6"));
  CHECK(has(refusal({.rows = 4}), "not 4x0"));
  CHECK(has(refusal({.message = "hi"}), "takes no message"));
  CHECK(has(refusal({.kind = PuzzleKind::anagram, .rows = 4, .columns = 4}), "takes no size"));
  CHECK(has(refusal({.kind = PuzzleKind::wheel, .letter_count = 9}), "from 3 to 8"));
  CHECK(has(refusal({.kind = PuzzleKind::word_search, .message = "?!"}), "no letters"));
  CHECK(has(refusal({.kind = PuzzleKind::codeword, .words = word_file(kAnimals)}), "hundreds of words"));
  CHECK(has(refusal({.words = word_file("")}), "no words"));
  const auto pattern = [](const std::string& grid) {
    return refusal(
        {.kind = PuzzleKind::fill_in, .grid = parse_spec("grid {" + grid + "}\nfill dictionary").grid});
  };
  CHECK(has(pattern("...#./...##/...##"), "no word runs through row 1, column 5"));
  CHECK(has(pattern("qx../..../..../...."), "cannot be filled"));
}

TEST_CASE("excluded words are never answers") {
  const Generated generated = made(
      {.kind = PuzzleKind::word_search, .words = word_file(kAnimals), .exclude = word_file("Camel otter")});
  const std::set<std::string> words = words_in(generated.answer);
  CHECK(words.size() == 10);
  CHECK(words.count("CAMEL") + words.count("OTTER") == 0);
}

TEST_CASE("excluded words cannot be read along any line") {
  const std::vector<std::string> excluded{"TEA", "ONE", "RAT", "SIR", "LET", "NET"};
  const std::string file = word_file("tea one rat sir let net");
  for (const PuzzleKind kind : graded_kinds()) {
    const std::string lines = lines_of(made({.kind = kind, .exclude = file}).answer);
    for (const std::string& word : excluded) CHECK_FALSE_MESSAGE(has(lines, word), name(kind), ' ', word);
  }
}

TEST_CASE("the smallest board holds a crisscross") {
  const Generated generated = made({.kind = PuzzleKind::crisscross, .rows = 3, .columns = 3});
  CHECK(generated.answer.words.size() == 2);
  proven(generated);
}

TEST_CASE("a blocked word in the user's own list is placed") {
  const Generated generated = made({.kind = PuzzleKind::word_search, .words = word_file("ass mule peacock")});
  CHECK(words_in(generated.answer) == std::set<std::string>{"ASS", "MULE", "PEACOCK"});
}

TEST_CASE("an accepted list takes the dictionary's place in the proof") {
  const Generated generated =
      made({.kind = PuzzleKind::anagram, .words = word_file(kAnimals), .accept = word_file("zebra camel")});
  CHECK(proven(generated).words({.text = "accepted"}).size() == 13);
}

}  // namespace wordcover::test
