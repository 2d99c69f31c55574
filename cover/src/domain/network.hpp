// The domain kernel's state: counts, colour domains and live options, with propagation and undo.
//
// plan.hpp explains the words. network.cpp makes and undoes changes, and start.cpp applies assumptions.
// propagate.cpp runs the queues, for the techniques in revise.cpp, govern.cpp and balance.cpp.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include "domain/family_queue.hpp"
#include "domain/live_rows.hpp"
#include "domain/plan.hpp"
#include "wordcover/search.hpp"

namespace wordcover::cover {

/// Invariant once `propagate` has returned true: every live plain option fits; every live row fits but for
/// its own items, which `fits` checks; every unmet item can still be met, by at least two options. After a
/// failure only `undo` may be called.
class Network final : public Pruner {
 public:
  struct ItemState {
    std::int64_t need = 0;        ///< lo - used.
    std::int64_t can_add = 0;     ///< The sum of its live nodes' `can_add`.
    std::uint64_t more_rows = 0;  ///< The live rows beyond one a family.
    std::uint32_t list_at = 0;    ///< Its live nodes are lists_[list_at, list_at + size).
    std::uint32_t size = 0;
    std::uint32_t unmet_at = 0;
    bool governs = false;
    bool watched = false;  ///< It governs or is in a balance, so every source that it loses matters.
    bool queued = false;
    bool governor_queued = false;
    [[nodiscard]] std::uint64_t options() const { return size + more_rows; }
  };

  struct FamilyState {
    LiveRows rows;
    std::uint64_t level = 0;           ///< The level that last saved this state.
    Cost least = 0;                    ///< No live row costs less.
    std::uint32_t least_at_count = 0;  ///< `least` is reached if the count is still this.
    bool owned = false;                ///< That level made the buffer.
    bool required = false;             ///< Every solution below takes one more of its rows.
  };

  struct Mark {
    std::size_t killed = 0, words = 0, saved = 0, taken = 0;
    std::uint32_t unmet = 0;
    Arena::Mark arena;
    std::uint64_t level = 0;
  };

  Network(const DomainPlan& plan, InstructionSet set, std::uint64_t& steps);

  /// Goes back to the root, applies the decisions and propagates.
  [[nodiscard]] bool start(std::span<const Decision> decisions);
  [[nodiscard]] bool propagate();
  /// Opens a level. Call it with nothing left to propagate.
  [[nodiscard]] Mark mark();
  /// What is changed next belongs to the level before the mark.
  void undo(const Mark& mark);

  void take(Pick pick);
  void forbid(Pick pick);
  void kill(std::uint32_t source);
  void keep_only(std::uint32_t item, std::uint32_t bit);
  /// Removes the family's rows whose own items are full.
  void drop_unfit_rows(std::uint32_t family);

  [[nodiscard]] const DomainPlan& plan() const { return plan_; }
  [[nodiscard]] const ItemState& item(std::uint32_t number) const { return items_[number]; }
  [[nodiscard]] const FamilyState& family(std::uint32_t number) const { return families_[number]; }
  [[nodiscard]] std::span<const std::uint32_t> unmet() const { return {unmet_.data(), unmet_size_}; }
  [[nodiscard]] std::span<const std::uint32_t> live_nodes(std::uint32_t item) const {
    return {lists_.data() + items_[item].list_at, items_[item].size};
  }
  /// How often the source can still be taken, at most.
  [[nodiscard]] std::uint32_t times_left(std::uint32_t source) const {
    return alive_[source] ? left_[source] : 0;
  }
  [[nodiscard]] const std::uint32_t* domains() const { return domains_.data(); }
  [[nodiscard]] bool fits(const Table& table, std::uint32_t row) const;
  [[nodiscard]] std::span<const Pick> picks() const { return picks_; }
  [[nodiscard]] Cost cost() const { return cost_; }
  /// The least cost of a live row.
  [[nodiscard]] Cost least_row_cost(std::uint32_t family);
  [[nodiscard]] RowFilter& row_filter() { return filter_; }
  /// After a failure: the item that cannot be met, or kNone; and the family that ran out of rows, or kNone.
  [[nodiscard]] std::uint32_t failed_item() const { return failed_item_; }
  [[nodiscard]] std::uint32_t failed_family() const { return failed_family_; }

  [[nodiscard]] std::uint32_t used(Item primary) const override;
  [[nodiscard]] bool allows(Item secondary, Colour colour) const override;
  [[nodiscard]] std::optional<Colour> colour(Item secondary) const override;
  [[nodiscard]] bool is_live(Option option) const override;
  [[nodiscard]] std::vector<std::uint32_t> live_rows(std::uint32_t family) const override;
  [[nodiscard]] std::span<const Option> taken() const override { return taken_; }
  void keep_colour(Item secondary, Colour colour) override;
  void drop_colour(Item secondary, Colour colour) override;
  void rule_out(Option option) override { forbid(plan_.pick_of(option)); }

  /// Told of each forced option and its item, after it is taken.
  std::function<void(Pick, std::uint32_t)> on_force;

 private:
  struct SavedWord {
    std::uint32_t at, bits;
  };
  struct SavedFamily {
    // Built in place: a copy by way of the stack would stall on the narrow field.
    SavedFamily(std::uint32_t number, const FamilyState& now) : family(number), state(now) {}
    std::uint32_t family;
    FamilyState state;
  };

  void settle_root();
  void fail(std::uint32_t item);
  void check_later(std::uint32_t item) {
    if (!std::exchange(items_[item].queued, true)) item_queue_.push_back(item);
  }
  void revise_later(std::uint32_t family) {
    const std::uint32_t added = alive_[family] & ~family_queued_[family];
    family_queued_[family] |= added;
    const FamilyState& state = families_[family];
    (state.required ? required_queue_ : optional_queue_).push_if(added, family, state.rows.count);
  }
  void check_items_of(std::uint32_t source) {
    for (const DomainPlan::Node& node : plan_.nodes_of(source))
      if (items_[node.item].need > 0) check_later(node.item);
  }
  void weigh_later(std::uint32_t balance) {
    if (balance != kNone && !std::exchange(balance_queued_[balance], true)) balance_queue_.push_back(balance);
  }
  /// Going backwards, the node swapped into a hole has already passed.
  template <class IsDoomed>
  void kill_sources_if(std::uint32_t number, IsDoomed is_doomed) {
    const ItemState& item = items_[number];
    for (std::uint32_t at = item.list_at + item.size; at-- > item.list_at && !failed_;)
      if (is_doomed(lists_[at])) kill(plan_.nodes[lists_[at]].source);
  }
  void clear_queues();
  bool propagate_queues();
  void add_weight(std::uint32_t item, std::uint32_t weight);
  void purge_heavy(std::uint32_t item);
  void take_row(Pick pick);
  bool narrow_word(std::uint32_t at, std::uint32_t allowed);
  void narrow(std::uint32_t item, const std::uint32_t* allowed, std::uint32_t words);
  void domain_changed(std::uint32_t item);
  FamilyState& save(std::uint32_t family);
  void rows_changed(std::uint32_t family, std::uint32_t count_before);
  void rows_removed(std::uint32_t family, std::uint32_t count_before);
  template <class Keep>
  void keep_rows_if(std::uint32_t family, Keep keep);
  void drop_clashing_rows(std::uint32_t family);
  void check_item(std::uint32_t item);
  void require(std::uint32_t family);
  void revise_queued(std::uint32_t family);
  void revise_list(std::uint32_t family);
  void revise(std::uint32_t family);
  void govern(std::uint32_t item);
  void weigh(std::uint32_t balance);
  [[nodiscard]] bool is_live(Pick pick) const;
  [[nodiscard]] bool row_is_possible(std::uint32_t family, std::uint32_t row) const;

  const DomainPlan& plan_;
  std::uint64_t& steps_;
  RowFilter filter_;

  std::vector<ItemState> items_;
  std::vector<std::uint32_t> row_item_used_;  // by the matrix's numbers, for items that the plan lacks
  // Sparse sets: removal swaps to the end and shrinks, so undo only grows the size again.
  std::vector<std::uint32_t> lists_;
  std::vector<std::uint32_t> place_;  // of each node in lists_
  std::vector<std::uint32_t> unmet_;
  std::uint32_t unmet_size_ = 0;
  std::vector<std::uint8_t> alive_;
  std::vector<std::uint32_t> left_;
  std::vector<std::uint32_t> domains_;
  std::vector<FamilyState> families_;
  std::vector<Pick> picks_;
  std::vector<Option> taken_;
  Cost cost_ = 0;

  std::vector<std::uint32_t> killed_;
  std::vector<SavedWord> saved_words_;
  std::vector<SavedFamily> saved_families_;
  std::uint64_t level_ = 1;
  std::uint64_t levels_opened_ = 1;
  std::optional<Mark> root_;
  bool root_failed_ = false;

  std::vector<std::uint32_t> item_queue_;
  FamilyQueue required_queue_;
  FamilyQueue optional_queue_;
  std::vector<std::uint32_t> settled_queue_;  // families with one row
  std::vector<std::uint32_t> governor_queue_;
  std::vector<std::uint32_t> balance_queue_;
  std::vector<std::uint32_t> family_queued_;
  std::vector<std::uint8_t> balance_queued_;
  std::vector<std::uint32_t> scratch_domains_;
  std::vector<std::uint32_t> scratch_rows_;
  std::uint64_t changes_ = 0;
  bool failed_ = false;
  std::uint32_t failed_item_ = kNone;
  std::uint32_t failed_family_ = kNone;
};

// These run once or more for each revision.

inline void Network::domain_changed(std::uint32_t number) {
  const DomainPlan::PlanItem& planned = plan_.items[number];
  const std::uint32_t* domain = &domains_[planned.domain_at];
  const ItemState& item = items_[number];
  ++changes_;
  steps_ += 1 + (item.size + planned.watchers.end - planned.watchers.begin + planned.domain_words) / 4;
  kill_sources_if(number, [&](std::uint32_t node) { return !has_bit(domain, plan_.nodes[node].value); });
  for (const DomainPlan::Watcher& watcher : planned.watchers.of(plan_.watchers)) revise_later(watcher.family);
}

inline Network::FamilyState& Network::save(std::uint32_t family) {
  FamilyState& state = families_[family];
  if (state.level != level_) {
    saved_families_.emplace_back(family, state);
    state.level = level_;
    state.owned = false;
  }
  return state;
}

inline void Network::rows_changed(std::uint32_t family, std::uint32_t count_before) {
  FamilyState& state = families_[family];
  if (state.rows.count == 0) {
    state.rows.count = count_before;
    const bool failed_before = failed_;
    kill(family);
    if (failed_ && !failed_before) failed_family_ = family;
    return;
  }
  state.owned = true;
  changes_ += state.rows.count != count_before;
  for (const DomainPlan::Node& node : plan_.nodes_of(family)) {
    ItemState& item = items_[node.item];
    item.more_rows -= count_before - state.rows.count;
    if (item.governs && item.need > 0 && item.size > 1) check_later(node.item);
  }
}

}  // namespace wordcover::cover
