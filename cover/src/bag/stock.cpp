#include "bag/stock.hpp"

#include <algorithm>

namespace wordcover::cover {
namespace {

using std::int64_t;
using std::uint32_t;

// Keeps every product of a rate, a weight and a number of copies far from overflow.
constexpr uint32_t kLargestStockCount = 1 << 10;
// Each costs a few passes over the matrix.
constexpr std::size_t kMostTotalsTried = 4;

/// Weighs the stock against a total: a counter with a lower bound, which most options add to. If each unit of
/// the total draws `rate` units of stock, the bound draws `rate` times itself.
class StockFinder {
 public:
  explicit StockFinder(const Counts& counts)
      : counts_(counts),
        usable_options_(static_cast<uint32_t>(std::count_if(counts.times.begin(), counts.times.end(),
                                                            [](uint32_t times) { return times > 0; }))) {}

  std::optional<Stock> find() {
    std::vector<uint32_t> totals;
    bool is_only_guide = true;
    for (uint32_t number = 0; number < counts_.counters.size(); ++number) {
      const Counts::Counter& counter = counts_.counters[number];
      if (counter.hi > kLargestStockCount) return std::nullopt;
      if (counter.lo == 0) {
        if (counter.options < usable_options_) candidates_.push_back(number);
      } else if (counter.options > usable_options_ / 2) {
        totals.push_back(number);
      } else {
        is_only_guide = false;
      }
    }
    if (candidates_.empty() || totals.empty()) return std::nullopt;
    list_uses();
    totals.resize(std::min(totals.size(), kMostTotalsTried));
    for (const uint32_t total : totals) try_total(total);
    if (best_) best_->is_only_guide = is_only_guide;
    return std::move(best_);
  }

 private:
  struct Use {
    uint32_t option;
    uint32_t amount;
  };

  void list_uses() {
    uses_.resize(counts_.counters.size());
    for (uint32_t option = 0; option < counts_.option_count(); ++option)
      for (const auto [counter, amount] : counts_.weights_of(option))
        uses_[counter].push_back({option, amount});
    std::stable_sort(candidates_.begin(), candidates_.end(),
                     [&](uint32_t a, uint32_t b) { return uses_[a].size() < uses_[b].size(); });
    drawn_.resize(counts_.option_count());
    for (const uint32_t counter : candidates_)
      for (const Use use : uses_[counter]) drawn_[use.option] += use.amount;
  }

  // The least rate holds for every option. The usual one is better if only a few options fall short of it.
  void try_total(uint32_t total) {
    std::vector<int64_t> rates;
    for (const Use use : uses_[total]) rates.push_back(std::max<int64_t>(1, drawn_[use.option] / use.amount));
    const auto median = rates.begin() + std::ssize(rates) / 2;
    std::nth_element(rates.begin(), median, rates.end());
    const int64_t least = *std::min_element(rates.begin(), rates.end());
    try_rate(total, least);
    if (*median != least) try_rate(total, *median);
  }

  void try_rate(uint32_t total, int64_t rate) {
    if (rate > kLargestStockCount) return;
    Stock stock{std::vector<bool>(counts_.counters.size()), drawn_};
    for (const Use use : uses_[total]) stock.excess[use.option] -= rate * use.amount;
    const int64_t size = choose_counters(stock);
    stock.slack = size - rate * counts_.counters[total].lo;
    for (uint32_t option = 0; option < counts_.option_count(); ++option) {
      if (stock.excess[option] >= 0) continue;
      stock.slack -= stock.excess[option] * counts_.times[option];
      stock.excess[option] = 0;
    }
    if (2 * stock.slack < size && (!best_ || stock.slack < best_->slack)) best_ = std::move(stock);
  }

  // Leaves out the counters that the rate can do without, such as words. Returns the room on the others.
  int64_t choose_counters(Stock& stock) const {
    int64_t size = 0;
    for (const uint32_t counter : candidates_) {
      const std::vector<Use>& uses = uses_[counter];
      if (std::all_of(uses.begin(), uses.end(),
                      [&](Use use) { return stock.excess[use.option] >= use.amount; })) {
        for (const Use use : uses) stock.excess[use.option] -= use.amount;
      } else {
        stock.holds[counter] = true;
        size += counts_.counters[counter].hi;
      }
    }
    return size;
  }

  const Counts& counts_;
  uint32_t usable_options_;
  std::vector<uint32_t> candidates_;    // rarest first
  std::vector<std::vector<Use>> uses_;  // by counter
  std::vector<int64_t> drawn_;          // by option: its weight on all the candidates
  std::optional<Stock> best_;
};

}  // namespace

std::optional<Stock> Stock::of(const Counts& counts) { return StockFinder(counts).find(); }

}  // namespace wordcover::cover
