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
  if (item.can_add < item.need) return fail(number);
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

}  // namespace wordcover::cover
