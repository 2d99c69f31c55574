// Labels. Each letter is a secondary item whose colour is the label that stands for it. The cells of a
// label that always hold a letter share one item already; each of the others chooses a letter or is empty.
// Loose labels need no items for the letters.
#include <algorithm>

#include "compile/compilation.hpp"

namespace wordcover::compiler {

void compile_labels(Compilation& c) {
  std::map<std::uint32_t, Cells> cells_by_label;
  std::size_t choosers = 0;
  for (CellId cell = 0; cell < c.spots.size(); ++cell) {
    const std::optional<std::uint32_t>& label = c.spec.grid->squares[cell].label;
    if (!label || c.spots[cell].fate == Fate::block || c.spots[cell].fate == Fate::empty) continue;
    cells_by_label[*label].push_back(cell);
    if (c.spots[cell].fate == Fate::undecided) ++choosers;
  }
  if (cells_by_label.empty()) return;
  if (cells_by_label.size() > kNoColour)
    throw Error("the grid has more than 65,535 different labels", c.spec.grid->position);
  Builder& builder = c.builder;
  builder.begin("grid", c.spec.grid->position);
  const Colour letters = c.vocabulary.empty();
  builder.check_room((cells_by_label.size() + choosers) * letters * option_bytes(3));
  const Item first_owner = builder.matrix.item_count();
  const bool loose = c.spec.loose_labels.has_value();
  for (Colour letter = 0; letter < letters && !loose; ++letter)
    builder.secondary({Role::label_letter, letter}, cells_by_label.size());

  std::vector<Entry> entries;
  for (const auto& labelled : cells_by_label) {
    const std::uint32_t label = labelled.first;
    const Cells& cells = labelled.second;
    const auto owner = static_cast<std::uint32_t>(builder.legend.labels.size());
    builder.legend.labels.push_back(label);
    const auto first_with = [&](Fate fate) {
      const auto at =
          std::find_if(cells.begin(), cells.end(), [&](CellId cell) { return c.spots[cell].fate == fate; });
      return at == cells.end() ? kNoCell : *at;
    };
    const CellId lettered = first_with(Fate::lettered);
    Item meaning = lettered == kNoCell ? kNoItem : c.spots[lettered].letter;
    if (meaning == kNoItem && first_with(Fate::undecided) != kNoCell)
      meaning = builder.secondary({Role::label_colour, label}, letters);

    const auto choose_letter = [&](Item chooser, Item cell_letter) {
      for (Colour letter = 0; letter < letters; ++letter) {
        const auto contradicts = [&](CellId cell) {
          return c.spots[cell].fate == Fate::given && !c.spots.accepts(cell, letter);
        };
        if (cell_letter == kNoItem && std::any_of(cells.begin(), cells.end(), contradicts)) continue;
        entries.assign({chooser,
                        {meaning, letter},
                        {cell_letter, letter},
                        {loose ? kNoItem : first_owner + letter, owner}});
        builder.option(entries);
      }
    };
    if (!loose && (lettered != kNoCell || first_with(Fate::given) != kNoCell))
      choose_letter(builder.primary({Role::label, label}), kNoItem);
    for (const CellId cell : cells) {
      if (c.spots[cell].fate != Fate::undecided) continue;
      const Item chooser = builder.primary({Role::cell_label, cell});
      c.spots[cell].when_empty.emplace_back(chooser);
      choose_letter(chooser, c.spots[cell].letter);
    }
  }
}

}  // namespace wordcover::compiler
