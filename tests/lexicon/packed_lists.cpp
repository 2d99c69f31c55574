#include "support.hpp"
#include "wordcover/pack.hpp"
#include "wordcover/text.hpp"

namespace wordcover::test {
namespace {

const std::string kWordsToPack = "cat;60\nCATS\ncafé;70000\nice cream\ndog;0\nincomprehensibilities\n";

TEST_CASE("a packed list keeps words, scores and spellings") {
  const WordList words = load(kWordsToPack + std::string(255, 'z') + '\n' + std::string(254, 'z')).words;
  for (const WordList& list :
       {words, words.with_length({3, 4}), words.with_length({3, 3}), words.with_length({2, 2}), WordList(),
        load("A\nB\nC").words, Lexicon().dictionary(Language())}) {
    const Loaded loaded = load(pack(list));
    CHECK(listing(loaded.words) == listing(list));
    CHECK(loaded.warnings == "");
  }
}

TEST_CASE("version 1 of the format stays as it is") {
  const std::string stored = read_file(WORDCOVER_SOURCE_DIR "/fuzz/seeds/packed_list/version-1.pack");
  CHECK(listing(load(stored).words) == "café=70000 cat=60 CATS dog=0 ice cream incomprehensibilities");
}

TEST_CASE("in another language a packed list is spelled anew") {
  const Loaded exact = load(pack(load("año\nchico\n").words), Language("es", {"ch"}));
  CHECK(exact.words.text(0) == "AÑO");
  CHECK(exact.words.letters(1).size() == 4);
  CHECK(exact.warnings == "");
  CHECK_HAS(load(pack(load("año\nano\n").words), Language("es")).warnings, "may have been merged");
}

TEST_CASE("every damaged or shortened copy is refused") {
  const std::string whole = pack(load(kWordsToPack).words);
  for (std::size_t at = 0; at < whole.size(); ++at) {
    CAPTURE(at);
    for (const int bit : {0x01, 0x80}) {
      std::string damaged = whole;
      damaged[at] = static_cast<char>(damaged[at] ^ bit);
      CHECK_THROWS_AS(load(damaged), Error);
    }
    if (at > 0) CHECK_HAS(refusal([&] { return load(whole.substr(0, at)); }), "damaged or cut short");
  }
  CHECK_THROWS_AS(load(whole + '\n'), Error);
  std::string later = whole;
  later[8] = 2;
  CHECK_HAS(refusal([&] { return load(later); }), "it has version 2");
}

}  // namespace
}  // namespace wordcover::test
