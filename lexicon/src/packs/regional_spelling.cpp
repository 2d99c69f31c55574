#include "packs/regional_spelling.hpp"

#include <algorithm>

#include "letters/rules.hpp"
#include "text/unicode.hpp"

namespace wordcover::lexicon {
namespace {

char ascii_capital(char c) { return is_small(c) ? static_cast<char>(c - 'a' + 'A') : c; }

}  // namespace

RegionalSpelling::RegionalSpelling(const PackFile& pack, const Language& language) {
  std::string region = language.rules().region;
  if (region.empty()) return;
  std::transform(region.begin(), region.end(), region.begin(), ascii_capital);
  for (const std::string_view alias : split(pack.field("regions"), ' ')) {
    if (alias.starts_with(region + '=')) region = alias.substr(region.size() + 1);
  }
  const std::string pairs = pack.text("spellings-" + region + ".txt");
  for (const std::string_view line : split(pairs, '\n')) {
    const std::size_t gap = line.find_first_of(" \t");
    if (line.starts_with('#') || gap == std::string_view::npos || trim(line.substr(gap)).empty()) continue;
    regional_.emplace(line.substr(0, gap), trim(line.substr(gap)));
  }
}

std::string RegionalSpelling::of(std::string_view text) const {
  if (regional_.empty()) return std::string(text);
  std::string result;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find_first_of(" ,;-\n", at), text.size());
    const std::string_view word = text.substr(at, end - at);
    const auto found = regional_.find(lower_case(word));
    const std::size_t start = result.size();
    result += found == regional_.end() ? word : found->second;
    if (!word.empty() && is_capital(word[0])) result[start] = ascii_capital(result[start]);
    result += text.substr(end, 1);
    at = end + 1;
  }
  return result;
}

}  // namespace wordcover::lexicon
