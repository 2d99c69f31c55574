#include "game/blanks.hpp"

#include <algorithm>
#include <map>
#include <string>

namespace wordcover::play {

Blanks blanks_on(const Terms& terms, const Lettering& lettering, std::span<const UsedWord> words) {
  const Spec& spec = terms.spec();
  if (!spec.tiles || !spec.grid) return {};
  std::map<std::string, std::int64_t> left, value;
  for (const Tile& tile : spec.tiles->tiles) {
    const std::string name = tile.letters.empty() ? "?" : joined(tile.letters);
    left[name] = tile.count;
    value[name] = tile.value;
  }
  for (const UsedWord& word : words)
    for (const std::string& tile : word.tiles) --left[tile];

  Blanks blanks;
  for (const Cell cell : terms.board().cells()) {
    const std::string& letter = lettering.at(cell);
    if (letter.empty() || !terms.square(cell).given.empty()) continue;
    (left[letter]-- > 0 ? blanks.optional : blanks.needed).push_back(cell);
  }
  const std::int64_t spare = left["?"] - std::ssize(blanks.needed);
  blanks.are_enough = spare >= 0;

  if (!spec.objective || spec.objective->measure != Objective::Measure::tiles) blanks.optional.clear();
  std::stable_sort(blanks.optional.begin(), blanks.optional.end(), [&](Cell a, Cell b) {
    const std::int64_t first = value[lettering.at(a)], second = value[lettering.at(b)];
    return spec.objective->maximize ? first < second : first > second;
  });
  blanks.optional.resize(std::clamp<std::int64_t>(spare, 0, std::ssize(blanks.optional)));
  return blanks;
}

}  // namespace wordcover::play
