#include "packs/system_lists.hpp"

#include <algorithm>

#include "letters/rules.hpp"
#include "packs/built_in.hpp"
#include "text/unicode.hpp"
#include "wordcover/error.hpp"

namespace wordcover::lexicon {
namespace {

struct SystemList {
  std::string_view language, region;
  std::string_view file;     ///< In /usr/share/dict.
  std::string_view package;  ///< Of Debian.
};

constexpr SystemList kSystemLists[] = {
    {"bg", "", "bulgarian", "wbulgarian"},   {"ca", "", "catalan", "wcatalan"},
    {"da", "", "danish", "wdanish"},         {"de", "", "ngerman", "wngerman"},
    {"eo", "", "esperanto", "wesperanto"},   {"fo", "", "faroese", "wfaroese"},
    {"fr", "", "french", "wfrench"},         {"it", "", "italian", "witalian"},
    {"nb", "", "bokmaal", "wnorwegian"},     {"nn", "", "nynorsk", "wnorwegian"},
    {"no", "", "bokmaal", "wnorwegian"},     {"pl", "", "polish", "wpolish"},
    {"pt", "br", "brazilian", "wbrazilian"}, {"pt", "", "portuguese", "wportuguese"},
    {"sv", "", "swedish", "wswedish"},       {"uk", "", "ukrainian", "wukrainian"},
};

/// "en, es and nl"
std::string built_in_languages() {
  const std::vector<BuiltInPack> packs = built_in_packs();
  std::string text;
  for (std::size_t i = 0; i < packs.size(); ++i) {
    text.append(i == 0 ? "" : i + 1 < packs.size() ? ", " : " and ").append(packs[i].language);
  }
  return text;
}

}  // namespace

std::filesystem::path system_list(const Language& language, bool allow_files) {
  const Language::Rules& rules = language.rules();
  const std::string missing = "there is no dictionary for the language " + excerpt(language.tag()) +
                              (rules.version == 1 ? " in version 1: " : ": ");
  if (!allow_files) {
    const std::string built_in = built_in_languages();
    throw Error(missing + "its pack has not been added" +
                (built_in.empty() ? "" : ", and the library has only " + built_in));
  }
  const auto* list =
      std::find_if(std::begin(kSystemLists), std::end(kSystemLists), [&](const SystemList& one) {
        return one.language == rules.language && (one.region.empty() || one.region == rules.region);
      });
  const std::string instead = "name a word file in its place, such as \"words.txt\"";
  if (list == std::end(kSystemLists)) {
    throw Error(missing + instead + " or a Hunspell .dic file from /usr/share/hunspell");
  }
  const std::string path = "/usr/share/dict/" + std::string(list->file);
  if (std::error_code ignored; !std::filesystem::exists(path, ignored)) {
    throw Error(missing + "install " + path + " (Debian's package " + std::string(list->package) + "), or " +
                instead);
  }
  return path;
}

}  // namespace wordcover::lexicon
