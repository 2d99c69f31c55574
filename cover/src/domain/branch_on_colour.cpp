// Chooses an item to branch on by its colours.
//
// One colour narrows both families that cross at an item, where one row would settle only its own.
#include <algorithm>

#include "domain/brancher.hpp"
#include "wordcover/internal/fine_log.hpp"

namespace wordcover::cover {

using std::uint32_t;
using std::uint64_t;

namespace {
// An item that only one family colours constrains nothing else, so it is settled last.
constexpr uint64_t kUncrossed = uint64_t{1} << 24;
// Narrowing the larger of the two prunes most, so its size counts this many times over.
constexpr uint64_t kLargerCounts = 4;
}  // namespace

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
    const Crossing& crossing = crossings_[item];
    const uint64_t score = fine_log(crossing.fewest) + kLargerCounts * fine_log(crossing.second);
    if (score >= least) continue;
    least = score;
    best.item = item;
  }
  if (best.item != kNone) best.ways = colours_left(best.item);
  return best;
}

}  // namespace wordcover::cover
