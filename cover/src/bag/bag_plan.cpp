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
    if (counts.counters[counter].options != plan.options.size() || (plan.met_at & ~mask) != 0) continue;
    if (std::any_of(plan.values.begin(), plan.values.end(),
                    [&](Packed value) { return (value & mask) != one; }))
      continue;
    plan.last_turn_mask = mask;
    plan.last_turn = one;
  }
  if (plan.last_turn == 0) return;
  plan.by_value.assign(std::bit_ceil(4 * plan.values.size() + 1), kNone);
  const std::size_t wrap = plan.by_value.size() - 1;
  for (uint32_t kind = 0; kind < plan.values.size(); ++kind) {
    if (kind > 0 && plan.values[kind - 1] == plan.values[kind]) continue;
    std::size_t at = BagPlan::hash(plan.values[kind]);
    while (plan.by_value[at & wrap] != kNone) ++at;
    plan.by_value[at & wrap] = kind;
  }
}

void rank_options(BagPlan& plan, const Counts& counts, const std::optional<Stock>& stock, Reasoning reasoning,
                  const std::vector<Field>& fields) {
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
  std::array<uint32_t, BagPlan::kBits + 1> kinds_by_top{};
  for (const Ranked& next : ranked) {
    const auto rank = static_cast<uint32_t>(plan.options.size());
    if (reasoning == Reasoning::basic || plan.values.empty() || plan.values.back() != next.value) {
      plan.values.push_back(next.value);
      plan.excess.push_back(stock ? stock->excess[next.option] : 0);
      plan.first_ranks.push_back(rank);
      ++kinds_by_top[next.lowest_top];
    }
    plan.rank_of[next.option] = rank;
    plan.options.push_back(next.option);
    plan.kinds.push_back(static_cast<uint32_t>(plan.values.size() - 1));
    plan.times.push_back(counts.times[next.option]);
    for (const Counts::Weight weight : counts.weights_of(next.option))
      if (fields[weight.counter].shift == kNone) plan.loose.push_back(weight);
    plan.loose_starts.push_back(plan.loose.size());
  }
  plan.first_ranks.push_back(static_cast<uint32_t>(plan.options.size()));
  std::partial_sum(kinds_by_top.begin(), kinds_by_top.end(), kinds_by_top.begin());
  for (const Field field : fields)
    for (uint32_t bit = field.shift; bit <= field.top; ++bit) plan.kinds_past[bit] = kinds_by_top[field.top];
}

void add_to_stock(BagPlan& plan, Field field) {
  for (uint32_t bit = field.shift; bit < field.top; ++bit) {
    plan.stock_mask |= Packed{1} << bit;
    plan.bit_worth[bit] = 1U << (bit - field.shift);
  }
}

}  // namespace

std::unique_ptr<const BagPlan> BagPlan::of(const Counts& counts, const std::optional<Stock>& stock,
                                           Reasoning reasoning, bool must_gain) {
  const auto is_stocked = [&](uint32_t counter) { return stock && stock->holds[counter]; };
  auto plan = std::make_unique<BagPlan>();
  std::vector<uint32_t> packed;
  for (uint32_t counter = 0; counter < counts.counters.size(); ++counter) {
    plan->loose_room.push_back(counts.counters[counter].hi);
    if (is_stocked(counter) || !is_loose(counts.counters[counter], counts.option_count()))
      packed.push_back(counter);
  }
  if (must_gain && !suits_a_bag(counts, packed)) return nullptr;
  const auto urgency = [&](uint32_t counter) {
    const bool may_stay_unused = counts.counters[counter].lo == 0 && !is_stocked(counter);
    return std::pair(may_stay_unused, counts.counters[counter].options);
  };
  std::stable_sort(packed.begin(), packed.end(),
                   [&](uint32_t a, uint32_t b) { return urgency(a) < urgency(b); });
  std::vector<Field> fields(counts.counters.size());
  for (const uint32_t number : packed) {
    const Counts::Counter& counter = counts.counters[number];
    const Field field{plan->bits, plan->bits + static_cast<uint32_t>(std::bit_width(counter.hi))};
    fields[number] = field;
    plan->bits = field.top + 1;
    if (plan->bits > kBits) return nullptr;
    plan->tops |= Packed{1} << field.top;
    plan->room |= Packed{counter.hi} << field.shift;
    plan->met_at |= Packed{counter.hi - counter.lo} << field.shift;
    if (is_stocked(number)) add_to_stock(*plan, field);
  }
  if (stock) plan->stock_slack = stock->slack;
  rank_options(*plan, counts, stock, reasoning, fields);
  find_last_turn(*plan, counts, packed, fields);
  return plan;
}

}  // namespace wordcover::cover
