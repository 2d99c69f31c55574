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

TEST_CASE("a Hunspell dictionary supplies no misspelling, bound stem or credit") {
  const auto read = [](const char* affixes, const char* stems) {
    Lexicon lexicon;
    lexicon.add("a.aff", affixes);
    lexicon.add("a.dic", stems);
    return listing(lexicon.open("a.dic", {}, Language("de")));
  };
  CHECK(
      read(
          "FORBIDDENWORD !\nNEEDAFFIX n\nONLYINCOMPOUND c\n",
          "5\n\tBy some authors\nRythmus/!\nRythmus\nRhythmus/S\nArbeits/Sn\nschul/c\nSchule\nschule/c!\n") ==
      "Rhythmus Schule");
  CHECK(read("NEEDAFFIX n\nSFX S Y 1\nSFX S 0 0 .\nSFX V Y 1\nSFX V er er/x er\nSFX T Y 1\nSFX T 0 0/n .\n",
             "4\nchat/Sn\naimer/Vn\naim/Vn\nchien/Tn\n") == "aimer chat");
  CHECK(read("FLAG long\r\nFORBIDDENWORD ab\r\n", "2\neins/xaby\nzwei/xyab\n") == "eins");
  CHECK(read("FLAG num\nPSEUDOROOT 12\n", "2\neins/1,2,112\nzwei/3,12 po:adj\n") == "eins");
  CHECK(read("NEEDAFFIX n\nAF 2\nAF S # 1\nAF Sn # 2\n", "2\neins/1\nzwei/2\n") == "eins");
  CHECK(read("SET ISO8859-1\nNEEDAFFIX \xE4\n", "2 words\nB\xE4r/\xF6\nzwei/\xE4\n") == "Bär");
  CHECK_HAS(load("2\ncat/S\ndog/d\n").warnings, "that takes the .aff file");
}

TEST_CASE("what statistics programs and spreadsheets export is read") {
  const std::string heading = "of heading";
  check_readings({
      {"\"\",\"animal\"\n\"3\",\"elk\"\n\"7\",\"fox\"\n", "elk fox", heading},
      {",0,1\n0,elk,60\n1,fox,40\n", "elk=60 fox=40", heading},
      {"\"x\"\n\"1\" \"elk\"\n\"2\" \"red fox\"\n", "elk red fox", heading},
      {"\"w\"\t\"n\"\n\"1\"\t\"elk\"\t60\n\"2\"\t\"fox\"\tNA\n", "elk=60 fox", heading},
      {"\"x\"\n\"elk\"\n\"fox\"\n", "elk fox", heading},
      {"id,name\n10,elk\n20,fox\n", "elk fox", heading},
      {"Rivi;Sana\n1;elk\n2;fox\n", "elk fox", heading},
      {"Word\tScore\nelk\t\nfox\t\n", "elk fox", heading},
      {"word,score,clue\nelk,,\nfox,NA,sly\n", "elk fox", heading},
      {"Wild,\n,\n,x\n1,elk\n2,fox\n", "elk fox", "skipped 2 lines of heading"},
      {"\"\",\"x\"\n", "", heading},
      {"60;elk\n;fox\n40;gnu\n", "elk=60 fox gnu=40"},
      {"elk;1\u202F200\nfox;۴۰\n", "elk=1200 fox=40"},
      {"elk,\nfox,\n", "elk fox"},
      {"Answer;Clue\n", "", heading},
      {"word, elk, fox\n", "elk fox word"},
      {"elk;6,5E+01\nfox;4e1\ngnu;300.0E-1\n", "elk=65 fox=40 gnu=30"},
      {"elk 6.5e+01\nfox 4.0e+01\n", "elk=65 fox=40"},
      {"| Word | Score |\n|:--|--:|\n| elk | 60 |\n| fox | 40 |\n", "elk=60 fox=40", heading},
  });
}

TEST_CASE("JSON is read in its usual shapes, and other formats are refused by name") {
  const std::string words = "elk=60 fox";
  check_readings({
      {R"(["elk", "red fox"])", "elk red fox"},
      {"{\n \"elk\": 60,\n \"fox\": null\n}", words},
      {R"([["elk", 60], ["fox"]])", words},
      {R"({"title": "Wild", "words": [{"Word": "elk", "score": "60", "clue": "deer"}, {"word": "fox"}]})",
       words},
      {"{\"word\": \"elk\", \"score\": 60}\n{\"word\": \"fox\"}\n", words},
      {R"({"word": 60, "score": 40})", "score=40 word=60"},
      {R"({"elk": "a deer"})", "elk", "gave the usual score to 1 entry whose value is not a number"},
      {R"(["elk", "!", "Elk"])", "elk", "skipped 1 entry with no word (entry 2); merged 1 entry"},
      {"# Wild\n```json\n{\"elk\": 60, \"fox\": 50}\n```\n", words},
      {"[]", ""},
  });
  const auto refused = [](const std::string& file) { return refusal([&] { return load(file); }); };
  CHECK_HAS(refused("[\n  'elk', 'fox']"), "w:2:3: error: this file opens as JSON does");
  CHECK_HAS(refused(R"({"wild": ["elk"], "tame": ["cat"]})"), "unclear which list");
  CHECK_HAS(refused(R"([{"name": "elk"}])"), "entry 1 is not a word");
  CHECK_HAS(refused("<words><w>elk</w></words>"), "XML");
  CHECK_HAS(refused("{\\rtf1 elk}"), "RTF");
  CHECK_HAS(refused("PK\3\4"), "Excel");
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
