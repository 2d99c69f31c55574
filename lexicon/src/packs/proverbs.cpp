#include "wordcover/internal/proverbs.hpp"

#include "letters/rules.hpp"
#include "text/unicode.hpp"

namespace wordcover {
namespace {

struct ProverbFile {
  std::string_view language;
  std::string_view text;
};

constexpr ProverbFile kProverbFiles[] = {
#include "proverbs.inc"
};

}  // namespace

std::vector<std::string> proverbs_of(const Language& language) {
  std::vector<std::string> proverbs;
  for (const ProverbFile& file : kProverbFiles) {
    if (file.language != language.rules().language) continue;
    for (const std::string_view line : lexicon::split(file.text, '\n'))
      if (!lexicon::trim(line).empty() && !line.starts_with('#')) proverbs.emplace_back(lexicon::trim(line));
  }
  return proverbs;
}

}  // namespace wordcover
