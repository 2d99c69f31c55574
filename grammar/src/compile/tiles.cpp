#include "compile/tiles.hpp"

#include <algorithm>

#include "compile/objective.hpp"

namespace wordcover::compiler {

Supply::Supply(std::size_t colours, std::uint64_t blanks)
    : counts_(colours), blanks_(static_cast<std::int32_t>(std::min<std::uint64_t>(blanks, kPlenty))) {}

void Supply::add(Colour letter, std::uint64_t count) {
  if (letter == kNoColour) return;
  counts_[letter] = static_cast<std::int32_t>(std::min<std::uint64_t>(counts_[letter] + count, kPlenty));
}

bool Supply::affords(const Source& source, std::span<const Letter> word) {
  std::int32_t blanks = blanks_;
  std::size_t drawn = 0;
  while (drawn < word.size() && blanks >= 0) {
    if (--counts_[source.colour_of[word[drawn++]]] < 0) --blanks;
  }
  while (drawn > 0) ++counts_[source.colour_of[word[--drawn]]];
  return blanks >= 0;
}

Bag::Bag(const Spec& spec, const Vocabulary& vocabulary, Builder& builder)
    : spec_(spec), vocabulary_(vocabulary), builder_(builder) {
  if (!spec.tiles) return;
  const TileBag& bag = *spec.tiles;
  builder.begin("tiles", bag.position);
  first_ = builder.matrix.item_count();
  for (const Tile& tile : bag.tiles) {
    builder.primary({Role::tile, static_cast<std::uint32_t>(letters_.size())},
                    {bag.use ? 0 : tile.count, tile.count},
                    cost_of(spec, Objective::Measure::tiles, tile.value));
    letters_.push_back(vocabulary.colours(tile.letters));
    if (tile.letters.empty()) blanks_ += tile.count;
    most_ += tile.count;
  }
  if (bag.use && (bag.use->lo > 0 || !bag.use->contains(most_))) {
    total_ = builder.counter({Role::tile_total}, *bag.use);
    if (!bag.use->contains(most_)) most_ = std::min<std::uint64_t>(most_, bag.use->hi);
  }
}

void Bag::take(std::size_t kind, std::vector<Entry>& entries) const {
  entries.emplace_back(item(kind));
  entries.emplace_back(total_);
}

Supply Bag::for_spelling() const {
  Supply supply(vocabulary_.empty(), blanks_);
  for (std::size_t kind = 0; kind < kinds(); ++kind) {
    for (const Colour letter : letters_[kind]) supply.add(letter, count(kind));
  }
  return supply;
}

std::optional<Supply> Bag::for_board(const Spots& spots, bool revisiting) const {
  if (!spec_.tiles || (revisiting && blanks_ > 0)) return std::nullopt;
  const std::uint64_t visits = revisiting ? Supply::kPlenty : 1;
  Supply supply(vocabulary_.empty(), blanks_);
  for (std::size_t kind = 0; kind < kinds(); ++kind) {
    if (letters_[kind].size() == 1) supply.add(letters_[kind][0], count(kind) * visits);
  }
  for (CellId cell = 0; cell < spots.size(); ++cell) {
    for (const Colour letter : spots[cell].given) supply.add(letter, visits);
  }
  return supply;
}

// A blank's option sets no colour: the letter comes from whatever is written in the cell.
void Bag::lay_on(Spots& spots) const {
  if (!spec_.tiles) return;
  builder_.begin("tiles", spec_.tiles->position);
  builder_.check_room(
      product((spots.count(Fate::lettered) + spots.count(Fate::undecided)) * kinds(), option_bytes(3)));
  std::vector<Entry> entries;
  for (CellId cell = 0; cell < spots.size(); ++cell) {
    Spot& spot = spots[cell];
    if (spot.letter == kNoItem) continue;
    const Item has_tile = builder_.primary({Role::cell_tile, cell});
    spot.when_empty.emplace_back(has_tile);
    for (std::size_t kind = 0; kind < kinds(); ++kind) {
      const Colours& letters = letters_[kind];
      entries.assign(1, has_tile);
      take(kind, entries);
      if (letters.empty()) {
        builder_.option(entries, {Meaning::Kind::blank, cell}, {.priority = -1});
      } else if (letters.size() == 1 && letters[0] != kNoColour) {
        entries.emplace_back(spot.letter, letters[0]);
        builder_.option(entries);
      }
    }
  }
}

}  // namespace wordcover::compiler
