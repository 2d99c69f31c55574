#include <algorithm>
#include <sstream>

#include "support.hpp"
#include "wordcover/internal/language_fit.hpp"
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

TEST_CASE("an added letter keeps its punctuation, and no other letter does") {
  const Language catalan("ca", {"l·l"});
  CHECK(spaced(catalan.letters("il·lusió vall a·b")) == "I L·L U S I O V A L L A B");
  CHECK(spaced(catalan.letters("iŀla")) == "I L·L A");
  CHECK(spaced(Language("sw", {"ng'"}).letters("ng’ombe ngo'ma")) == "NG' O M B E N G O M A");
  CHECK(listing(load("pal·la\npalla\n", catalan).words) == "palla pal·la");
}

TEST_CASE("version 1 keeps the letters of the first release") {
  CHECK(spaced(Language::of_version_1("ro").letters("țară")) == "T A R A");
  CHECK(spaced(Language::of_version_1("pl").letters("żółć")) == "Ż Ó Ł Ć");
  CHECK(spaced(Language::of_version_1("kn").letters("ಅಮ್ಮ")) == "ಅ ಮ್ ಮ");
  CHECK(spaced(Language::of_version_1("ca", {"l·l"}).letters("vall")) == "V A LL");
}

TEST_CASE("a list that was packed with other letters is spelled anew, and only then") {
  const auto repacked = [](const char* words, const char* tag) {
    return load(pack(load(words, Language::of_version_1(tag)).words), Language(tag));
  };
  CHECK(repacked("țară", "ro").words.text(0) == "ȚARĂ");
  CHECK(repacked("ಅಮ್ಮ", "kn").words.letters(0).size() == 2);
  CHECK_HAS(repacked("စာ\nစား", "my").warnings, "may have been merged");
  for (const char* tag : {"en", "es", "cs", "pl", "tr", "is", "ru", "uk", "he", "zh"}) {
    CAPTURE(tag);
    CHECK(repacked("cat\nCat", tag).warnings == "");
  }
}

TEST_CASE("words sort in the order of their alphabet") {
  const auto ascends = [](const Language& language, std::initializer_list<const char*> words) {
    return std::is_sorted(words.begin(), words.end(), [&](const char* a, const char* b) {
      return language.sort_key(a) <= language.sort_key(b);
    });
  };
  CHECK(ascends(Language("es"), {"4x4", "nube", "ñandú", "óleo", "oro", "zorro"}));
  CHECK(ascends(Language("sv"), {"zon", "år", "äng", "öga"}));
  CHECK(ascends(Language("nl"), {"idee", "ijs", "ik", "jas"}));
  CHECK(ascends(Language("cs"), {"cukr", "čaj", "hrad", "chata", "idea"}));
  CHECK(ascends(Language("de", {"ä"}), {"Axt", "Äpfel", "Bach"}));
  CHECK_FALSE(ascends(Language("sv"), {"äng", "år"}));
}

TEST_CASE("a regular expression is folded as the words are") {
  const auto found = [](const char* tag, const char* words, const char* regex) {
    return listing(load(words, Language(tag)).words.matching(regex));
  };
  CHECK(found("es", "avión\nleón\nunion\n", ".*ión") == "avión union");
  CHECK(found("es", "caña\ncana\n", "cañ.") == "caña");
  CHECK(found("fr", "été\nôté\nîle\n", "[éô]té") == "été ôté");
  CHECK(found("fr", "été\nôté\n", "[^é]te") == "ôté");
  CHECK(found("de", "Bär\nBar\nBer\n", "b[äe]r") == "Bär Ber");
  CHECK(found("de", "Maß\nMas\nMa\n", "maß?") == "Ma Maß");
  CHECK(found("ja", "きって\nきて\n", "きっ[た-と]") == "きって");
  CHECK(found("he", "שלום\n", ".*ם") == "שלום");
  CHECK(found("tr", "kir\nkır\n", "(?i)k[i]\\p{Latin}") == "kir");
  CHECK(found("en", "o'clock\nice cream\ncats\n", "o'clock|ice cream|.*'s") == "ice cream o'clock");
  CHECK(found("en", "café\n", "\\Qcafé\\E") == "café");
  CHECK_HAS(refusal([&] { return found("de", "Bär", "b[är"); }), "a [ is not closed");
}

TEST_CASE("a language that does not suit its words is named") {
  const auto misfit = [](const Language& language, const char* words) {
    return language_misfit(language, load(words, language).words.alphabet());
  };
  CHECK_HAS(misfit(Language("dk"), "blå"), "did you mean \"da\"");
  CHECK_HAS(misfit(Language("qq"), "blå"), "is not known");
  CHECK_HAS(misfit(Language(), "كتاب"),
            "Arabic script and the language is \"en\", so they are drawn left to right");
  CHECK_HAS(misfit(Language("he"), "cat"), "right to left");
  CHECK_HAS(misfit(Language(), "чай"), "lose their marks");
  CHECK(misfit(Language("qq", {"å"}), "blå") == "");
  CHECK(misfit(Language("sr"), "čaj") == "");
  CHECK(misfit(Language("pa-Arab"), "كتاب") == "");
  CHECK(misfit(Language(), "catalogue\nπ") == "");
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
