// Prices sixteen options at a time. A word's or a piece's places on a board are shifted copies of each
// other, so their items' prices lie side by side, and vector additions sum them up. The sums are estimates:
// only the few that beat the best so far are worked out in full.
#include <algorithm>
#include <array>
#include <map>
#include <tuple>

#include "find/chooser.hpp"

namespace wordcover::cover {
namespace {

using std::int16_t;
using std::uint32_t;
using std::uint64_t;

constexpr uint32_t kPricedAtOnce = 16;
// As many as a square board has lines through a cell.
constexpr std::size_t kMostStrides = 4;
constexpr uint32_t kMostColourPlanes = 256;
// A goal with more runs gets this many, from a random start.
constexpr std::size_t kMostRunsATurn = 2048;
constexpr std::size_t kNoiseLength = 1024;

/// The items that options compete for are *sites*, numbered in a row. A site's price is in several *planes*.
/// Plane 0 has the weight of all its tenants. The plane of a *stride* leaves out the tenants that also hold
/// the site that far before: an option on both sites has paid for them there.
struct Runs {
  /// Where to read the price of one entry of a run's first option.
  struct Term {
    uint32_t price_at = 0;
    uint32_t refund_at = 0;  ///< In its colour's plane of refunds, or in the one that stays empty.
  };
  struct Run {
    uint32_t terms = 0;
    uint32_t first = 0;  ///< In `members`.
    uint32_t size = 0;
  };

  [[nodiscard]] uint32_t refund_at(Item item, uint32_t value) const {
    const bool coloured = !matrix.is_primary(item) && value != Entry::kAlone;
    return (coloured ? 1 + value % colour_planes : 0) * sites() + site_of[item];
  }
  [[nodiscard]] uint32_t sites() const { return static_cast<uint32_t>(item_at.size()); }

  const Matrix& matrix;
  std::vector<uint32_t> site_of;
  std::vector<Item> item_at;
  std::vector<uint32_t> strides;
  uint32_t colour_planes = 0;
  int highest_price = 0;
  Lists<Run> of_chain;
  Lists<Term> terms;
  std::vector<Option> members;
};

class RunFinder {
 public:
  explicit RunFinder(const PackingPlan& plan) : plan_(plan), runs_{plan.matrix}, read_(plan.matrix) {}

  Runs find() && {
    runs_.highest_price = (INT16_MAX - kPriceNoise) / static_cast<int>(plan_.most_entries);
    number_sites();
    find_strides();
    for (uint32_t chain = 0; chain < plan_.chains.size(); ++chain) add_runs(options_of(chain));
    return std::move(runs_);
  }

 private:
  [[nodiscard]] std::span<const Option> options_of(uint32_t chain) const {
    return plan_.options[plan_.chains[chain].front()];
  }

  void number_sites() {
    const Matrix& matrix = plan_.matrix;
    runs_.site_of.assign(matrix.item_count(), kNone);
    for (const bool primary : {false, true})
      for (Item item = 0; item < matrix.item_count(); ++item) {
        if (matrix.is_primary(item) != primary) continue;
        if (primary && (matrix.bounds(item).lo > 0 || matrix.bounds(item).hi == kUnbounded)) continue;
        runs_.site_of[item] = runs_.sites();
        runs_.item_at.push_back(item);
        if (!primary)
          runs_.colour_planes = std::clamp(matrix.colour_count(item), runs_.colour_planes, kMostColourPlanes);
      }
  }

  // The entries that have a site, in the order of their sites.
  void read_sites(Option option) {
    entries_.clear();
    for (const Entry& entry : read_(option))
      if (runs_.site_of[entry.item] != kNone) entries_.push_back(entry);
    const auto by_site = [&](const Entry& a, const Entry& b) {
      return runs_.site_of[a.item] < runs_.site_of[b.item];
    };
    if (!std::is_sorted(entries_.begin(), entries_.end(), by_site))
      std::sort(entries_.begin(), entries_.end(), by_site);
  }

  // The commonest distances from one entry's site to the next, in a sample of the options.
  void find_strides() {
    constexpr std::size_t kSamplesAChain = 64;
    std::map<uint32_t, std::size_t> counts;
    Random random(0);
    for (uint32_t chain = 0; chain < plan_.chains.size(); ++chain)
      for (std::size_t sample = 0; sample < kSamplesAChain; ++sample) {
        read_sites(random.pick(options_of(chain)));
        for (std::size_t at = 1; at < entries_.size(); ++at)
          ++counts[runs_.site_of[entries_[at].item] - runs_.site_of[entries_[at - 1].item]];
      }
    while (!counts.empty() && runs_.strides.size() < kMostStrides) {
      const auto commonest = std::max_element(
          counts.begin(), counts.end(), [](const auto& a, const auto& b) { return a.second < b.second; });
      runs_.strides.push_back(commonest->first);
      counts.erase(commonest);
    }
  }

  void add_terms(Option option) {
    read_sites(option);
    for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
      const uint32_t site = runs_.site_of[entry->item];
      const auto stride = std::find_if(runs_.strides.begin(), runs_.strides.end(), [&](uint32_t distance) {
        return std::any_of(entries_.begin(), entry, [&](const Entry& before) {
          return runs_.site_of[before.item] + distance == site;
        });
      });
      const auto plane =
          static_cast<uint32_t>(stride == runs_.strides.end() ? 0 : 1 + stride - runs_.strides.begin());
      runs_.terms.add({plane * runs_.sites() + site, runs_.refund_at(entry->item, entry->value)});
    }
    runs_.terms.close();
  }

  void add_runs(std::span<const Option> options) {
    // An option's pattern, its first site, and its place among the options.
    std::vector<std::tuple<uint64_t, uint32_t, uint32_t>> sorted;
    sorted.reserve(options.size());
    for (const Option option : options) {
      uint64_t pattern = 0;
      uint32_t origin = kNone;
      for (const Entry& entry : read_(option)) {
        if (runs_.site_of[entry.item] == kNone) continue;
        if (origin == kNone) origin = runs_.site_of[entry.item];
        pattern += mix(runs_.refund_at(entry.item, entry.value) - origin + kGoldenGamma);
      }
      sorted.emplace_back(pattern, origin, static_cast<uint32_t>(sorted.size()));
    }
    std::sort(sorted.begin(), sorted.end());
    for (auto next = sorted.begin(); next != sorted.end();) {
      const auto [pattern, origin, first] = *next;
      Runs::Run run{runs_.terms.size(), static_cast<uint32_t>(runs_.members.size())};
      for (; next != sorted.end() && run.size < kPricedAtOnce; ++next, ++run.size) {
        if (std::get<0>(*next) != pattern || std::get<1>(*next) != origin + run.size) break;
        runs_.members.push_back(options[std::get<2>(*next)]);
      }
      add_terms(options[first]);
      runs_.of_chain.add(run);
    }
    runs_.of_chain.close();
  }

  const PackingPlan& plan_;
  Runs runs_;
  OptionReader read_;
  std::vector<Entry> entries_;
};

class RunChooser final : public Chooser {
 public:
  RunChooser(const Runs& runs, Context context)
      : runs_(runs),
        c_(context),
        read_(runs.matrix),
        prices_((1 + runs.strides.size()) * runs.sites() + kPricedAtOnce),
        refunds_((1 + std::size_t{runs.colour_planes}) * runs.sites() + kPricedAtOnce),
        last_refund_(runs.sites()) {
    for (int16_t& noise : noise_) noise = static_cast<int16_t>(c_.random.below(kPriceNoise));
  }

  std::span<const Option> choose(uint32_t chain) override {
    for (const Item item : c_.cover.changed)
      if (runs_.site_of[item] != kNone) reprice(item);
    c_.steps += 4 * c_.cover.changed.size();

    const auto runs = runs_.of_chain[chain];
    const std::size_t count = std::min(runs.size(), kMostRunsATurn);
    least_ = INT16_MAX;
    std::size_t at = c_.random.below(runs.size());
    std::size_t noise_at = c_.random.below(kNoiseLength);
    for (std::size_t seen = 0; seen < count; ++seen) {
      consider(runs[at], &noise_[noise_at]);
      at = at + 1 == runs.size() ? 0 : at + 1;
      noise_at = (noise_at + kPricedAtOnce + 1) % kNoiseLength;
    }
    c_.steps += 3 * count;
    return {&best_, least_ < INT16_MAX ? 1U : 0U};
  }

 private:
  [[nodiscard]] int16_t capped(int price) const {
    return static_cast<int16_t>(std::min(price, runs_.highest_price));
  }

  // Of the item's tenants that an option on it may eject, those that do not also hold `before`.
  [[nodiscard]] int weight_on(Item item, Item before) const {
    const auto weight_of = [&](uint32_t tenant) {
      if (before == kNone) return c_.cover.tenant(tenant).weight;
      const std::vector<uint32_t>& paid = c_.cover.holding(before).tenants;
      return std::find(paid.begin(), paid.end(), tenant) == paid.end() ? c_.cover.tenant(tenant).weight : 0;
    };
    if (runs_.matrix.is_primary(item))
      return c_.cover.clashes({item, 1}) ? weight_of(c_.cover.lightest(item)) : 0;
    int sum = 0;
    for (const uint32_t tenant : c_.cover.holding(item).tenants) sum += capped(weight_of(tenant));
    return sum;
  }

  void reprice(Item item) {
    const uint32_t site = runs_.site_of[item];
    prices_[site] = capped(weight_on(item, kNone));
    for (std::size_t plane = 1; plane <= runs_.strides.size(); ++plane) {
      const uint32_t stride = runs_.strides[plane - 1];
      prices_[plane * runs_.sites() + site] =
          prices_[site] == 0 ? 0
                             : capped(weight_on(item, site < stride ? kNone : runs_.item_at[site - stride]));
    }
    refunds_[last_refund_[site]] = 0;
    const PartialCover::Holding& holding = c_.cover.holding(item);
    last_refund_[site] = runs_.refund_at(item, holding.value);
    if (!holding.tenants.empty() && last_refund_[site] != site) refunds_[last_refund_[site]] = INT16_MAX;
  }

  void consider(const Runs::Run& run, const int16_t* noise) {
    std::array<int16_t, kPricedAtOnce> sums;
    std::copy_n(noise, kPricedAtOnce, sums.begin());
    const auto floor = static_cast<int16_t>(-kShareWorth);
    for (const Runs::Term& term : runs_.terms[run.terms]) {
      const int16_t* price = &prices_[term.price_at];
      const int16_t* refund = &refunds_[term.refund_at];
      for (uint32_t lane = 0; lane < kPricedAtOnce; ++lane)
        sums[lane] += std::max(static_cast<int16_t>(price[lane] - refund[lane]), floor);
    }
    int16_t lowest = INT16_MAX;
    const int16_t* unused = &kUnusedLanes[kPricedAtOnce - run.size];
    for (uint32_t lane = 0; lane < kPricedAtOnce; ++lane)
      lowest = std::min(lowest, std::max(sums[lane], unused[lane]));
    if (lowest >= least_) return;
    for (uint32_t lane = 0; lane < run.size; ++lane) {
      if (sums[lane] >= least_) continue;
      const Option option = runs_.members[run.first + lane];
      if (c_.bans.is_banned(option)) continue;
      uint64_t counted = 0;
      const int price = c_.cover.price(read_(option), kShareWorth, counted) + noise[lane];
      c_.steps += 12;
      if (price >= least_) continue;
      least_ = price;
      best_ = option;
    }
  }

  // From any start, the lanes beyond a run's end are the highest.
  static constexpr auto kUnusedLanes = [] {
    std::array<int16_t, 2 * kPricedAtOnce> floors{};
    for (uint32_t lane = 0; lane < 2 * kPricedAtOnce; ++lane)
      floors[lane] = lane < kPricedAtOnce ? INT16_MIN : INT16_MAX;
    return floors;
  }();

  const Runs& runs_;
  Context c_;
  OptionReader read_;
  std::vector<int16_t> prices_;
  std::vector<int16_t> refunds_;  // more than any price where the site has the plane's colour, else 0
  std::vector<uint32_t> last_refund_;
  std::array<int16_t, kNoiseLength + kPricedAtOnce> noise_{};
  int least_ = 0;
  Option best_;
};

}  // namespace

ChooserMaker run_choosers(const PackingPlan& plan) {
  return [runs = RunFinder(plan).find()](Chooser::Context context) {
    return std::make_unique<RunChooser>(runs, context);
  };
}

}  // namespace wordcover::cover
