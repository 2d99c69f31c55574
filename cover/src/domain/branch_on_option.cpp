// Chooses which option of an item to try first: the cheapest, then the one with most appeal.
//
// Appeal is the option's priority, plus its promise (the rows that it leaves to the families that cross it),
// plus noise that differs from run to run.
#include <algorithm>

#include "domain/brancher.hpp"
#include "wordcover/internal/fine_log.hpp"
#include "wordcover/internal/random.hpp"

namespace wordcover::cover {

using std::uint32_t;
using std::uint64_t;

namespace {

// An item may have millions of rows in many families; the best of this many will do.
constexpr uint64_t kMostRowsRanked = 20'000;
// Among more families on one item, most will never be taken, so their rows say nothing.
constexpr std::size_t kMostWatchersWeighed = 12;
// The promise of leaving twice as many rows. Noise is worth up to three such doublings.
constexpr uint64_t kDoubling = 16;
constexpr uint64_t kMostNoise = 3 * kDoubling;
// An item keeps its leaning for this many options taken, so that going back a little does not flip it.
constexpr std::size_t kDepthOfOneLeaning = 64;

// Priority rules the first runs. Later ones trade it for promise, since they follow failures.
std::int64_t appeal_of_one_priority(uint32_t run) {
  constexpr std::int64_t kBeyondAnyPromise = std::int64_t{1} << 24;
  if (run < 2) return kBeyondAnyPromise;
  return static_cast<std::int64_t>(run < 8 ? kDoubling / 2 : kDoubling / 8);
}

}  // namespace

std::int64_t Brancher::appeal(std::int64_t priority, Pick pick) const {
  const std::int64_t worth = appeal_of_one_priority(run_);
  if (salt_ == 0) return priority * worth;
  const uint64_t noise = mix(salt_ + (uint64_t{pick.source} << 32 | pick.row));
  return priority * worth + static_cast<std::int64_t>(noise % kMostNoise);
}

// True for a half, three quarters or a quarter of the items, by turns.
bool Brancher::leans_to_plain(uint32_t item) const {
  const uint64_t quarters = 1 + (run_ / 2 + 1) % 3;
  return mix(salt_, item + network_.picks().size() / kDepthOfOneLeaning) % 4 < quarters;
}

// Where an item may be met by a plain option or by a family ("no word here", or any word), always taking a
// row can crowd a board beyond repair. So every other restart prefers the plain option at some of the items.
std::optional<Branch> Brancher::plain_way_out(std::span<const uint32_t> items) const {
  if (run_ % 2 == 0 || plan_.families.empty()) return std::nullopt;
  for (const uint32_t item : items) {
    if (network_.item(item).more_rows == 0 || !leans_to_plain(item)) continue;
    steps_ += network_.item(item).size / 4;
    for (const uint32_t node : network_.live_nodes(item))
      if (const uint32_t source = plan_.nodes[node].source; !plan_.is_family(source))
        return Branch{Branch::Kind::option, item, {source}, network_.item(item).options()};
  }
  return std::nullopt;
}

Branch Brancher::on_options_of(std::span<const uint32_t> items, uint64_t ways) {
  if (const std::optional<Branch> plain = plain_way_out(items)) return *plain;
  const bool any_will_do = visits_every_option();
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
        if (next.beats(best) || (tied && salt_ == 0 && source < best.pick.source)) {
          best = next;
          best_item = item;
        }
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
        promise_[column * colours + colour] +=
            static_cast<std::int32_t>(fine_log(counts_[colour] + 1) / (kFineLogOfTwo / kDoubling));
    }
  }
}

void Brancher::rank_rows(uint32_t family, Ranked& best) {
  const Table& table = *plan_.families[family].table;
  const LiveRows& rows = network_.family(family).rows;
  const bool any_will_do = visits_every_option();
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
      for (const Colour colour : table.colours(row)) {
        next.appeal += promise[colour];
        promise += colours;
      }
    }
    if (next.beats(best) && network_.fits(table, row)) best = next;
    return !any_will_do || best.pick.source == kNone;
  });
  steps_ += read;
}

}  // namespace wordcover::cover
