#include <cstdio>
#include <map>

#include "support.hpp"
#include "wordcover/text.hpp"
#include "wordcover/word_queries.hpp"

namespace wordcover::test {
namespace {

using Members = std::map<std::string, std::string>;

std::string archive_of(const Members& members) {
  constexpr std::size_t kBlock = 512;
  std::string archive;
  for (const auto& [name, bytes] : members) {
    std::string header(kBlock, '\0');
    header.replace(0, name.size(), name).replace(148, 9, "        0").replace(257, 5, "ustar");
    std::snprintf(&header[124], 12, "%011o", static_cast<unsigned>(bytes.size()));
    unsigned sum = 0;
    for (const unsigned char c : header) sum += c;
    std::snprintf(&header[148], 8, "%06o", sum);
    archive += header + bytes + std::string(-bytes.size() % kBlock, '\0');
  }
  return archive + std::string(2 * kBlock, '\0');
}

Members small_pack(const std::string& tag) {
  return {{"pack.txt", "format: 1\r\nlanguage: " + tag +
                           "\r\nversion: 7\r\nlicence: CC0-1.0\r\ncredit: One\r\n  two\r\n"},
          {"dictionary.txt", "word\nkissa;80\nsää\nperkele;10\nväri\nvärri\n"},
          {"answers.txt", "# Passed\nkissa;90\nkoira;90\nväri;70\n"},
          {"blocked.txt", "perkele\nperk;1\n"},
          {"spellings-AX.txt", "väri värri\n"},
          {"themes.txt", "[pets] Väri ja kissa\nkissa, iso koira\nväri\n\n[sky] Taivas\nsää\n"}};
}

TEST_CASE("a pack from memory is its language's dictionary") {
  Lexicon lexicon({.allow_files = false});
  const Language finnish("fi");
  CHECK_FALSE(lexicon.pack(finnish));
  lexicon.add_pack(archive_of(small_pack("fi")));
  CHECK(listing(lexicon.dictionary(finnish)) == "kissa=80 perkele=10 sää väri värri word");
  CHECK(listing(lexicon.offensive_words(finnish)) == "perkele");

  const LanguagePack pack = lexicon.pack(finnish).value();
  CHECK(pack.version() == 7);
  CHECK(pack.credit() == "One two");
  CHECK(listing(pack.answers()) == "kissa=90 väri=70");
  CHECK(pack.forms().empty());
  REQUIRE(pack.themes().size() == 2);
  CHECK(listing(pack.themes()[0].words) == "iso koira kissa väri");

  const LanguagePack regional = lexicon.pack(Language("fi-AX")).value();
  CHECK(listing(regional.answers()) == "kissa=90 värri=70");
  CHECK(regional.themes()[0].title == "Värri ja kissa");

  Members later = small_pack("fi");
  later["dictionary.txt"] = "uusi";
  lexicon.add_pack(archive_of(later));
  CHECK(listing(lexicon.dictionary(finnish)) == "uusi");
}

TEST_CASE("format 1 of a pack stays as it is") {
  Lexicon lexicon;
  lexicon.add_pack(read_file(WORDCOVER_SOURCE_DIR "/fuzz/seeds/language_pack/format-1.wclang"));
  CHECK(listing(lexicon.pack(Language("fi-AX")).value().answers()) == "kissa=90 värri=70");
}

TEST_CASE("no pack changes the dictionary of version 1") {
  Lexicon lexicon({.allow_files = false});
  for (const char* tag : {"en", "fi"}) lexicon.add_pack(archive_of(small_pack(tag)));
  CHECK(lexicon.dictionary(Language()).size() == 6);
  CHECK(is_word(lexicon.dictionary(Language::of_version_1("en")), "house"));
  CHECK_HAS(refusal([&] { return lexicon.dictionary(Language::of_version_1("fi")); }), "in version 1");
}

TEST_CASE("a bad pack is refused with its cause") {
  const auto refused = [](const std::string& bytes) {
    return refusal([&] {
      Lexicon lexicon;
      lexicon.add_pack(bytes);
      return lexicon.pack(Language("fi")).value().themes();
    });
  };
  const auto with = [](const std::string& name, const std::string& bytes) {
    Members members = small_pack("fi");
    members[name] = bytes;
    return archive_of(members);
  };
  const std::string whole = archive_of(small_pack("fi"));
  CHECK(refused(whole) == "");
  for (std::size_t size = 512; size < whole.size() - 512; size += 256)
    CHECK_HAS(refused(whole.substr(0, size)), "cut short");
  CHECK_HAS(refused('x' + whole.substr(1)), "damaged");
  CHECK_HAS(refused("kissa\n"), "not a language pack");
  CHECK_HAS(refused(with("pack.txt", "format: 2\n")), "has format 2");
  CHECK_HAS(refused(with("pack.txt", "format: 1\nversion: 1\nlanguage: fi\n")), "licence");
  CHECK_HAS(refused(with("dictionary.txt", "")), "has no dictionary");
  CHECK_HAS(refused(with("themes.txt", "\nkissa\n")), "themes.txt:2:1: error: a theme starts");
  CHECK_HAS(refusal([&] { return load(whole); }), "this is a language pack");
}

TEST_CASE("the five packs are found beside the program, with every form and no name") {
  struct Sample {
    const char* tag;
    std::vector<const char*> forms, names;
  };
  const Lexicon lexicon;
  for (const auto& [tag, forms, names] : std::vector<Sample>{
           {"en", {"mice", "swum", "happiest"}, {"london", "janet"}},
           {"es", {"tropas", "cantábamos", "tuvieron", "pequeñas"}, {"madrid", "isabel"}},
           {"nl", {"tafeltjes", "zwommen", "mooiste"}, {"utrecht", "annemarie"}},
           {"de", {"Häusern", "schwammen", "schönsten", "Fahrräder"}, {"Hamburg", "Wolfgang", "Europa"}},
           {"fr", {"chevaux", "finissions", "heureuses", "œufs"}, {"toulouse", "françoise"}}}) {
    const std::string name = tag;
    CAPTURE(name);
    const LanguagePack pack = lexicon.pack(Language(tag)).value();
    CHECK(pack.language().version() == 2);
    const WordList dictionary = pack.dictionary();
    for (const std::string word : forms) CHECK_MESSAGE(is_word(dictionary, word), word);
    for (const std::string word : names) CHECK_FALSE_MESSAGE(is_word(dictionary, word), word);
    CHECK(pack.answers().size() > 5000);
    CHECK(pack.themes().size() >= 20);
    CHECK((pack.answers() - lexicon.offensive_words(Language(tag))).size() == pack.answers().size());
    // Only what has a permissive licence is built in.
    const auto built_in = Lexicon({.allow_files = false}).pack(Language(tag));
    for (const char* terms : {"-SA-", "GPL", "MPL"}) {
      CHECK_FALSE((built_in && built_in->licence().find(terms) != std::string_view::npos));
    }
  }
}

TEST_CASE("British answers are spelled so") {
  const auto answers = [](const char* tag) { return Lexicon().pack(Language(tag)).value().answers(); };
  for (const char* tag : {"en-GB", "en_AU"}) {
    CHECK(is_word(answers(tag), "colour"));
    CHECK_FALSE(is_word(answers(tag), "color"));
  }
  CHECK_FALSE(is_word(answers("en-US"), "colour"));
}

TEST_CASE("without its pack's file a language has the dictionary of version 1, and says so" *
          doctest::skip(!kHasUsualLanguages)) {
  std::string warnings;
  const Lexicon bare(
      {.allow_files = false, .warn = [&](const Diagnostic& warning) { warnings += warning.message; }});
  const WordList former = bare.dictionary(Language::of_version_1("es"));
  CHECK(warnings == "");
  CHECK_FALSE(is_word(former, "tropas"));
  CHECK(bare.dictionary(Language("es")).size() == former.size());
  CHECK_HAS(warnings, "es.wclang was not found");
  // So that a game saved with the one can go on with the other.
  CHECK((former - Lexicon().dictionary(Language("es"))).empty());
}

}  // namespace
}  // namespace wordcover::test
