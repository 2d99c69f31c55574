#include "deduce/cages.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "wordcover/internal/meaning.hpp"

namespace wordcover::deduce {

Cages::Cages(const Spec& spec, const Model& model, const OptionIndex& index) : index_(index) {
  if (spec.contains_in.empty()) return;
  const std::vector<Slot> slots = slots_of(spec);
  const auto alphabet = model.alphabet();
  for (const ContainsRule& rule : spec.contains_in) {
    if (!is_cage(rule)) continue;
    Cage& cage = cages_.emplace_back();
    Letters missing = rule.letters;
    for (const Cell cell : rule.cells) {
      const Letters& given = spec.grid->at(cell).given;
      const auto there =
          given.size() == 1 ? std::find(missing.begin(), missing.end(), given[0]) : missing.end();
      if (there != missing.end()) missing.erase(there);
      const std::optional<cover::Item> item = model.letter_item(cell);
      if (item && index.place_of(*item) != OptionIndex::kUntracked) cage.cells.push_back(*item);
    }
    for (const std::string& letter : missing)
      ++cage.stock[static_cast<std::uint32_t>(std::find(alphabet.begin(), alphabet.end(), letter) -
                                              alphabet.begin())];

    const auto is_caged = [&](Cell cell) {
      return std::count(rule.cells.begin(), rule.cells.end(), cell) > 0;
    };
    for (const cover::Item item : index.required()) {
      const Origin origin = model.origin(item);
      if (origin.kind != Origin::Kind::slot) continue;
      const std::vector<Cell>& cells = slots.at(origin.index).cells;
      if (std::count_if(cells.begin(), cells.end(), is_caged) > 1) cage.slots.push_back(item);
    }
  }
}

bool Cages::strike_out(Situation& situation, Seen& seen) const {
  const auto is_empty = [&](cover::Item cell) { return !situation.has_colour(cell); };
  seen.resize(cages_.size(), SIZE_MAX);
  bool has_changed = false;
  for (std::size_t number = 0; number < cages_.size(); ++number) {
    const Cage& cage = cages_[number];
    const auto empty =
        static_cast<std::size_t>(std::count_if(cage.cells.begin(), cage.cells.end(), is_empty));
    if (std::exchange(seen[number], empty) == empty || empty == 0) continue;
    has_changed = true;

    Stock left = cage.stock;
    for (const cover::Item cell : cage.cells)
      if (const auto used = left.find(situation.colour(cell)); used != left.end() && used->second > 0)
        --used->second;
    for (const cover::Item cell : cage.cells)
      for (const auto& [colour, count] : left)
        if (count == 0 && is_empty(cell)) situation.drop_colour(cell, colour);
    if (empty > 1) strike_out_words(cage, left, situation);
  }
  return has_changed;
}

void Cages::strike_out_words(const Cage& cage, const Stock& left, Situation& situation) const {
  std::vector<cover::Entry> entries;
  std::vector<std::uint32_t> taken;
  const auto is_overdrawn = [&](const auto& letter) {
    return std::count(taken.begin(), taken.end(), letter.first) > letter.second;
  };
  for (const cover::Item slot : cage.slots) {
    for (const Bit word : situation.options(slot)) {
      index_.matrix().expand(index_.option(word), entries);
      taken.clear();
      for (const cover::Entry entry : entries)
        if (std::count(cage.cells.begin(), cage.cells.end(), entry.item) > 0 &&
            !situation.has_colour(entry.item))
          taken.push_back(entry.value);
      if (std::any_of(left.begin(), left.end(), is_overdrawn)) situation.rule_out(word);
    }
  }
}

}  // namespace wordcover::deduce
