#include "deduce/deducer.hpp"

#include <algorithm>

#include "wordcover/internal/meaning.hpp"

namespace wordcover::deduce {
namespace {

/// Only orders equally easy deductions, so an exact count of a dictionary is not worth its time.
constexpr std::uint32_t kFirstChoicesCounted = 500;

/// Whether a hint can point at such a part of the puzzle.
bool is_shown(Origin::Kind kind) {
  return kind != Origin::Kind::other && kind != Origin::Kind::turn && kind != Origin::Kind::contains;
}

}  // namespace

Deducer::Deducer(const Puzzle& puzzle)
    : model_(puzzle.model()),
      index_(model_.matrix()),
      start_(index_),
      cages_(puzzle.spec(), model_, index_),
      letters_(index_.tracked().size()) {
  for (std::size_t place = 0; place < letters_.size(); ++place) {
    const cover::Item item = index_.tracked()[place].item;
    letters_[place] = !index_.matrix().is_primary(item) && model_.origin(item).kind == Origin::Kind::letter;
  }
  const auto& rules = puzzle.spec().rules;
  const bool has_twins = std::any_of(rules.begin(), rules.end(),
                                     [](const WordRule& rule) { return is_sharing(rule) || rule.chained; });
  const Situation bookkeeping = without_moves();
  for (const cover::Item item : index_.required()) {
    const Origin origin = model_.origin(item);
    const bool tallies_cell =
        origin.kind == Origin::Kind::other && origin.cell && index_.matrix().bounds(item).hi == 1;
    Goal& goal = goals_.emplace_back(Goal{item, origin.kind});
    goal.implied = origin.kind == Origin::Kind::slot || origin.kind == Origin::Kind::label || tallies_cell;
    goal.first_choices = start_.choices(item, kFirstChoicesCounted);
    if (origin.kind == Origin::Kind::label)
      goal.visible = add_label(item);
    else
      goal.visible = puzzle.is_matrix() || (is_shown(origin.kind) && bookkeeping.choices(item, 0) == 0);
    goal.has_twins =
        goal.visible && has_twins && origin.kind != Origin::Kind::slot && origin.kind != Origin::Kind::track;
  }
  std::stable_partition(goals_.begin(), goals_.end(), [](const Goal& goal) { return goal.visible; });
  match_patterns();
}

Situation Deducer::without_moves() const {
  Situation rest = start_;
  const cover::Matrix& matrix = index_.matrix();
  for (std::uint32_t option = 0; option < matrix.plain_count(); ++option)
    if (model_.is_move({option})) rest.rule_out(option);
  for (std::uint32_t family = 0; family < matrix.families().size(); ++family)
    if (matrix.families()[family].table->size() > 0 && model_.is_move({0, family}))
      rest.keep_rows(family, {});
  return rest;
}

bool Deducer::is_letter(cover::Item item) const {
  const std::uint32_t place = index_.place_of(item);
  return place != OptionIndex::kUntracked && letters_[place];
}

bool Deducer::add_label(cover::Item label) {
  Label found{};
  std::vector<cover::Entry> entries;
  for (const Bit option : start_.options(label)) {
    index_.matrix().expand(index_.option(option), entries);
    const auto letter = std::find_if(entries.begin(), entries.end(),
                                     [&](cover::Entry entry) { return is_letter(entry.item); });
    if (letter == entries.end() || (!found.colours.empty() && letter->item != found.letter)) return false;
    found.letter = letter->item;
    found.colours.emplace_back(option, letter->value);
  }
  if (found.colours.empty()) return false;
  for (std::uint32_t colour = 0; colour < index_.matrix().colour_count(found.letter); ++colour)
    if (std::none_of(found.colours.begin(), found.colours.end(),
                     [&](const auto& known) { return known.second == colour; }))
      start_.drop_colour(found.letter, colour);
  labels_.push_back(std::move(found));
  return true;
}

// A word fits a slot only if it repeats its letters exactly where the slot repeats its labels.
void Deducer::match_patterns() {
  std::vector<bool> labelled(letters_.size());
  for (const Label& label : labels_) labelled[index_.place_of(label.letter)] = true;
  std::vector<std::uint32_t> letters;
  for (std::uint32_t option = 0; option < index_.matrix().plain_count() && !labels_.empty(); ++option) {
    letters.clear();
    for (const cover::Entry entry : index_.matrix().plain_entries(option)) {
      if (!labelled[index_.place_of(entry.item)]) continue;
      if (std::count(letters.begin(), letters.end(), entry.value) > 0) start_.rule_out(option);
      letters.push_back(entry.value);
    }
  }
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
