// The catalogues that ship, and the code that uses them.
#include <doctest/doctest.h>

#include <filesystem>

#include "wordcover/internal/messages.hpp"
#include "wordcover/text.hpp"

namespace wordcover::catalogue_test {
namespace {

const std::filesystem::path kSource = WORDCOVER_SOURCE_DIR;

/// Each select's argument with each of its values.
std::set<std::string> selections_of(const Message& message) {
  std::set<std::string> found;
  for (const MessagePart& part : message) {
    for (const MessagePart::Case& inner : part.cases) {
      if (part.kind == MessagePart::Kind::select) found.insert(part.text + ' ' + inner.selector);
      found.merge(selections_of(inner.message));
    }
  }
  return found;
}

TEST_CASE("every language has every message, with the same arguments and selections") {
  const Catalogue english;
  int languages = 0;
  for (const auto& folder : std::filesystem::directory_iterator(kSource / "languages")) {
    const std::filesystem::path file = folder.path() / "sentences.properties";
    if (!std::filesystem::exists(folder.path() / "pack.txt")) continue;
    ++languages;
    CAPTURE(file);
    const Catalogue catalogue = Catalogue::parse(
        read_file(file), file.string(), [](const Diagnostic& warning) { FAIL_CHECK(warning.message); });
    CHECK(catalogue.language() == folder.path().filename().string());
    CHECK_FALSE(catalogue.messages().plurals.empty());
    for (const auto& entry : english.messages().by_key) {
      CAPTURE(entry.first);
      const auto own = catalogue.messages().by_key.find(entry.first);
      CHECK(own != catalogue.messages().by_key.end());
      if (own == catalogue.messages().by_key.end()) continue;
      CHECK(arguments_of(own->second) == arguments_of(entry.second));
      CHECK(selections_of(own->second) == selections_of(entry.second));
    }
  }
  CHECK(languages >= 5);
}

TEST_CASE("the game asks for the messages that there are, and for no others") {
  std::string code;
  for (const auto& file : std::filesystem::directory_iterator(kSource / "puzzle/src/game"))
    code += read_file(file.path());
  const Catalogue english;
  for (const std::string group : {"name.", "rules.", "ruling.", "swipe.", "hint."}) {
    std::set<std::string> asked;
    for (std::size_t at = 0; (at = code.find('"' + group, at)) != std::string::npos; ++at)
      asked.insert(code.substr(at + 1, code.find('"', at + 1) - at - 1));
    for (const auto& entry : english.messages().by_key)
      if (entry.first.starts_with(group)) CHECK_MESSAGE(asked.erase(entry.first) == 1, entry.first);
    for (const std::string& key : asked) FAIL_CHECK(key);
  }
}

}  // namespace
}  // namespace wordcover::catalogue_test
