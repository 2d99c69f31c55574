#include <sstream>

#include "support.hpp"
#include "wordcover/pack.hpp"
#include "wordcover/text.hpp"

namespace wordcover::test {
namespace {

std::string spaced(const std::vector<std::string>& letters) {
  std::string text;
  for (const std::string& letter : letters) text += (text.empty() ? "" : " ") + letter;
  return text;
}

TEST_CASE("each language makes its letters, of a text and in a list") {
  std::istringstream rows(read_file(WORDCOVER_SOURCE_DIR "/tests/lexicon/letters.tsv"));
  int count = 0;
  for (std::string row; std::getline(rows, row);) {
    if (row.starts_with('#') || row.starts_with("language")) continue;
    CAPTURE(row);
    std::istringstream fields(row);
    std::string tag, input, expected;
    for (std::string* field : {&tag, &input, &expected}) std::getline(fields, *field, '\t');
    const Language language(tag);
    CHECK(spaced(language.letters(input)) == expected);
    const WordList words = load(input, language).words;
    CHECK(words.find(language.letters(input)) == 0U);
    CHECK(spaced(language.letters(words.spelling(0))) == expected);
    ++count;
  }
  CHECK(count > 60);
}

TEST_CASE("added letters keep their accents, and the longest match wins") {
  CHECK(spaced(Language("de", {"ä"}).letters("Bären über")) == "B Ä R E N U E B E R");
  CHECK(spaced(Language("hu", {"dz", "dzs", "sz"}).letters("dzsesszel")) == "DZS E S SZ E L");
  CHECK(spaced(Language("en", {"th"}).letters("at home")) == "A TH O M E");
  CHECK(spaced(Language("en", {"dž"}).letters("džž")) == "DŽ Z");
}

TEST_CASE("a tag may have a region, and a bad one is refused") {
  CHECK(spaced(Language("es-MX").letters("año")) == "A Ñ O");
  CHECK(Language("he").right_to_left());
  CHECK_HAS(refusal([] { return Language("english"); }), "is not a language tag");
  CHECK_HAS(refusal([] { return Language("en", {"-"}); }), "cannot be a letter");
}

TEST_CASE("an alphabet may have 20,000 letters") {
  std::string text;
  for (unsigned c = 0x4E00; c < 0x4E00 + 20'000; ++c) {
    for (const unsigned byte : {0xE0 | c >> 12, 0x80 | (c >> 6 & 63), 0x80 | (c & 63)}) text += char(byte);
    if (c % 2 == 1) text += '\n';
  }
  const Language chinese("zh");
  const WordList words = load(pack(load(text, chinese).words), chinese).words;
  CHECK(words.alphabet().size() == 20'000);
  CHECK(words.size() == 10'000);
  CHECK(words.spelling(0) == "一丁");
  CHECK(words.letters(9'999).back() == 19'999);
}

}  // namespace
}  // namespace wordcover::test
