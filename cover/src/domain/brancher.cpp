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
// An item may have millions of rows in many families; the best of this many will do.
constexpr uint64_t kMostRowsRanked = 20'000;
// Among more families on one item, most will never be taken, so their rows say nothing.
constexpr std::size_t kMostWatchersWeighed = 12;
// Promise and noise are in sixteenths of a doubling.
constexpr std::int64_t kDoubling = 16;
// An item that only one family colours constrains nothing else, so it is settled last.
constexpr uint64_t kUncrossed = uint64_t{1} << 24;

// 256 * log2(n), linear between powers of two.
uint64_t fine_log(uint64_t n) {
  const auto whole = static_cast<uint64_t>(std::bit_width(n | 1)) - 1;
  return whole * 256 + (n << 8 >> whole & 255);
}

}  // namespace

Brancher::Brancher(Network& network, Strategy strategy, uint64_t& steps)
    : network_(network),
      plan_(network.plan()),
      strategy_(strategy),
      steps_(steps),
      weights_(plan_.items.size(), kBaseWeight),
      crossings_(plan_.domains.empty() ? 0 : plan_.items.size()) {
  // Where most items have a handful of options, their number says little about where the trouble is.
  const bool sparse =
      plan_.families.empty() && plan_.items.size() > 200 && plan_.lists.size() < plan_.items.size() * 12;
  learns_ = strategy.goal == Goal::first || sparse;
}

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
  if (item.need > 1 && item.reach == item.size && item.more_rows == 0) found.ways -= item.need - 1;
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
  const std::size_t longest = items.size() > 4 * kLongestScan ? kLongestScan / 32 : kLongestScan;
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

// One colour narrows both families that cross at an item, where one row would settle only its own.
Branch Brancher::tightest_crossing() {
  ++round_;
  crossed_.clear();
  for (const uint32_t item : network_.unmet()) {
    const uint64_t options = std::min(network_.item(item).options(), kUncrossed);
    for (const uint32_t coloured : items_coloured_by(item)) {
      if (!is_open(coloured)) continue;
      Crossing& crossing = crossings_[coloured];
      if (crossing.round != round_) {
        crossing = {round_, options, kUncrossed};
        crossed_.push_back(coloured);
      } else {
        crossing.second = std::min(crossing.second, std::max(crossing.fewest, options));
        crossing.fewest = std::min(crossing.fewest, options);
      }
    }
  }
  steps_ += network_.unmet().size() + crossed_.size() / 2;
  Branch best{Branch::Kind::colour};
  uint64_t least = UINT64_MAX;
  for (const uint32_t item : crossed_) {
    // Narrowing the larger of the two prunes most, so its size counts four times over.
    const Crossing& crossing = crossings_[item];
    const uint64_t score = fine_log(crossing.fewest) + 4 * fine_log(crossing.second);
    if (score < least) least = score, best.item = item;
  }
  if (best.item != kNone) best.ways = colours_left(best.item);
  return best;
}

Branch Brancher::choose() {
  if (strategy_.goal == Goal::first)
    for (const auto& constraint : plan_.matrix.constraints())
      if (const auto option = constraint->suggest(network_, salt_); option && network_.is_live(*option))
        return {Branch::Kind::option, kNone, plan_.pick_of(*option), 2};
  if (network_.unmet().empty()) {
    const uint32_t optional = DomainPlan::kOptionalItem;
    return network_.item(optional).size == 0 ? Branch{} : on_options_of({&optional, 1}, 2);
  }
  focus_.clear();
  focused_.clear();
  for (const auto& constraint : plan_.matrix.constraints()) constraint->focus(network_, focus_);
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

// Priority rules the first runs. Later ones trade it for promise, since they follow failures.
std::int64_t Brancher::appeal(std::int64_t priority, Pick pick) const {
  const std::int64_t worth = run_ < 2 ? std::int64_t{1} << 24 : run_ < 8 ? 8 : 2;
  if (salt_ == 0) return priority * worth;
  const uint64_t noise = mix(salt_ + (uint64_t{pick.source} << 32 | pick.row));
  return priority * worth + static_cast<std::int64_t>(noise % (3 * kDoubling));
}

// Where an item may be met by a plain option or by a family ("no word here", or any word), always taking a
// row can crowd a board beyond repair. So every other restart prefers the plain option at some of the items.
std::optional<Branch> Brancher::plain_way_out(std::span<const uint32_t> items) const {
  if (run_ % 2 == 0 || plan_.families.empty()) return std::nullopt;
  const uint64_t quarters = 1 + (run_ / 2 + 1) % 3;
  for (const uint32_t item : items) {
    if (network_.item(item).more_rows == 0 || mix(salt_, item + network_.picks().size() / 64) % 4 >= quarters)
      continue;
    steps_ += network_.item(item).size / 4;
    for (const uint32_t node : network_.live_nodes(item))
      if (const uint32_t source = plan_.nodes[node].source; !plan_.is_family(source))
        return Branch{Branch::Kind::option, item, {source}, network_.item(item).options()};
  }
  return std::nullopt;
}

Branch Brancher::on_options_of(std::span<const uint32_t> items, uint64_t ways) {
  if (const std::optional<Branch> plain = plain_way_out(items)) return *plain;
  // An exhaustive search visits every option anyway.
  const bool any_will_do = strategy_.goal == Goal::all && !plan_.matrix.has_costs();
  Ranked best;
  uint32_t best_item = kNone;
  uint64_t rows_ranked = 0;
  for (std::size_t items_seen = 0; items_seen < items.size(); ++items_seen) {
    const uint32_t item = items[(items_seen + salt_ % items.size()) % items.size()];
    const auto nodes = any_will_do ? network_.live_nodes(item).last(1) : network_.live_nodes(item);
    const std::size_t start = salt_ == 0 ? 0 : mix(salt_, network_.picks().size()) % nodes.size();
    for (const auto part : {nodes.subspan(start), nodes.first(start)})
      for (const uint32_t node : part) {
        const uint32_t source = plan_.nodes[node].source;
        Ranked next;
        if (!plan_.is_family(source)) {
          next = {{source}, plan_.sources[source].cost, appeal(plan_.sources[source].priority, {source})};
        } else if (rows_ranked > kMostRowsRanked) {
          continue;
        } else {
          rows_ranked += network_.family(source).rows.count;
          rank_rows(source, next);
          if (next.pick.source == kNone) {
            network_.drop_unfit_rows(source);
            return {Branch::Kind::narrowed};
          }
        }
        const bool tied = next.cost == best.cost && next.appeal == best.appeal;
        if (next.beats(best) || (tied && salt_ == 0 && source < best.pick.source))
          best = next, best_item = item;
      }
    steps_ += any_will_do ? 1 : nodes.size() / 2;
  }
  return {Branch::Kind::option, best_item, best.pick, ways ? ways : network_.item(best_item).options()};
}

// A row is promising if its colours leave the required families that cross it many rows.
void Brancher::weigh_colours(uint32_t family) {
  const uint32_t colours = plan_.families[family].table->index().colours;
  const auto columns = plan_.columns_of(family);
  promise_.assign(columns.size() * colours, 0);
  steps_ += promise_.size() / 32;
  for (std::size_t column = 0; column < columns.size(); ++column) {
    if (!is_open(columns[column])) continue;
    const auto watchers = plan_.items[columns[column]].watchers.of(plan_.watchers);
    if (watchers.size() > kMostWatchersWeighed) continue;
    for (const DomainPlan::Watcher& other : watchers) {
      const bool certain = network_.family(other.family).required || plan_.families[other.family].governs;
      if (other.family == family || !certain || network_.times_left(other.family) == 0) continue;
      const Table& table = *plan_.families[other.family].table;
      counts_.resize(std::max(colours, table.index().colours));
      network_.row_filter().count_colours(table, network_.family(other.family).rows, other.column,
                                          counts_.data());
      for (uint32_t colour = 0; colour < std::min(colours, table.index().colours); ++colour)
        promise_[column * colours + colour] += static_cast<std::int32_t>(fine_log(counts_[colour] + 1) / 16);
    }
  }
}

void Brancher::rank_rows(uint32_t family, Ranked& best) {
  const Table& table = *plan_.families[family].table;
  const LiveRows& rows = network_.family(family).rows;
  const bool any_will_do = strategy_.goal == Goal::all && !plan_.matrix.has_costs();
  const bool weighs = !any_will_do && (network_.family(family).required || plan_.families[family].governs);
  if (weighs) weigh_colours(family);
  const uint32_t colours = table.index().colours;
  uint32_t read = 0;
  rows.each(table.index(), [&](uint32_t row) {
    ++read;
    const Pick pick{family, row};
    Ranked next{pick, plan_.cost_of(pick),
                appeal(std::int64_t{plan_.sources[family].priority} + table.priority(row), pick)};
    if (weighs) {
      const std::int32_t* promise = promise_.data();
      for (const Colour colour : table.colours(row)) next.appeal += promise[colour], promise += colours;
    }
    if (next.beats(best) && network_.fits(table, row)) best = next;
    return !any_will_do || best.pick.source == kNone;
  });
  steps_ += read;
}

}  // namespace wordcover::cover
