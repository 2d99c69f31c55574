#include "counts.hpp"

#include <algorithm>

#include "bits.hpp"

namespace wordcover::cover {

using std::uint32_t;

std::optional<Counts> Counts::of(const Matrix& matrix) {
  if (!matrix.families().empty() || !matrix.constraints().empty() || matrix.has_costs()) return std::nullopt;
  std::vector<Bounds> bounds(matrix.item_count());
  for (Item item = 0; item < matrix.item_count(); ++item) {
    if (!matrix.is_primary(item) && matrix.colour_count(item) > 0) return std::nullopt;
    bounds[item] =
        matrix.is_primary(item) ? matrix.bounds(item) : Bounds{0, matrix.allows(item, Entry::kAlone)};
  }
  const auto amount_of = [](const Entry& entry) { return entry.value == Entry::kAlone ? 1 : entry.value; };

  Counts counts;
  std::vector<std::uint64_t> reach(matrix.item_count());
  for (uint32_t option = 0; option < matrix.plain_count(); ++option) {
    uint32_t times = std::min(matrix.plain_traits(option).times, kMaxCount);
    for (const Entry& entry : matrix.plain_entries(option))
      if (const uint32_t hi = bounds[entry.item].hi;
          hi != kUnbounded && std::uint64_t{times} * amount_of(entry) > hi)
        times = hi / amount_of(entry);
    counts.times.push_back(times);
    for (const Entry& entry : matrix.plain_entries(option))
      reach[entry.item] =
          std::min<std::uint64_t>(reach[entry.item] + std::uint64_t{times} * amount_of(entry), kUnbounded);
  }
  std::vector<uint32_t> counter_of(matrix.item_count(), kNone);
  for (Item item = 0; item < matrix.item_count(); ++item) {
    const auto [lo, hi] = bounds[item];
    if (lo == 0 && reach[item] <= hi) continue;
    const uint32_t most = std::max(lo, std::min(hi, static_cast<uint32_t>(reach[item])));
    if (most > kMaxCount) return std::nullopt;
    counter_of[item] = static_cast<uint32_t>(counts.counters.size());
    counts.counters.push_back({lo, most});
  }
  for (uint32_t option = 0; option < matrix.plain_count(); ++option) {
    for (const Entry& entry : matrix.plain_entries(option)) {
      if (counts.times[option] == 0 || counter_of[entry.item] == kNone) continue;
      counts.weights.push_back({counter_of[entry.item], amount_of(entry)});
      ++counts.counters[counter_of[entry.item]].options;
    }
    counts.starts.push_back(counts.weights.size());
  }
  return counts;
}

}  // namespace wordcover::cover
