// An attempt is a series of ever wider sweeps, each of which learns from the one before which pieces were
// left over and what a unit of cost is worth.
#include <algorithm>
#include <array>

#include "find/finder.hpp"
#include "find/sweep.hpp"

namespace wordcover::cover {
namespace {

using std::int64_t;
using std::uint32_t;
using std::uint64_t;

struct Style {
  Taste taste;
  int64_t learning = 0;  ///< What a counter's awkwardness gains from a sweep that always lacked it.
};

// Tuned on seeded instances of several sizes. No one taste suits every layout, so they take turns: snug
// for a crowded one, then two for pieces that were cut from a lattice, along its rim or inside it.
const std::array kStyles{
    Style{{.width = 75, .fresh = 22, .untouched = 7, .open = 4, .noise = 25, .owed = 20, .most_owed = 2}, 64},
    Style{{.width = 143, .fresh = 96, .untouched = 2, .open = 9, .noise = 48}, 25},
    Style{{.width = 124, .fresh = 120, .margin = 36, .noise = 40}, 35}};
const Style kThrifty{
    {.width = 66, .fresh = 26, .untouched = 9, .open = 3, .noise = 22, .owed = 12, .most_owed = 3}, 64};
// Supplies matter most on a roomy board, and room on a tight one. Each meets each style in turn.
constexpr std::array<int64_t, 4> kSupplyDebits{96, 48, 96, 16};

constexpr std::array<int64_t, 5> kApproachCredits{0, 20, 8, 40, 12};

constexpr std::size_t kMostBeamBytes = 96 << 20;
constexpr int64_t kPercentRemembered = 90;

/// Without costs, many narrow sweeps beat one wide one, which always falls for the same false start.
std::vector<std::size_t> widths_for(uint32_t number, bool has_costs, bool samples) {
  std::size_t widest = 14 + 2 * std::size_t{number} + std::size_t{number} * number / 16;
  if (has_costs) {
    widest = 16;
    for (uint32_t grown = 0; grown < std::min(number, 40U); ++grown) widest += widest / 3;
  }
  // A sampled layout takes as long as twenty others.
  if (samples) widest = widest / 8 + 1;
  if (has_costs) return {widest / 16 + 1, widest};
  return {widest / 4 + 1, widest / 3 + 1, widest / 2 + 1, widest / 2 + 1, widest, widest, widest, widest};
}

class Beam final : public Attempt {
 public:
  Beam(const Terrain& terrain, uint32_t number, uint64_t seed, std::span<const Decision> assumptions)
      : plan_(*terrain.plan),
        has_costs_(plan_.roles.matrix.has_costs()),
        random_(seed),
        sweep_(terrain, random_.next(), steps),
        style_(has_costs_ ? kThrifty : kStyles[number % kStyles.size()]),
        widths_(widths_for(number, has_costs_, sweep_.samples())) {
    style_.taste.supplies = kSupplyDebits[number % kSupplyDebits.size()];
    style_.taste.approach = kApproachCredits[number % kApproachCredits.size()];
    style_.taste.awkwardness.resize(plan_.counters.size());
    for (const Decision& decision : assumptions)
      if (decision.kind == Decision::Kind::take && plan_.piece(decision.option).shape != kNone)
        assumed_.push_back(plan_.piece(decision.option));
    std::vector<Piece> sample;
    for (int count = 0; has_costs_ && count < 64; ++count) {
      const auto shape = static_cast<uint32_t>(random_.below(plan_.shapes.size()));
      sample.push_back({shape, static_cast<uint32_t>(random_.below(plan_.stock_of(shape).table->size()))});
    }
    price_gains_by(sample);
    begin_sweep();
  }

  bool run(uint64_t until) override {
    while (steps < until) {
      if (sweep_.advance()) continue;
      if (std::vector<Piece> pieces = sweep_.furthest(); pieces.size() > furthest_.size())
        furthest_ = std::move(pieces);
      if (sweep_.best() && (!best_ || sweep_.best()->cost < best_->cost)) best_ = sweep_.best();
      if (sweeps_ == widths_.size() || (best_ && !has_costs_)) return propose();
      learn();
      begin_sweep();
    }
    return false;
  }

  std::vector<Option> closest() override { return sweep_.layer().complete(furthest_); }

 private:
  void begin_sweep() {
    const std::size_t most = kMostBeamBytes / Sweep::bytes_a_layout(plan_) + 1;
    sweep_.begin(std::min(widths_[sweeps_++], most), style_.taste, assumed_);
  }

  // The gain of such pieces is to be worth about what their width is.
  void price_gains_by(std::span<const Piece> pieces) {
    int64_t width = 0;
    Cost gain = 0;
    for (const Piece piece : pieces) {
      const GrowthPlan::Stock& stock = plan_.stock_of(piece.shape);
      Cost own = plan_.shapes[piece.shape].cost + stock.costs[piece.row];
      for (const Place column : plan_.columns[piece.shape]) own -= plan_.rest_costs[column];
      width += stock.table->width();
      gain += std::abs(own);
    }
    const int64_t percent = random_.between(85, 105);
    style_.taste.gain =
        style_.taste.width * width * Taste::kGainScale * percent / 100 / std::max<Cost>(gain, 1);
  }

  void learn() {
    for (Place counter = 0; counter < plan_.counters.size(); ++counter) {
      if (plan_.counters[counter].lo == 0) continue;
      int64_t& awkwardness = style_.taste.awkwardness[counter];
      awkwardness = awkwardness * kPercentRemembered / 100 + style_.learning * sweep_.lack_of(counter) / 256;
    }
    if (has_costs_) price_gains_by(sweep_.furthest());
  }

  bool propose() {
    if (best_) proposal = sweep_.layer().complete(best_->pieces);
    return true;
  }

  const GrowthPlan& plan_;
  bool has_costs_;
  Random random_;
  Sweep sweep_;
  Style style_;
  std::vector<std::size_t> widths_;
  std::size_t sweeps_ = 0;
  std::vector<Piece> assumed_;
  std::vector<Piece> furthest_;
  std::optional<Sweep::Finished> best_;
};

class BeamFinder final : public Finder {
 public:
  explicit BeamFinder(std::unique_ptr<const GrowthPlan> plan) : terrain_(std::move(plan)) {}

  [[nodiscard]] std::unique_ptr<Attempt> attempt(uint32_t number, uint64_t seed,
                                                 std::span<const Decision> assumptions) const override {
    return std::make_unique<Beam>(terrain_, number, mix(seed, number), assumptions);
  }
  [[nodiscard]] bool heeds_costs() const override { return true; }

 private:
  Terrain terrain_;
};

}  // namespace

std::unique_ptr<const Finder> beam_finder(const Matrix& matrix) {
  std::unique_ptr<const GrowthPlan> plan = GrowthPlan::of(matrix);
  return plan ? std::make_unique<BeamFinder>(std::move(plan)) : nullptr;
}

}  // namespace wordcover::cover
