#include "packs/system_lists.hpp"

#include "letters/rules.hpp"
#include "packs/built_in.hpp"
#include "packs/shelf.hpp"
#include "text/unicode.hpp"
#include "wordcover/error.hpp"

namespace wordcover::lexicon {
namespace {

struct SystemList {
  std::string_view language, region;
  std::string_view file;     ///< In /usr/share/dict.
  std::string_view package;  ///< Of Debian.
  bool has_pack = false;
};

constexpr SystemList kSystemLists[] = {
    {"bg", "", "bulgarian", "wbulgarian"},   {"ca", "", "catalan", "wcatalan"},
    {"da", "", "danish", "wdanish"},         {"de", "", "ngerman", "wngerman", true},
    {"eo", "", "esperanto", "wesperanto"},   {"fo", "", "faroese", "wfaroese"},
    {"fr", "", "french", "wfrench", true},   {"it", "", "italian", "witalian"},
    {"nb", "", "bokmaal", "wnorwegian"},     {"nn", "", "nynorsk", "wnorwegian"},
    {"no", "", "bokmaal", "wnorwegian"},     {"pl", "", "polish", "wpolish"},
    {"pt", "br", "brazilian", "wbrazilian"}, {"pt", "", "portuguese", "wportuguese"},
    {"sv", "", "swedish", "wswedish"},       {"uk", "", "ukrainian", "wukrainian"},
};

const SystemList* find_system_list(const Language::Rules& rules) {
  for (const SystemList& list : kSystemLists) {
    if (list.language == rules.language && (list.region.empty() || list.region == rules.region)) return &list;
  }
  return nullptr;
}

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

bool has_published_pack(const Language& language) {
  const SystemList* list = find_system_list(language.rules());
  return list != nullptr && list->has_pack && language.version() > 1;
}

std::filesystem::path system_list(const Language& language, bool allow_files) {
  const Language::Rules& rules = language.rules();
  const std::string missing = "there is no dictionary for the language " + excerpt(language.tag()) +
                              (rules.version == 1 ? " in version 1: " : ": ");
  if (!allow_files) {
    const std::string built_in = built_in_languages();
    throw Error(missing + "its pack has not been added" +
                (built_in.empty() ? "" : ", and the library has only " + built_in));
  }
  const SystemList* list = find_system_list(rules);
  const std::string instead = "name a word file in its place, such as \"words.txt\"";
  if (list == nullptr) {
    throw Error(missing + instead + " or a Hunspell .dic file from /usr/share/hunspell");
  }
  const std::string path = "/usr/share/dict/" + std::string(list->file);
  if (std::error_code ignored; !std::filesystem::exists(path, ignored)) {
    if (has_published_pack(language)) {
      throw Error(missing + "its pack " + rules.language + std::string(kPackExtension) +
                  " was not found; WORDCOVER_LANGUAGES names a folder of packs");
    }
    throw Error(missing + "install " + path + " (Debian's package " + std::string(list->package) + "), or " +
                instead);
  }
  return path;
}

}  // namespace wordcover::lexicon
