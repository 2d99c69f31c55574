// Ejection: a waiting chain takes the place where it throws out the least weight. A chain gains weight each
// time that it has to wait, so the awkward ones settle and the others make way for them.
#include <algorithm>

#include "find/chooser.hpp"
#include "find/finder.hpp"

namespace wordcover::cover {
namespace {

using std::uint32_t;
using std::uint64_t;

// A chain starts with this much for each item that it takes, and gains 1 with each wait.
constexpr int kWeightOfAnItem = 8;
// Old troubles are forgotten by a quarter this often, or as soon as a weight grows too large to price.
constexpr uint32_t kTurnsBetweenDecays = 400;
constexpr int kMostWeightGained = 1000;
// An ejected option stays out for a few turns, or it would only come back.
constexpr int kShortestBan = 6;
constexpr int kLongestBan = 14;
// The search has no use for a fresh start, but attempts of some length can run side by side.
constexpr uint64_t kStepsAnAttempt = 8'000'000;

class Ejection final : public Attempt {
 public:
  Ejection(const PackingPlan& plan, const ChooserMaker& make_chooser, uint64_t seed, uint64_t length,
           std::span<const Decision> assumptions)
      : plan_(plan),
        length_(length),
        random_(seed),
        cover_(plan.matrix),
        bans_(plan.matrix),
        chooser_(make_chooser({cover_, bans_, random_, steps})) {
    for (const Decision& decision : assumptions) {
      if (decision.kind == Decision::Kind::take)
        cover_.take(kNone, PartialCover::kPinned, {&decision.option, 1}, [](auto&) {});
      if (decision.kind == Decision::Kind::take || decision.kind == Decision::Kind::forbid)
        bans_.ban(decision.option, UINT32_MAX);
    }
    OptionReader read(plan.matrix);
    for (uint32_t chain = 0; chain < plan.chains.size(); ++chain) {
      const auto goals = plan.chains[chain];
      const std::size_t size =
          goals.size() > 1 ? goals.size() : read(plan.options[goals[0]].front()).size() - 1;
      first_weights_.push_back(kWeightOfAnItem * static_cast<int>(std::max<std::size_t>(size, 1)));
      if (is_waiting(chain)) waiting_.push_back(chain);
    }
    weights_ = first_weights_;
    steps = 100 + plan.matrix.item_count();
  }

  bool run(uint64_t until) override {
    while (!waiting_.empty()) {
      if (steps >= length_) return true;
      if (steps >= until) return false;
      take_turn();
    }
    proposal = cover_.options();
    return true;
  }

  std::vector<Option> closest() override { return closest_; }

 private:
  [[nodiscard]] bool is_waiting(uint32_t chain) const {
    const Item goal = plan_.chains[chain].front();
    return cover_.holding(goal).value < plan_.matrix.bounds(goal).lo;
  }

  void decay() {
    for (std::size_t chain = 0; chain < weights_.size(); ++chain)
      weights_[chain] = (3 * weights_[chain] + 2 * first_weights_[chain]) / 4;
    cover_.reweigh(weights_);
  }

  void take_turn() {
    steps += 40;
    const uint32_t chain = random_.pick(waiting_);
    ++weights_[chain];
    if (++bans_.turn % kTurnsBetweenDecays == 0 ||
        weights_[chain] > 2 * first_weights_[chain] + kMostWeightGained)
      decay();
    const std::span<const Option> options = chooser_->choose(chain);
    cover_.changed.clear();
    if (options.empty()) return;
    cover_.take(chain, weights_[chain], options, [&](const PartialCover::Tenant& leaving) {
      bans_.ban(random_.pick(leaving.options), random_.between(kShortestBan, kLongestBan));
      if (leaving.chain != kNone &&
          std::find(waiting_.begin(), waiting_.end(), leaving.chain) == waiting_.end())
        waiting_.push_back(leaving.chain);
    });
    // A goal that needs several options must not get the same one twice.
    if (options.size() == 1) bans_.ban(options.front(), UINT32_MAX);
    std::erase_if(waiting_, [&](uint32_t other) { return !is_waiting(other); });
    if (waiting_.size() < fewest_waiting_) {
      fewest_waiting_ = waiting_.size();
      closest_ = cover_.options();
    }
  }

  const PackingPlan& plan_;
  uint64_t length_;
  Random random_;
  PartialCover cover_;
  Bans bans_;
  std::unique_ptr<Chooser> chooser_;
  std::vector<int> first_weights_;
  std::vector<int> weights_;
  std::vector<uint32_t> waiting_;
  std::size_t fewest_waiting_ = SIZE_MAX;
  std::vector<Option> closest_;
};

class EjectionFinder final : public Finder {
 public:
  explicit EjectionFinder(PackingPlan plan)
      : plan_(std::move(plan)),
        make_chooser_(plan_.has_links() ? chain_choosers(plan_) : run_choosers(plan_)) {}

  [[nodiscard]] std::unique_ptr<Attempt> attempt(uint32_t number, uint64_t seed,
                                                 std::span<const Decision> assumptions) const override {
    const uint64_t length = kStepsAnAttempt * (4 + uint64_t{number}) / 4;
    return std::make_unique<Ejection>(plan_, make_chooser_, mix(seed, number), length, assumptions);
  }
  [[nodiscard]] bool heeds_costs() const override { return false; }

 private:
  PackingPlan plan_;
  ChooserMaker make_chooser_;
};

}  // namespace

std::unique_ptr<const Finder> ejection_finder(const Matrix& matrix) {
  std::optional<PackingPlan> plan = PackingPlan::of(matrix);
  return plan ? std::make_unique<EjectionFinder>(std::move(*plan)) : nullptr;
}

}  // namespace wordcover::cover
