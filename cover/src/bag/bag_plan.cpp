#include "bag/bag_plan.hpp"

#include <algorithm>
#include <numeric>

#include "bits.hpp"

namespace wordcover::cover {
namespace {

using std::uint32_t;
using Packed = BagPlan::Packed;

struct Field {
  uint32_t shift = kNone;  // kNone for a loose counter
  uint32_t top = 0;
};

bool is_loose(const Counts::Counter& counter, uint32_t options) {
  return counter.lo == 0 && counter.options <= options / 16;
}

// With few options on each item, choosing the item anew at each node matters more than a fast fit.
bool suits_a_bag(const Counts& counts, const std::vector<uint32_t>& packed) {
  std::uint64_t entries = 0;
  for (const uint32_t counter : packed) entries += counts.counters[counter].options;
  return entries * 5 >= std::uint64_t{counts.option_count()} * packed.size();
}

void find_last_turn(BagPlan& plan, const Counts& counts, const std::vector<uint32_t>& packed,
                    const std::vector<Field>& fields) {
  for (const uint32_t counter : packed) {
    const Field field = fields[counter];
    const Packed one = Packed{1} << field.shift;
    const Packed mask = (Packed{1} << field.top) - one;
    if (counts.counters[counter].options != plan.values.size() || (plan.slack & ~mask) != 0) continue;
    if (std::any_of(plan.values.begin(), plan.values.end(),
                    [&](Packed value) { return (value & mask) != one; }))
      continue;
    plan.last_turn_mask = mask;
    plan.last_turn = one;
  }
  if (plan.last_turn == 0) return;
  plan.by_value.resize(std::bit_ceil(4 * plan.values.size() + 1));
  for (uint32_t first = 0, last = 0; first < plan.values.size(); first = last) {
    while (last < plan.values.size() && plan.values[last] == plan.values[first]) ++last;
    std::size_t at = BagPlan::hash(plan.values[first]);
    while (plan.by_value[at & (plan.by_value.size() - 1)].last != 0) ++at;
    plan.by_value[at & (plan.by_value.size() - 1)] = {first, last};
  }
}

void rank_options(BagPlan& plan, const Counts& counts, const std::vector<Field>& fields) {
  struct Ranked {
    Packed value = 0;
    uint32_t lowest_top = BagPlan::kBits;
    uint32_t option = 0;
  };
  std::vector<Ranked> ranked;
  for (uint32_t option = 0; option < counts.option_count(); ++option) {
    if (counts.times[option] == 0) continue;
    Ranked next{.option = option};
    for (const auto [counter, amount] : counts.weights_of(option)) {
      if (fields[counter].shift == kNone) continue;
      next.value += Packed{amount} << fields[counter].shift;
      next.lowest_top = std::min(next.lowest_top, fields[counter].top);
    }
    ranked.push_back(next);
  }
  std::sort(ranked.begin(), ranked.end(), [](const Ranked& a, const Ranked& b) {
    return std::tie(a.lowest_top, a.value, a.option) < std::tie(b.lowest_top, b.value, b.option);
  });
  plan.rank_of.assign(counts.option_count(), kNone);
  plan.ranks_to.resize(BagPlan::kBits + 1);
  for (const Ranked& next : ranked) {
    plan.rank_of[next.option] = static_cast<uint32_t>(plan.values.size());
    plan.values.push_back(next.value);
    plan.options.push_back(next.option);
    plan.times.push_back(counts.times[next.option]);
    for (const Counts::Weight weight : counts.weights_of(next.option))
      if (fields[weight.counter].shift == kNone) plan.loose.push_back(weight);
    plan.loose_starts.push_back(plan.loose.size());
    ++plan.ranks_to[next.lowest_top];
  }
  std::partial_sum(plan.ranks_to.begin(), plan.ranks_to.end(), plan.ranks_to.begin());
}

}  // namespace

std::unique_ptr<const BagPlan> BagPlan::of(const Counts& counts, bool must_gain) {
  auto plan = std::make_unique<BagPlan>();
  std::vector<uint32_t> packed;
  for (uint32_t counter = 0; counter < counts.counters.size(); ++counter) {
    plan->loose_room.push_back(counts.counters[counter].hi);
    if (!is_loose(counts.counters[counter], counts.option_count())) packed.push_back(counter);
  }
  if (must_gain && !suits_a_bag(counts, packed)) return nullptr;
  const auto urgency = [&](uint32_t counter) {
    return std::pair(counts.counters[counter].lo == 0, counts.counters[counter].options);
  };
  std::stable_sort(packed.begin(), packed.end(),
                   [&](uint32_t a, uint32_t b) { return urgency(a) < urgency(b); });
  std::vector<Field> fields(counts.counters.size());
  for (const uint32_t number : packed) {
    const Counts::Counter& counter = counts.counters[number];
    const Field field =
        fields[number] = {plan->bits, plan->bits + static_cast<uint32_t>(std::bit_width(counter.hi))};
    plan->bits = field.top + 1;
    if (plan->bits > kBits) return nullptr;
    plan->tops |= Packed{1} << field.top;
    plan->room |= Packed{counter.hi} << field.shift;
    plan->slack |= Packed{counter.hi - counter.lo} << field.shift;
  }
  rank_options(*plan, counts, fields);
  find_last_turn(*plan, counts, packed, fields);
  return plan;
}

}  // namespace wordcover::cover
