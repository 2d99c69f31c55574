#include <map>

#include "support.hpp"
#include "wordcover/word_queries.hpp"

namespace wordcover::test {
namespace {

using ScoreMap = std::map<std::string, std::uint32_t>;

std::string listing_of(const ScoreMap& words) {
  std::string text;
  for (const auto& [word, score] : words)
    text += (text.empty() ? "" : " ") + word + '=' + std::to_string(score);
  return text;
}

WordList random_list(std::mt19937& random, std::string_view letters, ScoreMap& model) {
  std::vector<ScoredWord> words(random() % 400);
  for (ScoredWord& word : words) {
    word = {random_word(random, letters, random() % 4 == 0 ? 40 : 4), std::uint32_t(random() % 40)};
    if (random() % 3 == 0) word.text.insert(0, 25, letters[0]);
    model[word.text] = std::max(model[word.text], word.score);
  }
  return {words, Language()};
}

TEST_CASE("sets agree with a map") {
  for (unsigned seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    ScoreMap left, right;
    const WordList a = random_list(random, "abc", left);
    const WordList b = random_list(random, "b7cz", right);
    CHECK(listing(a) == listing_of(left));
    ScoreMap sum = left;
    sum.insert(right.begin(), right.end());
    CHECK(listing(a + b) == listing_of(sum));
    CHECK(listing(a.with_length({2, 3}) + a.with_length({2, 3}, true)) == listing_of(left));
    std::erase_if(left, [&](const auto& entry) { return right.contains(entry.first) || entry.second < 10; });
    CHECK(listing(a.with_score({.lo = 10}) - b) == listing_of(left));
  }
}

TEST_CASE("within takes each letter as often as it is given") {
  const WordList words = load("a\naa\nab\nabb\nbad\ncab\n").words;
  const std::vector<std::string> letters = Language().letters("abb");
  CHECK(listing(words.within(letters)) == "a ab abb");
  CHECK(listing(words.within(letters, 1)) == "a aa ab abb bad cab");
  CHECK(listing(words.within(letters, 0, true)) == "aa bad cab");
}

TEST_CASE("a regular expression tests the whole of the letters") {
  const WordList words = load("café\ncat\nice cream\nscat\n").words;
  CHECK(listing(words.matching("ca.*")) == "café cat");
  CHECK(listing(words.matching("icecream|cafe", true)) == "cat scat");
  CHECK(listing(load("kişi\nkış\n", Language("tr")).words.matching("ki.*")) == "kişi");
  CHECK_HAS(refusal([&] { return words.matching("(ca"); }), "parentheses");
}

TEST_CASE("a regular expression that runs away is stopped") {
  const WordList words = load(std::string(60, 'a')).words;
  CHECK_HAS(refusal([&] { return words.matching("(a+)+b"); }), "limit on backtracking");
  const std::atomic<bool> cancel = true;
  CHECK_THROWS_AS(static_cast<void>(words.matching("(a+)+b", false, &cancel)), Cancelled);
}

TEST_CASE("words and prefixes ignore case and accents") {
  const WordList words = load("café\ncat\ncats\n").words;
  CHECK(is_word(words, "CAFE"));
  CHECK_FALSE(is_word(words, "ca"));
  CHECK_FALSE(is_word(words, ""));
  CHECK(is_prefix(words, "Cá"));
  CHECK(is_prefix(words, "cats"));
  CHECK_FALSE(is_prefix(words, "caж"));
}

TEST_CASE("a pattern finds what the same regular expression finds") {
  std::mt19937 random(1);
  ScoreMap model;
  const WordList words = random_list(random, "abc", model) + random_list(random, "abc", model);
  for (int round = 0; round < 200; ++round) {
    std::string pattern, regex;
    for (const char c : random_word(random, "abd?*[", 5)) {
      pattern += c == '[' ? "[ac]" : std::string(1, c);
      regex += c == '[' ? "[ac]" : c == '?' ? "." : c == '*' ? ".*" : std::string(1, c);
    }
    CAPTURE(pattern);
    CHECK(listing(words_like(words, pattern)) == listing(words.matching(regex)));
  }
  CHECK_HAS(refusal([&] { return words_like(words, "[a-c]"); }), "each [ needs letters");
  CHECK_HAS(refusal([&] { return words_like(words, "a+"); }), "means nothing in a pattern");
}

TEST_CASE("a tile of several letters is used whole") {
  const WordList words = load("it\nquit\nquits\ntui\n").words;
  CHECK(listing(words_from_tiles(words, "quit")) == "it quit tui");
  CHECK(listing(words_from_tiles(words, "qu,i,t")) == "it quit");
  CHECK(listing(words_from_tiles(words, "qu,i,t,?")) == "it quit quits tui");
}

TEST_CASE("a word on a board takes neighbouring cells, each once") {
  const WordList words = load("act\ncat\ncats\nquit\ntat\n").words;
  const auto traced = [&](const char* board, bool diagonals) {
    std::string text;
    for (const TracedWord& found : words_on_board(words, board, diagonals)) {
      text += words.spelling(found.word);
      for (const auto [row, column] : found.route) text += ' ' + std::to_string(row) + std::to_string(column);
      text += ';';
    }
    return text;
  };
  CHECK(traced("ca/#t", true) == "act 01 00 11;cat 00 01 11;");
  CHECK(traced("ca/#t", false) == "cat 00 01 11;");
  CHECK(traced("qu ? t", true) == "quit 00 01 02;");
  CHECK_HAS(refusal([&] { return traced("cat/s", true); }), "row 2 of the board has 1 cell");
}

}  // namespace
}  // namespace wordcover::test
