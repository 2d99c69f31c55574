// Questions about the state, and the side constraints' view of it.
#include <algorithm>

#include "domain/network.hpp"

namespace wordcover::cover {

using std::uint32_t;

bool Network::fits(const Table& table, uint32_t row) const {
  for (const Entry& entry : table.entries(row)) {
    const uint32_t item = plan_.item_of[entry.item];
    if (item != kNone) {
      if (items_[item].need + plan_.items[item].slack < entry.value) return false;
    } else if (const uint32_t hi = plan_.matrix.bounds(entry.item).hi; hi != kUnbounded) {
      if (hi - row_item_used_[entry.item] < entry.value) return false;
    }
  }
  return true;
}

// The family's rows may not have been filtered since the last change.
bool Network::row_is_possible(uint32_t family, uint32_t row) const {
  const DomainPlan::PlanFamily& planned = plan_.families[family];
  const uint32_t* domain_at = &plan_.column_domains[planned.columns_at];
  for (const Colour colour : planned.table->colours(row))
    if (!has_bit(&domains_[*domain_at++], colour)) return false;
  return fits(*planned.table, row);
}

bool Network::is_live(Pick pick) const {
  if (!alive_[pick.source]) return false;
  return pick.row == kNone ||
         (families_[pick.source].rows.contains(plan_.families[pick.source].table->index(), pick.row) &&
          row_is_possible(pick.source, pick.row));
}

bool Network::is_live(Option option) const { return is_live(plan_.pick_of(option)); }

std::vector<uint32_t> Network::live_rows(uint32_t family) const {
  std::vector<uint32_t> rows;
  const Pick first = plan_.family_picks[family];
  const Table& table = *plan_.matrix.families()[family].table;
  if (first.row != kNone) {
    for (uint32_t row = 0; row < table.size(); ++row)
      if (alive_[first.source + row]) rows.push_back(row);
  } else if (alive_[first.source]) {
    families_[first.source].rows.each(table.index(), [&](uint32_t row) {
      if (row_is_possible(first.source, row)) rows.push_back(row);
      return true;
    });
  }
  return rows;
}

Cost Network::least_row_cost(uint32_t family) {
  const DomainPlan::PlanFamily& planned = plan_.families[family];
  if (!planned.row_costs || families_[family].least_at_count == families_[family].rows.count)
    return families_[family].least;
  FamilyState& state = save(family);
  Cost least = INT64_MAX;
  uint32_t read = 0;
  state.rows.each(planned.table->index(), [&](uint32_t row) {
    ++read;
    least = std::min(least, planned.row_costs[row]);
    return least > state.least;
  });
  steps_ += 1 + read / 4;
  state.least_at_count = state.rows.count;
  return state.least = least;
}

uint32_t Network::used(Item primary) const {
  const uint32_t item = plan_.item_of[primary];
  if (item == kNone) return row_item_used_.empty() ? 0 : row_item_used_[primary];
  return static_cast<uint32_t>(std::min<std::int64_t>(plan_.items[item].lo - items_[item].need, UINT32_MAX));
}

bool Network::allows(Item secondary, Colour colour) const {
  const DomainPlan::PlanItem& item = plan_.items[plan_.item_of[secondary]];
  return colour < item.colours && has_bit(&domains_[item.domain_at], colour);
}

std::optional<Colour> Network::colour(Item secondary) const {
  const DomainPlan::PlanItem& item = plan_.items[plan_.item_of[secondary]];
  std::optional<Colour> found;
  for (uint32_t word = 0; word < item.domain_words; ++word) {
    uint32_t bits = domains_[item.domain_at + word];
    if (word == item.colours / 32) bits &= ~(1U << item.colours % 32);
    if (bits == 0) continue;
    if (found || (bits & (bits - 1))) return std::nullopt;
    found = static_cast<Colour>(word * 32 + std::countr_zero(bits));
  }
  return found;
}

void Network::keep_colour(Item secondary, Colour colour) { keep_only(plan_.item_of[secondary], colour); }

void Network::drop_colour(Item secondary, Colour colour) {
  const uint32_t item = plan_.item_of[secondary];
  if (narrow_word(plan_.items[item].domain_at + colour / 32, ~(1U << colour % 32))) domain_changed(item);
}

}  // namespace wordcover::cover
