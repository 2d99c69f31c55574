// Works out what follows from a change, cheapest consequences first.
#include <algorithm>

#include "domain/network.hpp"

namespace wordcover::cover {

using std::uint32_t;

namespace {
// Past this, the union of an item's options' colours costs more than it prunes.
constexpr uint32_t kMostGoverningSources = 2048;

uint32_t pop_last(std::vector<uint32_t>& queue) {
  const uint32_t last = queue.back();
  queue.pop_back();
  return last;
}
}  // namespace

void Network::clear_queues() {
  settled_queue_.clear();
  while (!item_queue_.empty()) items_[pop_last(item_queue_)].queued = false;
  while (!required_queue_.empty()) family_queued_[required_queue_.pop_last()] = false;
  while (!optional_queue_.empty()) family_queued_[optional_queue_.pop_last()] = false;
  while (!balance_queue_.empty()) balance_queued_[pop_last(balance_queue_)] = false;
  while (!governor_queue_.empty()) items_[pop_last(governor_queue_)].governor_queued = false;
}

bool Network::propagate() {
  while (propagate_queues()) {
    const std::uint64_t before = changes_;
    for (const auto& constraint : plan_.matrix.constraints()) {
      // A constraint's own work is not known; most read a good part of the items.
      steps_ += 8 + items_.size() / 2;
      if (!constraint->prune(*this)) fail(kNone);
      if (failed_ || changes_ != before) break;
    }
    if (!failed_ && changes_ == before) return true;
  }
  return false;
}

bool Network::propagate_queues() {
  while (!failed_) {
    if (!item_queue_.empty()) {
      check_item(pop_last(item_queue_));
    } else if (!required_queue_.empty()) {
      // The family with the fewest rows is the cheapest to revise and the likeliest to fail.
      steps_ += required_queue_.size() / 8;
      revise_queued(required_queue_.pop_smallest());
    } else if (!settled_queue_.empty()) {
      while (!settled_queue_.empty()) check_items_of(pop_last(settled_queue_));
    } else if (!optional_queue_.empty()) {
      revise_queued(optional_queue_.pop_last());
    } else if (!balance_queue_.empty()) {
      weigh(pop_last(balance_queue_));
    } else if (!governor_queue_.empty()) {
      govern(pop_last(governor_queue_));
    } else {
      return true;
    }
  }
  return false;
}

void Network::check_item(uint32_t number) {
  ItemState& item = items_[number];
  item.queued = false;
  if (item.need <= 0) return;
  if (item.reach < item.need) return fail(number);
  if (item.size > 1) {
    if (item.watched) weigh_later(plan_.items[number].balance);
    if (item.governs && item.size <= kMostGoverningSources && !std::exchange(item.governor_queued, true))
      governor_queue_.push_back(number);
    return;
  }
  const uint32_t source = plan_.nodes[lists_[item.list_at]].source;
  Pick pick{source};
  if (plan_.is_family(source)) {
    if (families_[source].rows.count > 1) return require(source);
    pick.row = families_[source].rows.first(plan_.families[source].table->index());
    if (!row_is_possible(source, pick.row)) return kill(source);
  }
  take(pick);
  if (on_force) on_force(pick, number);
}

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
  const uint32_t span = index.span;
  const uint32_t width = index.width;

  uint32_t lost = 0;
  for (uint32_t word = 0; word < span; ++word)
    for (uint32_t column = 0; column < width; ++column)
      lost |= state.rows.buffer[column * span + word] & ~domains_[domain_at[column] + word];
  steps_ += 1 + width * span / 8;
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
    narrow(columns[column], state.rows.buffer + column * span, span);
}

// Some live option of the unmet item is taken, so an item that they all colour gets one of their colours.
void Network::govern(uint32_t number) {
  ItemState& item = items_[number];
  item.governor_queued = false;
  if (item.need <= 0 || item.size < 2) return;
  const auto governed = plan_.items[number].governed.of(plan_.governed);
  steps_ += item.size / 4;
  // Other items' words in the scratch array collect rubbish, which is never read.
  for (const uint32_t target : governed)
    std::fill_n(&scratch_domains_[plan_.items[target].domain_at], plan_.items[target].domain_words, 0);
  for (const uint32_t at : live_nodes(number)) {
    const uint32_t source = plan_.nodes[at].source;
    if (governed.size() == 1 && !plan_.is_family(source)) {
      set_bit(&scratch_domains_[plan_.items[governed[0]].domain_at], plan_.governed_colours[at]);
      continue;
    }
    const auto nodes = plan_.nodes_of(source);
    steps_ += 1 + nodes.size() / 4;
    for (const DomainPlan::Node& node : nodes)
      if (const DomainPlan::PlanItem& target = plan_.items[node.item]; target.domain_words)
        set_bit(&scratch_domains_[target.domain_at], node.value);
    if (!plan_.is_family(source)) continue;
    const uint32_t span = plan_.families[source].table->index().span;
    const uint32_t* seen = families_[source].rows.buffer;
    for (const uint32_t column : plan_.columns_of(source))
      for (uint32_t word = 0; word < span; ++word)
        scratch_domains_[plan_.items[column].domain_at + word] |= *seen++;
  }
  for (const uint32_t target : governed)
    narrow(target, &scratch_domains_[plan_.items[target].domain_at], plan_.items[target].domain_words);
}

}  // namespace wordcover::cover
