#include "dense/dense_plan.hpp"

#include <algorithm>
#include <numeric>

namespace wordcover::cover {
namespace {

using std::uint32_t;
using std::uint64_t;

// A score has 21 bits for a count.
constexpr uint32_t kMostOptions = 1'000'000;
constexpr uint64_t kMostStackWords = 2'000'000;
// Past these, most of a node's time goes to words of zeros.
constexpr std::size_t kMostItemsToGain = 640;
constexpr uint64_t kMostCellsToGain = 8'000'000;

bool can_hold(const Counts& counts) {
  const auto is_heavy = [](const Counts::Weight& weight) { return weight.amount > 1; };
  const auto is_large = [](const Counts::Counter& counter) { return counter.hi > kMostOptions; };
  return counts.counters.size() <= 1U << DenseView::kLaneBits && counts.option_count() <= kMostOptions &&
         std::none_of(counts.weights.begin(), counts.weights.end(), is_heavy) &&
         std::none_of(counts.counters.begin(), counts.counters.end(), is_large) &&
         std::none_of(counts.times.begin(), counts.times.end(), [](uint32_t times) { return times > 1; });
}

uint32_t most_options_taken(const Counts& counts) {
  uint64_t room = 0;
  for (const Counts::Counter& counter : counts.counters) room += counter.hi;
  for (uint32_t option = 0; option < counts.option_count(); ++option)
    room += counts.weights_of(option).empty();
  return static_cast<uint32_t>(std::min<uint64_t>(room, counts.option_count()));
}

}  // namespace

DenseView::DenseView(const DensePlan& plan, uint32_t most_words)
    : by_item(plan.counters.size() * most_words),
      by_lane(round_up(plan.counters.size(), kLaneGroup) * most_words) {}

void DenseView::index(const DensePlan& plan) {
  words = std::max(1U, divide_up(static_cast<uint32_t>(options.size()), 64));
  lanes = round_up(static_cast<uint32_t>(lane_items.size()), kLaneGroup);
  node_steps = 2 + words * (lanes + 8) / 32;
  const std::size_t stride = words;
  uint64_t* columns = by_item.get();
  std::fill_n(columns, plan.counters.size() * stride, 0);
  for (std::size_t at = 0; at < options.size(); ++at)
    for (const std::size_t item : plan.items_of(options[at]))
      columns[item * stride + at / 64] |= uint64_t{1} << at % 64;
  uint64_t* to = by_lane.get();
  for (std::size_t word = 0; word < stride; ++word) {
    for (const uint32_t item : lane_items) *to++ = columns[item * stride + word];
    to = std::fill_n(to, lanes - lane_items.size(), 0);
  }
}

std::unique_ptr<const DensePlan> DensePlan::of(const Counts& counts, bool must_gain) {
  const std::size_t item_count = counts.counters.size();
  const uint32_t words = counts.option_count() / 64 + 1;
  if (!can_hold(counts)) return nullptr;
  if (must_gain && (item_count > kMostItemsToGain || item_count * counts.option_count() > kMostCellsToGain))
    return nullptr;
  auto plan = std::make_unique<DensePlan>();
  plan->counters = counts.counters;
  plan->most_depth = most_options_taken(counts);
  if (uint64_t{plan->most_depth} * (2 * std::size_t{words} + item_count) > kMostStackWords) return nullptr;

  std::vector<uint32_t> shifts{0};
  for (const Counts::Counter& counter : counts.counters)
    shifts.push_back(shifts.back() + std::bit_width(counter.hi));
  plan->has_keys = shifts.back() <= 128;
  plan->possible.resize(words);
  for (uint32_t option = 0; option < counts.option_count(); ++option) {
    DenseOption& next = plan->options.emplace_back();
    next.begin = static_cast<uint32_t>(plan->items.size());
    for (const bool shared : {false, true}) {
      next.shared = static_cast<uint32_t>(plan->items.size());
      for (const Counts::Weight weight : counts.weights_of(option)) {
        if ((counts.counters[weight.counter].hi > 1) != shared) continue;
        plan->items.push_back(static_cast<std::uint16_t>(weight.counter));
        if (plan->has_keys) next.key += CountsKey{1} << shifts[weight.counter];
      }
    }
    next.end = static_cast<uint32_t>(plan->items.size());
    plan->possible[option / 64] |= uint64_t{counts.times[option]} << option % 64;
  }
  plan->root = std::make_unique<DenseView>(*plan, words);
  plan->root->options.resize(counts.option_count());
  std::iota(plan->root->options.begin(), plan->root->options.end(), 0);
  for (uint32_t item = 0; item < item_count; ++item)
    if (counts.counters[item].lo > 0) plan->root->lane_items.push_back(item);
  plan->root->index(*plan);
  return plan;
}

}  // namespace wordcover::cover
