// Keeps a family's rows and its columns' domains in step.
//
// A row goes once a column has lost its colour. If the family is required, a colour also goes once no row has
// it, and that is how one word's letters reach the words that cross it.
#include "domain/network.hpp"

namespace wordcover::cover {

using std::uint32_t;

void Network::require(uint32_t family) {
  if (families_[family].required) return;
  save(family).required = true;
  revise_later(family);
  for (const DomainPlan::Node& node : plan_.nodes_of(family))
    if (node.value < plan_.items[node.item].colours) keep_only(node.item, node.value);
}

// The family counts as queued until the end: narrowing to its own colours tells it nothing.
void Network::revise_queued(uint32_t family) {
  const FamilyState& state = families_[family];
  if (alive_[family]) {
    if (state.required && state.rows.stride != 0 && plan_.families[family].sifts)
      revise_list(family);
    else
      revise(family);
  }
  family_queued_[family] = false;
}

// The common case of `revise`, with as few unpredictable branches as will do.
void Network::revise_list(uint32_t family) {
  const DomainPlan::PlanFamily& planned = plan_.families[family];
  const uint32_t* domain_at = &plan_.column_domains[planned.columns_at];
  uint32_t* domains = domains_.data();
  FamilyState& state = save(family);
  const uint32_t before = state.rows.count;
  const uint32_t narrowed = filter_.sift(planned.table->index(), state.rows, state.owned, domains, domain_at);
  rows_changed(family, before);
  if (!alive_[family]) return;
  // Taking the last row is slow, and needless if another family fails first.
  if (state.rows.count == 1) settled_queue_.push_back(family);
  const uint32_t* seen = state.rows.buffer;
  const uint32_t* crossers = &plan_.column_crossers[planned.columns_at];
  changes_ += narrowed != 0;
  for_each_bit(narrowed, 0, [&](uint32_t column) {
    const uint32_t at = domain_at[column];
    saved_words_.push_back({at, domains[at]});
    domains[at] &= seen[column];
    const uint32_t other = crossers[column];
    if (other == kNone || !families_[other].required) [[unlikely]]
      return domain_changed(plan_.columns[planned.columns_at + column]);
    const uint32_t added = alive_[other] & ~family_queued_[other];
    family_queued_[other] |= added;
    required_queue_.push_if(added, other, families_[other].rows.count);
    steps_ += 1;
  });
}

void Network::revise(uint32_t family) {
  const DomainPlan::PlanFamily& planned = plan_.families[family];
  const Table::Index& index = planned.table->index();
  const uint32_t* domain_at = &plan_.column_domains[planned.columns_at];
  FamilyState& state = families_[family];
  const uint32_t set_words = index.set_words;
  const uint32_t width = index.width;

  uint32_t lost = 0;
  for (uint32_t word = 0; word < set_words; ++word)
    for (uint32_t column = 0; column < width; ++column)
      lost |= state.rows.buffer[column * set_words + word] & ~domains_[domain_at[column] + word];
  steps_ += 1 + width * set_words / 8;
  if (lost) {
    const uint32_t before = state.rows.count;
    save(family);
    filter_.keep_allowed(*planned.table, state.rows, state.owned, domains_.data(), domain_at);
    rows_changed(family, before);
    if (!alive_[family]) return;
  }
  if (!state.required && !planned.governs) return;
  if (!state.rows.exact) {
    if (!std::exchange(save(family).owned, true)) filter_.copy(index, state.rows);
    filter_.find_colours(*planned.table, state.rows);
  }
  if (!state.required) return;
  if (state.rows.count == 1) return check_items_of(family);
  const uint32_t* columns = &plan_.columns[planned.columns_at];
  for (uint32_t column = 0; column < width; ++column)
    narrow(columns[column], state.rows.buffer + column * set_words, set_words);
}

}  // namespace wordcover::cover
