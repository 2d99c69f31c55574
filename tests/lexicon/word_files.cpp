#include "support.hpp"

namespace wordcover::test {
namespace {

using namespace std::string_literals;

struct Reading {
  std::string file;
  std::string words;
  std::string warning;  ///< A part of it; empty for none.
};

void check_readings(const std::vector<Reading>& readings) {
  for (const Reading& reading : readings) {
    CAPTURE(reading.file);
    const Loaded loaded = load(reading.file);
    CHECK(listing(loaded.words) == reading.words);
    if (reading.warning.empty()) CHECK(loaded.warnings == "");
    CHECK_HAS(loaded.warnings, reading.warning);
  }
}

TEST_CASE("scores are read however they are set off") {
  const std::string words = "cat=60 dog ice cream=40";
  check_readings({
      {"cat;60\ndog\nice cream;40\n", words},
      {"cat ; 60 \r\n\r\ndog;\r\nice cream;40", words},
      {"cat;60\rdog;50\rice cream;40\r", words},
      {"\xEF\xBB\xBF"
       "cat;60.0\ndog;50,0\nice cream;40.00\n",
       words},
      {"cat\t60\ndog\t\t50\nice cream\t40\t\n", words},
      {"cat,60\ndog\nice cream, 40\n,,\n", words},
      {"cat|60\ndog|50\nice cream|40\n", words},
      {"cat=60\ndog = 50\nice cream=40\n", words},
      {"cat 60\ndog   50\nice cream\u00A040\n", words},
      {"cat 60,0\ndog 50,0\nice cream 40,0\n", words},
      {"\"cat\",\"60,0\"\n\"dog\",\"50\"\n\"ice cream\",40\n", words},
      {"“cat”;60\n\u00A0dog\u00A0\nice cream;40\n", words},
      {"# pets\ncat;60 # purrs\n// more\ndog\nice cream;40\n", words},
      {"60;cat\n50;dog\n40;ice cream\n", words},
      {"cat,60\ndog,50\nice cream;40\n", words},
      {"cat;1,234,567\n", "cat=1234567"},
      {"cat;4.25\ndog;4.875\n", "cat=4 dog=5", "rounded the score on 2 lines (first: line 1)"},
  });
}

TEST_CASE("clues are neither words nor scores") {
  check_readings({
      {"cat;60;a pet\ndog;40;barks, bites\n", "cat=60 dog=40", "ignored the further columns of 2 lines"},
      {"cat,\"a pet; purrs, \"\"meow\"\"\",60\ndog,barks,40\n", "cat=60 dog=40", "further columns"},
      {"cat,60,\"a pet\nthat purrs\"\ndog,40,barks\n", "cat=60 dog=40", "further columns"},
      {"cat;60;\"a pet\ndog;40\nelk;30;a \"deer\"\n", "cat=60 dog=40 elk=30", "further columns"},
      {"cat\tpet\ndog\tbarks\n", "cat dog", "further columns"},
      {"cat,a small pet\ndog,barks at night\n", "cat dog", "further columns"},
      {"cat: a pet, small\ndog: barks\n", "cat dog", "further columns"},
      {"cat - a pet\ndog - barks\n", "cat dog", "further columns"},
      {"cat 60 has lives, 9\ndog 40 barks\n", "cat=60 dog=40", "further columns"},
      {"1,cat,60\n2,dog,40\n", "cat=60 dog=40", "further columns"},
      {"1,cat\n2,dog\n", "cat dog", "further columns"},
  });
}

TEST_CASE("headers name the columns, and titles are skipped") {
  const std::string heading = "skipped 1 line of heading (line 1)";
  check_readings({
      {"word;score\ncat;60\n", "cat=60", heading},
      {"Word Score\nApollo 13\ncat\n", "Apollo=13 cat", heading},
      {"Clue,Length,Answer,Score\npet,3,cat,60\n", "cat=60", heading},
      {"word,length\ncat,3\n", "cat", heading},
      {"word,clue\ncat,pet\ndog,barks\n", "cat dog", heading},
      {"Sana;Pisteet\ncat;60\ndog;40\n", "cat=60 dog=40", heading},
      {"Pets,,\n,,\nword,score,clue\ncat,60,pet\n", "cat=60", "skipped 2 lines of heading"},
      {"sep=,\ncat,60\n", "cat=60", heading},
      {"Word\ncat\ndog\n", "cat dog", heading},
      {"Animals:\ncat\ndog\n", "cat dog", heading},
      {"Animals\n\ncat\ndog\n", "cat dog", heading},
      {"animals\n=======\ncat\ndog\n", "cat dog", heading},
      {"Spelling words\ncat\ndog\n", "cat dog", heading},
      {"My word list\ncat;60\ndog;40\n", "cat=60 dog=40", heading},
      {"Week 3 spelling list\ncat, dog\n", "cat dog", heading},
      {"word\ncat\n", "cat word", "may be a heading"},
      {"Rock and roll\ncat\ndog\n", "cat dog Rock and roll", "may be a heading"},
      {"ice cream\ncat;60\ndog;40\n", "cat=60 dog=40 ice cream"},
      {"word;60\nscore;40\n", "score=40 word=60"},
      {"Paris\ncat\n", "cat Paris"},
  });
}

TEST_CASE("a number in a phrase is no score") {
  check_readings({
      {"Apollo 13\nmoon\nrocket\n", "Apollo 13 moon rocket"},
      {"Apollo 13;60\nCatch 22;\n", "Apollo 13=60 Catch 22"},
      {"moon 40\nApollo 13 60\n", "Apollo 13=60 moon=40"},
      {"Apollo 13 60\nmoon 40\n", "Apollo 13=60 moon=40", "may be a heading"},
      {"1984\n2001;60\ncat\n", "1984 2001=60 cat"},
      {"Apollo 13\nCatch 22\n", "Apollo 13 Catch 22", "read the number on 2 lines as part of the word"},
      {"apollo 13\n", "apollo 13", "as part of the word"},
      {"cat;60\ndog 40\n", "cat=60 dog 40", "as part of the word (line 2"},
  });
}

TEST_CASE("words may share a line, or be numbered") {
  check_readings({
      {"cat, dog, ice cream\n", "cat dog ice cream"},
      {"cat,dog", "cat dog"},
      {"cat; dog; elk", "cat dog elk"},
      {"Pets: cat, dog", "cat dog", "heading"},
      {"cat, dog, elk,\nfox, gnu\n", "cat dog elk fox gnu", "several words each from 2 lines"},
      {"1. cat\n2) dog\n", "cat dog", "dropped the numbering of 2 lines"},
      {"- cat\n• dog\n", "cat dog"},
      {"cat\nyes, sir\ndog\n", "cat dog yes, sir", "as a single phrase (line 2"},
      {"yes, sir;60\n", "yes, sir=60"},
  });
}

TEST_CASE("of a Hunspell dictionary only the stems are read") {
  check_readings({
      {"3\ncat/SM\ndog\tpo:noun\nelk/S po:noun\n", "cat dog elk", "only the stems"},
      {"2\ncat\ndog\n", "cat dog", "heading"},
      {"AC/DC\ncat\n", "AC/DC cat"},
  });
}

TEST_CASE("one warning accounts for every line that was skipped or changed") {
  const Loaded loaded = load("cat;60\n\n!!\ndog;x\nelk;-1\nCat;70\ncaf\uFFFD\n#metoo\nfox;10\nfox;5\n");
  CHECK(listing(loaded.words) == "Cat=70 fox=10");
  CHECK(
      loaded.warnings ==
      "w:3: warning: skipped 1 line of comment (line 8); skipped 1 line with no word (line 3); skipped 1 "
      "line "
      "with a damaged character (line 7; --encoding may help); skipped 2 lines whose score is not a number "
      "of "
      "0 or more (first: line 4); merged 2 lines with an earlier word of the same letters (first: line 6)\n");
}

TEST_CASE("an ambiguous file is refused with a way to settle it") {
  const auto refused = [](const char* file) { return refusal([&] { return load(file); }); };
  CHECK_HAS(refused("cat,pet\ndog,hound\n"), "w:1:4: error: it is unclear whether more words or a clue");
  CHECK_HAS(refused("elk\ncat 60\ndog 40\n"), "w:2:5: error: it is unclear whether this number is a score");
  CHECK_HAS(refused("cat;60\ndog;1,234\n"), "w:2:5: error: it is unclear whether the score \"1,234\"");
}

TEST_CASE("limits are named where they are passed") {
  CHECK(load(std::string(255, 'a')).words.letters(0).size() == 255);
  CHECK_HAS(refusal([] { return load("cat\n" + std::string(256, 'a')); }), "limit of 255 letters");
  CHECK_HAS(refusal([] { return load("cat;99999999999999999999999"); }),
            "w:1:1: error: the score of \"cat\"");
  CHECK(listing(load("cat;1000000000").words) == "cat=1000000000");
}

TEST_CASE("encodings are recognised, or named") {
  check_readings({
      {"\xFF\xFE"
       "c\0a\0f\0\xE9\0\r\0\n\0"s,
       "café"},
      {"\0c\0a\0f\0\xE9\0\n"s, "café"},
      {"cafe\u0301\n", "café"},
      {"cat\ncaf\xE9\n", "café cat", "w:2:4: warning: not valid UTF-8, so read as Windows-1252"},
      {"", ""},
  });
  CHECK(listing(load("\xBF\xF3\xB3w", Language("pl"), "latin2").words) == "żółw");
  CHECK_HAS(refusal([] { return load("caf\xE9", Language(), "utf-8"); }),
            "w:1:4: error: the text is not valid");
  CHECK_HAS(refusal([] { return load("cat", Language(), "klingon"); }), "unknown encoding");
  CHECK_HAS(refusal([] { return load("PK\3\4\0\0\0"s); }), "not a text file");
}

TEST_CASE("a long file gives what its lines give one by one") {
  for (unsigned seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    std::vector<ScoredWord> words(600);
    for (ScoredWord& word : words) {
      const char* letters = seed % 4 == 0 ? "ABZ" : seed % 4 == 1 && random() % 50 == 0 ? "aZ7" : "abz";
      word = {'a' + random_word(random, letters, 18),
              seed % 3 == 0 ? kDefaultScore : std::uint32_t(random() % 120)};
      word.text[0] = letters[0];
    }
    if (seed % 5 != 0) {
      // In order but for one pair at most, so that the check for order decides the result.
      const WordList sorted(words, Language());
      words.clear();
      for (std::uint32_t i = 0; i < sorted.size(); ++i)
        words.push_back({sorted.spelling(i), sorted.score(i)});
      const std::size_t at = seed % 2 == 0 ? 255 : random() % (words.size() - 1);
      if (seed % 5 == 1) std::swap(words[at], words[at + 1]);
      if (seed % 5 == 2) words[at + 1] = words[at];
    }
    std::string file;
    for (const auto& [text, score] : words) {
      file += text + (score == kDefaultScore ? "" : ';' + std::to_string(score)) + '\n';
    }
    CHECK(listing(load(file).words) == listing(WordList(words, Language())));
  }
}

}  // namespace
}  // namespace wordcover::test
