// `contains`: each open cell declares its letter, and a declaration counts towards that letter's item.
#include <algorithm>

#include "compile/compilation.hpp"

namespace wordcover::compiler {

void compile_contains(Compilation& c) {
  if (!c.spec.contains) return;
  Builder& builder = c.builder;
  builder.begin("contains", c.spec.contains->position);
  std::vector<std::uint32_t> missing(c.vocabulary.empty());
  for (const Colour letter : c.vocabulary.colours(c.spec.contains->value)) ++missing[letter];
  for (CellId cell = 0; cell < c.spots.size(); ++cell) {
    const Colours& given = c.spots[cell].given;
    if (given.size() == 1 && missing[given[0]] > 0) --missing[given[0]];
  }

  std::vector<std::pair<Colour, Item>> needed;
  cover::Rows others;
  others.width = 1;
  for (Colour letter = 0; letter < c.vocabulary.empty(); ++letter) {
    if (missing[letter] == 0) {
      others.colours.push_back(letter);
    } else {
      needed.emplace_back(
          letter, builder.primary({Role::needed_letter, letter}, {missing[letter], cover::kUnbounded}));
    }
  }
  if (needed.empty()) return;
  const auto other_letters = others.colours.empty() ? nullptr : builder.table(std::move(others));

  std::vector<Entry> entries;
  for (CellId cell = 0; cell < c.spots.size(); ++cell) {
    Spot& spot = c.spots[cell];
    if (spot.letter == kNoItem) continue;
    const Item declared = builder.primary({Role::cell_tally, cell});
    spot.when_empty.emplace_back(declared);
    for (const auto& [letter, item] : needed) {
      entries.assign({declared, item, {spot.letter, letter}});
      builder.option(entries);
    }
    if (other_letters) builder.family({other_letters, {spot.letter}, {declared}});
  }
}

}  // namespace wordcover::compiler
