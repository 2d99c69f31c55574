#include "find/finder.hpp"

#include <algorithm>

#include "walker.hpp"
#include "wordcover/internal/proposal.hpp"

namespace wordcover::cover {
namespace {

// The weight that the primary items still need.
std::uint64_t lack_of(const Matrix& matrix, std::span<const Option> options) {
  std::vector<std::uint64_t> used(matrix.item_count());
  std::vector<Entry> entries;
  for (const Option option : options) {
    matrix.expand(option, entries);
    for (const Entry& entry : entries) used[entry.item] += entry.value;
  }
  std::uint64_t lack = 0;
  for (Item item = 0; item < matrix.item_count(); ++item)
    if (matrix.is_primary(item) && used[item] < matrix.bounds(item).lo)
      lack += matrix.bounds(item).lo - used[item];
  return lack;
}

}  // namespace

std::unique_ptr<const Finder> finder_for(const Matrix& matrix) {
  if (std::unique_ptr<const Finder> beam = beam_finder(matrix)) return beam;
  return ejection_finder(matrix);
}

Proposal propose(const Matrix& matrix, std::uint64_t seed, Budget budget) {
  const std::unique_ptr<const Finder> finder = finder_for(matrix);
  if (!finder) return {};
  Proposal best;
  std::uint64_t least_lack = UINT64_MAX;
  for (std::uint32_t number = 0; best.steps < budget.steps && !is_cancelled(budget); ++number) {
    const std::unique_ptr<Attempt> attempt = finder->attempt(number, seed, {});
    const std::uint64_t end = budget.steps - best.steps;
    bool is_over = false;
    while (!is_over && attempt->steps < end && !is_cancelled(budget))
      is_over = attempt->run(std::min(end, attempt->steps + kSliceSteps));
    best.steps += attempt->steps;
    if (!attempt->proposal.empty()) return {std::move(attempt->proposal), true, best.steps};
    std::vector<Option> closest = attempt->closest();
    if (const std::uint64_t lack = lack_of(matrix, closest); lack < least_lack) {
      least_lack = lack;
      best.options = std::move(closest);
    }
  }
  return best;
}

}  // namespace wordcover::cover
