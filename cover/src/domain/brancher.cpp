#include "domain/brancher.hpp"

#include <algorithm>

#include "wordcover/internal/random.hpp"

namespace wordcover::cover {

using std::uint32_t;
using std::uint64_t;

namespace {

constexpr uint32_t kBaseWeight = 16;
constexpr uint32_t kFailuresBetweenDecays = 1024;
// On a huge matrix, a two-way branch among this many items is good enough.
constexpr std::size_t kLongestScan = 2048;
// With far more items than that, even such a scan at every node would be most of the work.
constexpr std::size_t kLongestScanOfMany = kLongestScan / 32;
constexpr std::size_t kManyItems = 4 * kLongestScan;

// Where most items have a handful of options, their number says little about where the trouble is.
bool is_sparse(const DomainPlan& plan) {
  constexpr std::size_t kFewItems = 200;
  constexpr std::size_t kHandful = 12;
  return plan.families.empty() && plan.items.size() > kFewItems &&
         plan.lists.size() < plan.items.size() * kHandful;
}

}  // namespace

Brancher::Brancher(Network& network, Strategy strategy, uint64_t& steps)
    : network_(network),
      plan_(network.plan()),
      strategy_(strategy),
      steps_(steps),
      learns_(strategy.goal == Goal::first || is_sparse(plan_)),
      weights_(plan_.items.size(), kBaseWeight),
      crossings_(plan_.domains.empty() ? 0 : plan_.items.size()) {}

void Brancher::begin_run(uint32_t run) {
  run_ = run;
  salt_ = strategy_.seed || run > 0 ? mix(strategy_.seed.value_or(0), run) | 1 : 0;
  if (run > 0 || strategy_.goal == Goal::all) return;
  std::fill(weights_.begin(), weights_.end(), kBaseWeight);
  failures_ = 0;
}

void Brancher::learn_from_failure() {
  if (!learns_) return;
  if (network_.failed_item() != kNone) weights_[network_.failed_item()] += kBaseWeight;
  if (const uint32_t family = network_.failed_family(); family != kNone) {
    const auto columns = plan_.columns_of(family);
    for (const uint32_t item : columns)
      weights_[item] += 2 * kBaseWeight / static_cast<uint32_t>(columns.size());
  }
  if (++failures_ % kFailuresBetweenDecays != 0) return;
  for (uint32_t& weight : weights_) weight -= (weight - kBaseWeight) / 4;
  steps_ += weights_.size() / 16;
}

uint32_t Brancher::sole_family(uint32_t item) const {
  const auto nodes = network_.live_nodes(item);
  if (nodes.size() != 1) return kNone;
  const uint32_t source = plan_.nodes[nodes[0]].source;
  return plan_.is_family(source) ? source : kNone;
}

std::span<const uint32_t> Brancher::items_coloured_by(uint32_t item) const {
  const uint32_t family = sole_family(item);
  return family != kNone ? plan_.columns_of(family) : plan_.items[item].governed.of(plan_.governed);
}

bool Brancher::is_open(uint32_t coloured) const {
  const DomainPlan::PlanItem& item = plan_.items[coloured];
  if (item.domain_words > 1) return colours_left(coloured) > 1;
  const uint32_t colours = network_.domains()[item.domain_at] & ~(1U << item.colours);
  return (colours & (colours - 1)) != 0;
}

uint32_t Brancher::colours_left(uint32_t coloured) const {
  const DomainPlan::PlanItem& item = plan_.items[coloured];
  const uint32_t* domain = network_.domains() + item.domain_at;
  uint32_t count = 0;
  for (uint32_t word = 0; word < item.domain_words; ++word) count += count_bits(domain[word]);
  return count - has_bit(domain, item.colours);
}

Brancher::Candidate Brancher::candidate(uint32_t number) const {
  const Network::ItemState& item = network_.item(number);
  Candidate found{number, std::min<uint64_t>(item.options(), UINT32_MAX)};
  // Of n options, an item that needs k can leave out only the first n - k.
  if (item.need > 1 && item.can_add == item.size && item.more_rows == 0) found.ways -= item.need - 1;
  if (!learns_) return found;
  found.weight = weights_[number];
  if (const uint32_t family = sole_family(number); family != kNone)
    for (const uint32_t column : plan_.columns_of(family))
      found.weight += is_open(column) ? weights_[column] : 0;
  return found;
}

Brancher::Candidate Brancher::tightest(std::span<const uint32_t> items) {
  Candidate best;
  std::size_t scanned = 0;
  const std::size_t start = salt_ % items.size();
  const std::size_t longest = items.size() > kManyItems ? kLongestScanOfMany : kLongestScan;
  for (std::size_t at = start; scanned < items.size(); at = at + 1 == items.size() ? 0 : at + 1) {
    const Candidate next = candidate(items[at]);
    const uint64_t mine = next.ways * best.weight;
    const uint64_t theirs = best.ways * next.weight;
    if (best.item == kNone || mine < theirs || (mine == theirs && salt_ == 0 && next.item < best.item))
      best = next;
    if (++scanned >= longest && best.ways <= 2) break;
  }
  steps_ += 1 + scanned / (plan_.families.empty() ? 4 : 1);
  return best;
}

Branch Brancher::choose() {
  if (strategy_.goal == Goal::first)
    for (const auto& adviser : plan_.matrix.advisers())
      if (const auto option = adviser->suggest(network_, salt_); option && network_.is_live(*option))
        return {Branch::Kind::option, kNone, plan_.pick_of(*option), 2};
  if (network_.unmet().empty()) {
    const uint32_t optional = DomainPlan::kOptionalItem;
    return network_.item(optional).size == 0 ? Branch{} : on_options_of({&optional, 1}, 2);
  }
  focus_.clear();
  focused_.clear();
  for (const auto& adviser : plan_.matrix.advisers()) adviser->focus(network_, focus_);
  for (const Item name : focus_)
    if (const uint32_t item = plan_.item_of[name]; item != kNone && network_.item(item).need > 0)
      focused_.push_back(item);
  if (!focused_.empty() && strategy_.goal == Goal::first) return on_options_of(focused_, 0);

  const Candidate best = tightest(focused_.empty() ? network_.unmet() : focused_);
  if (strategy_.goal == Goal::all && focused_.empty() && !crossings_.empty() && !plan_.families.empty()) {
    const Branch crossing = tightest_crossing();
    if (crossing.item != kNone && (crossing.ways < best.ways || sole_family(best.item) != kNone))
      return crossing;
  }
  return on_options_of({&best.item, 1}, best.ways);
}

}  // namespace wordcover::cover
