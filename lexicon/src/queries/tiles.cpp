// Words from a rack.
#include <algorithm>
#include <map>

#include "queries/symbols.hpp"
#include "text/unicode.hpp"
#include "wordcover/word_queries.hpp"

namespace wordcover {
namespace {

/// How many tiles there are of each face.
using Rack = std::map<std::vector<Letter>, std::uint32_t>;

bool can_spell(std::span<const Letter> rest, Rack& rack, lexicon::QueryBudget& budget) {
  if (rest.empty()) return true;
  budget.step();
  // Backwards, which tries the blank last.
  for (auto tile = rack.rbegin(); tile != rack.rend(); ++tile) {
    auto& [face, left] = *tile;
    if (left == 0 || face.size() > rest.size() || !std::equal(face.begin(), face.end(), rest.begin()))
      continue;
    --left;
    const bool spelled = can_spell(rest.subspan(std::max<std::size_t>(face.size(), 1)), rack, budget);
    ++left;
    if (spelled) return true;
  }
  return false;
}

}  // namespace

WordList words_from_tiles(const WordList& words, std::string_view tiles, const std::atomic<bool>* cancel) {
  const bool listed = tiles.find(',') != std::string_view::npos;
  Rack rack;
  std::vector<std::string> letters;
  for (const std::string_view piece : lexicon::split(tiles, ',')) {
    const std::vector<std::string> symbols = lexicon::symbols(piece, "?", words.language(), "tiles");
    if (listed && !symbols.empty()) ++rack[lexicon::Face(symbols, words).letters];
    letters.insert(letters.end(), symbols.begin(), symbols.end());
  }
  WordList possible = words.within(letters, std::count(letters.begin(), letters.end(), "?"));
  if (!listed) return possible;
  lexicon::QueryBudget budget(cancel);
  return possible.filter([&](std::uint32_t word) { return can_spell(possible.letters(word), rack, budget); });
}

}  // namespace wordcover
