// Changes to the state, and their undoing.
#include "domain/network.hpp"

#include <algorithm>
#include <stdexcept>

namespace wordcover::cover {

using std::uint32_t;

Network::Network(const DomainPlan& plan, InstructionSet set, std::uint64_t& steps)
    : plan_(plan),
      steps_(steps),
      filter_(set, steps),
      items_(plan.items.size()),
      row_item_used_(plan.families.empty() ? 0 : plan.item_of.size()),
      lists_(plan.lists),
      place_(plan.nodes.size()),
      domains_(plan.domains),
      required_queue_(plan.families.size()),
      optional_queue_(plan.families.size()),
      family_queued_(plan.families.size()),
      balance_queued_(plan.balances.size()),
      scratch_domains_(plan.domains.size()) {
  // A table may have more colours than an item that one of its columns is bound to.
  std::size_t widest = 0;
  for (const DomainPlan::PlanFamily& family : plan.families) {
    families_.push_back(
        {LiveRows::all_of(family.table->index()), 0, family.least_row_cost, family.table->size()});
    widest = std::max<std::size_t>(widest, family.table->index().set_words);
  }
  domains_.resize(domains_.size() + widest);
  scratch_domains_.resize(domains_.size());
  for (const DomainPlan::Source& source : plan.sources) {
    alive_.push_back(source.times > 0);
    left_.push_back(source.times);
  }
  for (uint32_t number = 0; number < items_.size(); ++number) {
    const DomainPlan::PlanItem& planned = plan.items[number];
    ItemState& item = items_[number];
    item = {.need = planned.lo,
            .list_at = planned.listed.begin,
            .size = planned.listed.end - planned.listed.begin,
            .unmet_at = unmet_size_,
            .governs = !planned.governed.empty(),
            .watched = !planned.governed.empty() || planned.balance != kNone};
    for (uint32_t at = planned.listed.begin; at < planned.listed.end; ++at) {
      const DomainPlan::Node& node = plan.nodes[lists_[at]];
      place_[lists_[at]] = at;
      item.can_add += node.can_add;
      if (plan.is_family(node.source)) item.more_rows += families_[node.source].rows.count - 1;
    }
    if (planned.lo == 0) continue;
    unmet_.push_back(number);
    ++unmet_size_;
  }
}

// As `rows_changed`, for a change from outside a revision.
void Network::rows_removed(uint32_t family, uint32_t count_before) {
  rows_changed(family, count_before);
  if (family_queued_[family]) required_queue_.recount(family, families_[family].rows.count);
  revise_later(family);
}

Network::Mark Network::mark() {
  const Mark mark{killed_.size(), saved_words_.size(), saved_families_.size(),
                  picks_.size(),  unmet_size_,         filter_.arena.mark(),
                  level_};
  level_ = ++levels_opened_;
  return mark;
}

void Network::undo(const Mark& mark) {
  // A family's rows never change once it is dead, so reviving comes first.
  for (; killed_.size() > mark.killed; killed_.pop_back()) {
    const uint32_t source = killed_.back();
    const uint32_t more_rows = plan_.is_family(source) ? families_[source].rows.count - 1 : 0;
    alive_[source] = true;
    for (const DomainPlan::Node& node : plan_.nodes_of(source)) {
      ItemState& item = items_[node.item];
      ++item.size;
      item.can_add += node.can_add;
      item.more_rows += more_rows;
    }
  }
  for (; saved_families_.size() > mark.saved; saved_families_.pop_back()) {
    const SavedFamily& saved = saved_families_.back();
    const uint32_t regained = saved.state.rows.count - families_[saved.family].rows.count;
    for (const DomainPlan::Node& node : plan_.nodes_of(saved.family)) items_[node.item].more_rows += regained;
    families_[saved.family] = saved.state;
  }
  for (; saved_words_.size() > mark.words; saved_words_.pop_back())
    domains_[saved_words_.back().at] = saved_words_.back().bits;
  for (; picks_.size() > mark.taken; picks_.pop_back(), taken_.pop_back()) {
    const Pick pick = picks_.back();
    ++left_[pick.source];
    cost_ -= plan_.cost_of(pick);
    for (const DomainPlan::Node& node : plan_.nodes_of(pick.source))
      if (plan_.items[node.item].domain_words == 0) items_[node.item].need += node.value;
    if (pick.row == kNone) continue;
    for (const Entry& entry : plan_.families[pick.source].table->entries(pick.row)) {
      if (const uint32_t item = plan_.item_of[entry.item]; item != kNone)
        items_[item].need += entry.value;
      else
        row_item_used_[entry.item] -= entry.value;
    }
  }
  unmet_size_ = mark.unmet;
  filter_.arena.release(mark.arena);
  level_ = mark.level;
  failed_ = false;
  clear_queues();
}

void Network::fail(uint32_t item) {
  if (failed_) return;
  failed_ = true;
  failed_item_ = item;
  failed_family_ = kNone;
}

void Network::kill(uint32_t source) {
  alive_[source] = false;
  killed_.push_back(source);
  ++changes_;
  const uint32_t more_rows = plan_.is_family(source) ? families_[source].rows.count - 1 : 0;
  const Slice nodes = plan_.sources[source].nodes;
  steps_ += 1 + (nodes.end - nodes.begin) / 2;
  for (uint32_t at = nodes.begin; at < nodes.end; ++at) {
    const DomainPlan::Node& node = plan_.nodes[at];
    ItemState& item = items_[node.item];
    const uint32_t last = item.list_at + --item.size;
    const uint32_t moved = lists_[last];
    const uint32_t hole = place_[at];
    lists_[hole] = moved;
    place_[moved] = hole;
    lists_[last] = at;
    place_[at] = last;
    item.can_add -= node.can_add;
    item.more_rows -= more_rows;
    if (item.need <= 0) continue;
    if (item.can_add < item.need)
      fail(node.item);
    else if (item.size == 1 || item.watched)
      check_later(node.item);
  }
}

void Network::add_weight(uint32_t number, uint32_t weight) {
  ItemState& item = items_[number];
  const bool was_unmet = item.need > 0;
  item.need -= weight;
  if (item.need > 0) {
    check_later(number);
  } else if (was_unmet) {
    const uint32_t moved = unmet_[--unmet_size_];
    std::swap(unmet_[item.unmet_at], unmet_[unmet_size_]);
    std::swap(item.unmet_at, items_[moved].unmet_at);
  }
}

void Network::purge_heavy(uint32_t number) {
  const ItemState& item = items_[number];
  const std::int64_t room = item.need + plan_.items[number].slack;
  if (room >= plan_.items[number].heaviest) return;
  steps_ += item.size / 8;
  kill_sources_if(number, [&](uint32_t node) { return plan_.nodes[node].value > room; });
}

void Network::take(Pick pick) {
  if (__builtin_add_overflow(cost_, plan_.cost_of(pick), &cost_))
    throw std::overflow_error("a solution's cost is too large");
  picks_.push_back(pick);
  taken_.push_back(plan_.name_of(pick));
  const auto nodes = plan_.nodes_of(pick.source);
  steps_ += 2 + nodes.size();
  for (const DomainPlan::Node& node : nodes)
    if (plan_.items[node.item].domain_words == 0) add_weight(node.item, node.value);
  if (--left_[pick.source] == 0) kill(pick.source);
  if (pick.row != kNone) take_row(pick);
  for (const DomainPlan::Node& node : nodes) {
    const DomainPlan::PlanItem& item = plan_.items[node.item];
    weigh_later(item.balance);
    if (item.domain_words == 0)
      purge_heavy(node.item);
    else
      keep_only(node.item, node.value < item.colours ? node.value : kNone);
  }
}

void Network::take_row(Pick pick) {
  const Table& table = *plan_.families[pick.source].table;
  for (const Entry& entry : table.entries(pick.row)) {
    if (const uint32_t item = plan_.item_of[entry.item]; item != kNone) {
      add_weight(item, entry.value);
      purge_heavy(item);
    } else {
      row_item_used_[entry.item] += entry.value;
    }
  }
  if (alive_[pick.source]) {
    save(pick.source).required = false;
    forbid(pick);
    check_items_of(pick.source);
  }
  const Colour* colour = table.colours(pick.row).data();
  for (const uint32_t item : plan_.columns_of(pick.source)) keep_only(item, *colour++);
}

void Network::forbid(Pick pick) {
  if (!alive_[pick.source]) return;
  if (pick.row == kNone) return kill(pick.source);
  const Table& table = *plan_.families[pick.source].table;
  const uint32_t before = families_[pick.source].rows.count;
  if (!families_[pick.source].rows.contains(table.index(), pick.row)) return;
  if (before == 1) return kill(pick.source);
  FamilyState& state = save(pick.source);
  filter_.remove(table, state.rows, state.owned, pick.row);
  rows_removed(pick.source, before);
}

template <class Keep>
void Network::keep_rows_if(uint32_t family, Keep keep) {
  const Table& table = *plan_.families[family].table;
  const uint32_t before = families_[family].rows.count;
  scratch_rows_.clear();
  families_[family].rows.each(table.index(), [&](uint32_t row) {
    if (keep(row)) scratch_rows_.push_back(row);
    return true;
  });
  steps_ += before / 2;
  if (scratch_rows_.size() == before) return;
  FamilyState& state = save(family);
  filter_.keep_only(table, state.rows, state.owned, scratch_rows_);
  rows_removed(family, before);
}

void Network::drop_unfit_rows(uint32_t family) {
  const Table& table = *plan_.families[family].table;
  keep_rows_if(family, [&](uint32_t row) { return fits(table, row); });
}

// An item that two columns are bound to has one colour for both.
void Network::drop_clashing_rows(uint32_t family) {
  const auto columns = plan_.columns_of(family);
  std::vector<std::pair<std::size_t, std::size_t>> twins;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const std::size_t first = std::find(columns.begin(), columns.end(), columns[column]) - columns.begin();
    if (first != column) twins.emplace_back(first, column);
  }
  const Table& table = *plan_.families[family].table;
  keep_rows_if(family, [&](uint32_t row) {
    const auto colours = table.colours(row);
    return std::all_of(twins.begin(), twins.end(),
                       [&](auto twin) { return colours[twin.first] == colours[twin.second]; });
  });
}

bool Network::narrow_word(uint32_t at, uint32_t allowed) {
  if ((domains_[at] & ~allowed) == 0) return false;
  saved_words_.push_back({at, domains_[at]});
  domains_[at] &= allowed;
  return true;
}

void Network::keep_only(uint32_t item, uint32_t bit) {
  const DomainPlan::PlanItem& planned = plan_.items[item];
  bool changed = false;
  for (uint32_t word = 0; word < planned.domain_words; ++word)
    changed |= narrow_word(planned.domain_at + word, word == bit / 32 ? 1U << bit % 32 : 0);
  if (changed) domain_changed(item);
}

void Network::narrow(uint32_t item, const uint32_t* allowed, uint32_t words) {
  const DomainPlan::PlanItem& planned = plan_.items[item];
  bool changed = false;
  for (uint32_t word = 0; word < planned.domain_words; ++word)
    changed |= narrow_word(planned.domain_at + word, word < words ? allowed[word] : 0);
  if (changed) domain_changed(item);
}

}  // namespace wordcover::cover
