#include "wordcover/internal/word_sets.hpp"

#include <doctest/doctest.h>

#include "../fault.hpp"

namespace wordcover {
namespace {

/// The words and scores of the last set that the text names.
std::string last_set(std::string_view text, const Lexicon& lexicon = {}) {
  const Spec spec = parse_spec(text);
  const WordSets sets(spec, lexicon, WORDCOVER_SOURCE_DIR "/wordlists");
  const WordList words = sets.evaluate({.text = spec.sets.back().name});
  std::string listed;
  for (std::uint32_t word = 0; word < words.size(); ++word)
    listed += (word > 0 ? " " : "") + words.text(word) + "=" + std::to_string(words.score(word));
  return listed;
}

TEST_CASE("sums and differences go left to right") {
  CHECK(last_set("words s = { a b } - { a } + { a=7 }") == "A=7 B=50");
  CHECK(last_set("words s = { a b } - ({ a } + { a=7 })") == "B=50");
}

TEST_CASE("a word keeps its higher score in a block, and its first in a sum") {
  CHECK(last_set("words s = { cat=10, Cat=70, \"c-a t\"=20 }") == "CAT=70");
  CHECK(last_set("words s = { cat=10 } + { cat=70 }") == "CAT=10");
}

TEST_CASE("where filters all that stands before it") {
  CHECK(last_set("words s = { a bb } + { c dd } where length 2") == "BB=50 DD=50");
  CHECK(last_set("words s = { a bb } + ({ c dd } where length 2)") == "A=50 BB=50 DD=50");
  CHECK(last_set("words s = ({ a bb ccc } where length 2..) where length ..2") == "BB=50");
}

TEST_CASE("each test, and its opposite") {
  const std::string words = "words all = { den=60 need=40 garden }\nwords s = ALL where ";
  CHECK(last_set(words + "score 50.. and not length 3") == "GARDEN=50");
  CHECK(last_set(words + "not score 50..") == "NEED=40");
  CHECK(last_set(words + "matches \"d.n\"") == "DEN=60");
  CHECK(last_set(words + "not matches \".*den\"") == "NEED=40");
  CHECK(last_set(words + "within \"Danger\"") == "DEN=60 GARDEN=50");
  CHECK(last_set(words + "not within \"Danger\"") == "NEED=40");
}

TEST_CASE("length counts the language's letters") {
  CHECK(last_set("words s = { ijs ja } where length 2") == "JA=50");
  CHECK(last_set("words s = { ijs ja } where length 2\nlanguage nl") == "IJS=50 JA=50");
}

TEST_CASE("a fault is placed at its term or test") {
  const auto fault = [](std::string_view text) { return test::fault_of([&] { return last_set(text); }); };
  CHECK(fault("words s = { a } + \"absent.txt\"").starts_with("1:19: "));
  CHECK(fault("words s = { a } + \"absent.txt\"").find("absent.txt") != std::string::npos);
  CHECK(fault("words s = { a } where matches \"(\"").starts_with("1:31: "));
  CHECK(fault("words s = { " + std::string(256, 'a') + " }").starts_with("1:"));
}

TEST_CASE("a program can forbid a spec to read files") {
  const std::string_view from_file = "words s = \"en.txt\" where matches \"zebra\"";
  CHECK(last_set(from_file).starts_with("ZEBRA="));

  Lexicon closed({.allow_files = false});
  closed.add("pets", "cat;60\n");
  CHECK(test::fault_of([&] { return last_set(from_file, closed); }).starts_with("1:11: "));
  CHECK(last_set("words s = \"pets\"", closed) == "CAT=60");
  CHECK(last_set("words s = dictionary where matches \"zebra\"", closed) == last_set(from_file));
}

TEST_CASE("evaluating can be cancelled") {
  const std::atomic<bool> cancel = true;
  CHECK_THROWS_AS(WordSets(parse_spec("words s = dictionary"), {}, {}, &cancel), Cancelled);
}

}  // namespace
}  // namespace wordcover
