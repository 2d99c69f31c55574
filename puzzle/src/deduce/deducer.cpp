#include "deduce/deducer.hpp"

#include <algorithm>

namespace wordcover::deduce {
namespace {

/// Only orders equally easy deductions, so an exact count of a dictionary is not worth its time.
constexpr std::uint32_t kFirstChoicesCounted = 500;

}  // namespace

Deducer::Deducer(const Model& model)
    : model_(model), index_(model.matrix()), start_(index_), letters_(index_.tracked().size()) {
  for (std::size_t place = 0; place < letters_.size(); ++place) {
    const cover::Item item = index_.tracked()[place].item;
    letters_[place] = !index_.matrix().is_primary(item) && model.origin(item).kind == Origin::Kind::letter;
  }
  for (const cover::Item item : index_.required()) {
    const Origin origin = model.origin(item);
    const bool implied = origin.kind == Origin::Kind::slot || origin.kind == Origin::Kind::label ||
                         (origin.kind == Origin::Kind::other && origin.cell);
    goals_.push_back({item, origin.kind, implied, start_.choices(item, kFirstChoicesCounted)});
    if (origin.kind == Origin::Kind::label) add_label(item);
  }
  match_patterns();
}

bool Deducer::is_letter(cover::Item item) const {
  const std::uint32_t place = index_.place_of(item);
  return place != OptionIndex::kUntracked && letters_[place];
}

void Deducer::add_label(cover::Item label) {
  Label found{};
  std::vector<cover::Entry> entries;
  for (const Bit option : start_.options(label)) {
    index_.matrix().expand(index_.option(option), entries);
    const auto letter = std::find_if(entries.begin(), entries.end(),
                                     [&](cover::Entry entry) { return is_letter(entry.item); });
    if (letter == entries.end() || (!found.colours.empty() && letter->item != found.letter)) return;
    found.letter = letter->item;
    found.colours.emplace_back(option, letter->value);
  }
  if (found.colours.empty()) return;
  for (std::uint32_t colour = 0; colour < index_.matrix().colour_count(found.letter); ++colour)
    if (std::none_of(found.colours.begin(), found.colours.end(),
                     [&](const auto& known) { return known.second == colour; }))
      start_.drop_colour(found.letter, colour);
  labels_.push_back(std::move(found));
}

// A word fits a slot only if it repeats its letters exactly where the slot repeats its labels.
void Deducer::match_patterns() {
  std::vector<bool> labelled(letters_.size());
  for (const Label& label : labels_) labelled[index_.place_of(label.letter)] = true;
  for (const auto& shared : index_.tables()) {
    std::vector<Mask> equal;
    const std::size_t width = shared.table->width();
    for (const std::uint32_t family : shared.families) {
      const auto& columns = index_.matrix().families()[family].columns;
      for (std::size_t j = 0; j < width; ++j) {
        for (std::size_t i = 0; i < j; ++i) {
          const bool same = columns[i] == columns[j];
          if (!same && !(labelled[index_.place_of(columns[i])] && labelled[index_.place_of(columns[j])]))
            continue;
          if (equal.empty()) equal = rows_with_equal_columns(*shared.table);
          if (same) {
            start_.keep_rows(family, equal[j * width + i]);
          } else {
            start_.drop_rows(family, equal[j * width + i]);
          }
        }
      }
    }
  }
}

}  // namespace wordcover::deduce
