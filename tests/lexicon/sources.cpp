#include <thread>

#include "support.hpp"
#include "wordcover/text.hpp"
#include "wordcover/word_queries.hpp"

namespace wordcover::test {
namespace {

TEST_CASE("the English dictionary has words, ranked by use") {
  const WordList words = Lexicon().dictionary(Language("en-GB"));
  const WordList common = words.with_score({.lo = 60});
  CHECK(words.size() > 100'000);
  for (const char* word : {"cat", "house", "garden", "banana"}) CHECK(is_word(common, word));
  for (const char* word : {"aardwolf", "crwth"}) CHECK(is_word(words - common, word));
  for (const char* word : {"london", "nasa", "mph", "aarons"}) CHECK_FALSE(is_word(words, word));
}

TEST_CASE("each line of a bundled list is one word, and no blocked word is common") {
  for (const std::string tag : {"en", "es", "nl"}) {
    CAPTURE(tag);
    const Language language = Language::of_version_1(tag);
    const Lexicon lexicon({.allow_files = !kHasUsualLanguages});
    const WordList words = lexicon.dictionary(language);
    const std::string text = read_file(WORDCOVER_SOURCE_DIR "/wordlists/" + tag + ".txt");
    CHECK(words.size() == std::count(text.begin(), text.end(), '\n'));
    const WordList blocked =
        load(read_file(WORDCOVER_SOURCE_DIR "/wordlists/" + tag + "-offensive.txt"), language).words;
    CHECK(lexicon.offensive_words(language).size() > 100);
    CHECK(blocked.size() > 100);
    CHECK((blocked - words.with_score({.lo = 31})).size() == blocked.size());
  }
  CHECK(Lexicon().offensive_words(Language("fi")).empty());
}

TEST_CASE("the packed English dictionary is the list that it was made from") {
  const std::string text = read_file(WORDCOVER_SOURCE_DIR "/wordlists/en.txt");
  for (const Language& language : {Language("en"), Language::of_version_1("en"), Language("en", {"th"})}) {
    const bool is_same = listing(Lexicon().dictionary(language)) == listing(load(text, language).words);
    CHECK(is_same);
  }
}

TEST_CASE("a missing dictionary or file is named") {
  CHECK_HAS(refusal([] { return Lexicon().dictionary(Language("fi")); }), "name a word file in its place");
  CHECK_HAS(refusal([] { return Lexicon().open("absent.txt", {}, Language()); }),
            "cannot read \"absent.txt\"");
}

TEST_CASE("with files forbidden, only added lists open") {
  Lexicon lexicon({.allow_files = false});
  CHECK_HAS(refusal([&] { return lexicon.open("en.txt", WORDCOVER_SOURCE_DIR "/wordlists", Language()); }),
            "does not allow word files");
  CHECK_HAS(refusal([&] { return lexicon.dictionary(Language("fr")); }),
            kHasUsualLanguages ? "only en, es and nl" : "only en");
  lexicon.add("pets", "cat");
  CHECK(listing(lexicon.open("pets", {}, Language())) == "cat");
  lexicon.add("pets", "dog");
  CHECK(listing(lexicon.open("pets", {}, Language())) == "dog");
}

TEST_CASE("threads share one load, which a cancelled one does not spoil") {
  std::atomic<int> loads = 0;
  Lexicon lexicon({.warn = [&](const Diagnostic&) { ++loads; }});
  lexicon.add("pets", "cat\ncat\n");
  const std::atomic<bool> cancel = true;
  CHECK_THROWS_AS(static_cast<void>(lexicon.open("pets", {}, Language(), &cancel)), Cancelled);
  std::atomic<std::uint32_t> words = 0;
  std::vector<std::thread> threads(8);
  for (std::thread& thread : threads) {
    thread = std::thread([&] { words += lexicon.open("pets", {}, Language()).size(); });
  }
  for (std::thread& thread : threads) thread.join();
  CHECK(words == 8);
  CHECK(loads == 1);
}

TEST_CASE("a caret stands under its column, whatever the characters are") {
  CHECK(to_string({"bad", "f", {2, 4}, "ñ字\tx"}, "error") == "f:2:4: error: bad\nñ字\tx\n   \t^");
  CHECK(display_width("한e\u0301") == 3);
}

}  // namespace
}  // namespace wordcover::test
