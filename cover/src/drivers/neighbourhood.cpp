#include "drivers/neighbourhood.hpp"

#include <algorithm>

#include "decisions.hpp"

namespace wordcover::cover {
namespace {
constexpr std::uint64_t kRegionSteps = 40'000;
// An item that more of a solution's options share, such as a total, says nothing about nearness.
constexpr std::ptrdiff_t kMostSharers = 8;
}  // namespace

void Neighbourhood::move_to(Choice solution, Cost cost) {
  solution_.assign(solution.begin(), solution.end());
  cost_ = cost;
  region_end_ = 0;
}

// Places in the solution, the centre first. An option that touches the region often is likely to join it.
std::vector<std::size_t> Neighbourhood::pick_region() {
  std::vector<std::pair<Item, std::size_t>> users;
  std::vector<Entry> entries;
  for (std::size_t at = 0; at < solution_.size(); ++at) {
    solver_.matrix().expand(solution_[at], entries);
    for (const Entry& entry : entries) users.emplace_back(entry.item, at);
  }
  std::sort(users.begin(), users.end());
  walker_->steps += 8 + 2 * users.size();

  std::vector<std::size_t> region;
  std::vector<std::size_t> touching;
  std::vector<bool> inside(solution_.size());
  while (region.size() < std::min(solution_.size(), size_in_eighths_ / 8)) {
    std::size_t next = random_.below(solution_.size());
    if (!touching.empty()) {
      std::swap(touching[random_.below(touching.size())], touching.back());
      next = touching.back();
      touching.pop_back();
    }
    if (inside[next]) continue;
    inside[next] = true;
    region.push_back(next);
    solver_.matrix().expand(solution_[next], entries);
    for (const Entry& entry : entries) {
      const auto [first, last] =
          std::equal_range(users.begin(), users.end(), std::pair(entry.item, next),
                           [](const auto& a, const auto& b) { return a.first < b.first; });
      if (last - first > kMostSharers) continue;
      for (auto user = first; user != last; ++user)
        if (!inside[user->second]) touching.push_back(user->second);
    }
  }
  return region;
}

void Neighbourhood::open_region() {
  const std::vector<std::size_t> region = pick_region();
  std::vector<bool> freed(solution_.size());
  for (const std::size_t at : region) freed[at] = true;
  std::vector<Decision> kept;
  for (std::size_t at = 0; at < solution_.size(); ++at)
    if (!freed[at]) kept.push_back(Decision::take(solution_[at]));
  const bool must_move = !region.empty() && random_.percent(50);
  if (must_move) kept.push_back(Decision::forbid(solution_[region.front()]));
  const auto decisions = both(request_.assumptions, kept);
  if (!decisions) return;
  walker_->reset(*decisions);
  walker_->cost_limit = must_move ? cost_ : cost_ - 1;
  region_end_ = walker_->steps + kRegionSteps + 50 * solution_.size();
}

void Neighbourhood::run(std::uint64_t budget) {
  if (!walker_) walker_ = make_walker(solver_, {Goal::first, random_.next()});
  if (region_end_ == 0) return open_region();
  const Event event = walker_->run(std::min(region_end_, walker_->steps + budget), nullptr);
  if (event == Event::solution) {
    if (request_.filter && !request_.filter(walker_->solution)) return;
    solution_ = walker_->solution;
    cost_ = walker_->cost;
    walker_->cost_limit = cost_ - 1;
  } else if (event == Event::finished) {
    size_in_eighths_ = std::min(size_in_eighths_ + 1, 8 * solution_.size() + 8);
    region_end_ = 0;
  } else if (walker_->steps >= region_end_) {
    size_in_eighths_ = std::max<std::size_t>(size_in_eighths_, 18) - 2;
    region_end_ = 0;
  }
}

}  // namespace wordcover::cover
