#include "explain/slot_options.hpp"

#include <algorithm>

namespace wordcover::explaining {

SlotOptions::SlotOptions(const Model& model, std::size_t slot_count)
    : matrix_(model.matrix()), slots_(slot_count) {
  std::vector<Members*> slot_of(matrix_->item_count());
  for (cover::Item item = 0; item < matrix_->item_count() && slot_count > 0; ++item) {
    if (!matrix_->is_primary(item)) continue;
    const Origin origin = model.origin(item);
    if (origin.kind != Origin::Kind::slot) continue;
    slot_of[item] = &slots_[origin.index];
    slot_of[item]->item = item;
  }
  for (std::uint32_t index = 0; index < matrix_->plain_count(); ++index)
    for (const cover::Entry& entry : matrix_->plain_entries(index))
      if (slot_of[entry.item]) slot_of[entry.item]->plain.push_back(index);
  for (std::uint32_t index = 0; index < matrix_->families().size(); ++index)
    for (const cover::Entry& entry : matrix_->families()[index].entries)
      if (slot_of[entry.item]) slot_of[entry.item]->families.push_back(index);
}

std::vector<cover::Option> SlotOptions::matching(std::size_t slot) const {
  std::vector<cover::Option> options;
  std::vector<cover::Entry> entries;
  const auto consider = [&](cover::Option option) {
    if (matrix_->expand(option, entries)) options.push_back(option);
  };
  for (const std::uint32_t index : slots_[slot].plain) consider({index});
  for (const std::uint32_t family : slots_[slot].families)
    for (std::uint32_t row = 0; row < matrix_->families()[family].table->size(); ++row)
      consider({row, family});
  return options;
}

std::vector<cover::Option> SlotOptions::left(std::size_t slot, const cover::State& state) const {
  const Members& members = slots_[slot];
  for (const cover::Option option : state.taken()) {
    const auto& own = option.is_plain() ? members.plain : members.families;
    if (std::binary_search(own.begin(), own.end(), option.is_plain() ? option.index : option.family))
      return {option};
  }
  std::vector<cover::Option> options;
  for (const std::uint32_t index : members.plain)
    if (state.is_live({index})) options.push_back({index});
  for (const std::uint32_t family : members.families)
    for (const std::uint32_t row : state.live_rows(family)) options.push_back({row, family});
  return options;
}

const SlotRule* rule_for(const Spec& spec, SlotName slot) {
  for (const SlotRule& rule : spec.slot_rules)
    if (rule.slot == slot) return &rule;
  return nullptr;
}

std::string slot_pattern(const Grid& grid, const Slot& slot) {
  std::string pattern;
  for (const Cell cell : slot.cells) {
    const Letters& given = grid.at(cell).given;
    if (given.empty()) pattern += '?';
    if (given.size() > 1) pattern += '(';
    for (const std::string& letter : given) pattern += letter;
    if (given.size() > 1) pattern += ')';
  }
  return pattern;
}

}  // namespace wordcover::explaining
