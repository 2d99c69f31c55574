// Words with clues, themes and texts, as people keep them in a spreadsheet.
#include "wordcover/sheets.hpp"

#include "support.hpp"

namespace wordcover::test {
namespace {

std::string shown(const std::vector<CluedWord>& words) {
  std::string text;
  for (const CluedWord& entry : words)
    text += (text.empty() ? "" : "|") + entry.word + (entry.clue.empty() ? "" : "=" + entry.clue);
  return text;
}

std::string clues_in(const std::string& bytes, bool expected = true) {
  return shown(read_clued_words({bytes, "w"}, expected));
}

std::string themes_in(const std::string& bytes) {
  std::string text;
  for (const ThemeList& theme : read_themes({bytes, "t"}))
    text += theme.title + '[' + shown(theme.words) + ']';
  return text;
}

std::string texts_in(const std::string& bytes) {
  std::string text;
  for (const Quotation& quotation : read_quotations({bytes, "q"}))
    text += '[' + quotation.text + (quotation.author.empty() ? "" : "=" + quotation.author) + ']';
  return text;
}

}  // namespace

TEST_CASE("words and clues are the same however they are saved") {
  for (const char* bytes : {
           "cat,It purrs, at times\nice cream,A cold treat\n",
           "Word,Clue\ncat,\"It purrs, at times\"\nice cream,A cold treat\n,\n",
           "\xEF\xBB\xBFWort;Hinweis\r\ncat;It purrs, at times\r\nice cream;A cold treat\r\n",
           "Week 3 spelling\n\nClue\tAnswer\nIt purrs, at times\tcat\nA cold treat\tice cream\n",
           "```csv\ncat;It purrs, at times;noun\nice cream;A cold treat;noun\n```\n",
           "It purrs, at times;cat\nA cold treat;ice cream\n",
           "1. cat: It purrs, at times\n2. ice cream: A cold treat\n",
           "- cat - It purrs, at times\n- ice cream - A cold treat\n",
           "1;cat;It purrs, at times;50\n2;ice cream;A cold treat;60\n",
           "cat,\"It purrs,\nat times\"\nice cream,A cold treat",
           "| word | clue |\n|---|---|\n| cat | It purrs, at times |\n| ice cream | A cold treat |\n",
       }) {
    CAPTURE(bytes);
    CHECK(clues_in(bytes) == "cat=It purrs, at times|ice cream=A cold treat");
    CHECK(clues_in(bytes, false) == clues_in(bytes));
  }
  CHECK(clues_in("cat,\"It says \"\"miaow\"\"\"\ndog\nhash,The # key") ==
        "cat=It says \"miaow\"|dog|hash=The # key");
  CHECK(clues_in("word,clue\nseven,7\nnine,9") == "seven=7|nine=9");
  CHECK_HAS(refusal([] { return clues_in("word,clue\ncat,A pet\n,A lost clue"); }),
            "w:3:1: error: this row has no word");
}

TEST_CASE("a word list has no clues") {
  for (const char* bytes :
       {"", "cat\ndog\n", "cat, dog, ice cream\n", "cat;50\ndog;x\ncow;60\n", "word,score\ncat,5\n",
        "cat # a pet, too\ndog # one more, yes\n", "cat,dog,hen\ncow,pig\n", "[\"cat\", \"a dog\"]",
        "Paris\nWashington, District of Columbia\nRome\n"}) {
    CAPTURE(bytes);
    CHECK(clues_in(bytes).empty());
  }
  CHECK(clues_in("happy,glad\nsad,blue\n") == "happy=glad|sad=blue");
  CHECK(clues_in("happy,glad\nsad,blue\n", false).empty());
}

TEST_CASE("a sheet has a theme in each column, in each row, or in a column of themes") {
  for (const char* bytes : {
           "On the Farm,Sea\ncow,crab\nhen,sea lion\npig,\n",
           "On the Farm;cow;hen;pig\r\nSea;crab;sea lion;\r\n",
           "On the Farm,Sea\nCow,Crab\nHen,Sea lion\nPig\n",
           "Theme,Word\nOn the Farm,cow\nSea,crab\nOn the Farm,hen\n,pig\nsea,sea lion\n",
           "No,Words,Theme\n1,\"cow, hen, pig\",On the Farm\n2,\"crab, sea lion\",Sea\n",
           "Title,Word 1,Word 2,Word 3\nOn the Farm,cow,hen,pig\nSea,crab,sea lion\n",
           "On the Farm: cow, hen, pig\nSea: crab, sea lion\n",
       }) {
    CAPTURE(bytes);
    const bool has_capitals = std::string_view(bytes).find("Cow") != std::string_view::npos;
    CHECK(themes_in(bytes) == (has_capitals ? "On the Farm[Cow|Hen|Pig]Sea[Crab|Sea lion]"
                                            : "On the Farm[cow|hen|pig]Sea[crab|sea lion]"));
  }
  for (const char* bytes : {"Theme,Word,Clue\nFarm,cow,It moos, loudly\nFarm,hen,It lays\nSea,crab,\n",
                            "Farm,Clue,Sea\ncow,\"It moos, loudly\",crab\nhen,It lays\n"})
    CHECK(themes_in(bytes) == "Farm[cow=It moos, loudly|hen=It lays]Sea[crab]");

  CHECK_HAS(refusal([] { return themes_in("a,b,c\nd,e,f\ng,h,i\n"); }),
            "unclear whether each row or each column");
  CHECK_HAS(refusal([] { return themes_in("Theme,Word\n,cow\n"); }), "t:2:1: error: this row has no theme");
  CHECK_HAS(refusal([] { return themes_in("Theme,Word\nFarm,cow\nSea,\n"); }),
            "no words for the theme \"Sea\"");
  CHECK_HAS(refusal([] { return themes_in("Word,Clue\ncow,It moos\n"); }), "these words have no themes");
  CHECK_HAS(refusal([] { return themes_in("\n"); }), "there are no themes");
}

TEST_CASE("a file of texts has one on each line, and may name their authors") {
  CHECK(texts_in("Waste not, want not.\n\nFirst come; first served\n") ==
        "[Waste not, want not.][First come; first served]");
  for (const char* bytes :
       {"Quote,Author\n\"To be, or not\",Hamlet\nNo news\n", "To be, or not\tHamlet\nNo news\n",
        "Autor;Zitat\nHamlet;To be, or not\n;No news\n", "To be, or not — Hamlet\nNo news\n"})
    CHECK(texts_in(bytes) == "[To be, or not=Hamlet][No news]");
  CHECK_HAS(refusal([] { return texts_in("Quote,Author\nTo be, or not,Hamlet\n"); }),
            "put its text in quotes");
}

}  // namespace wordcover::test
