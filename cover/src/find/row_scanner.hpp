// Finds the pieces that may fit a layout, without trying each.
#pragma once

#include <array>
#include <utility>

#include "find/layout.hpp"
#include "wordcover/internal/random.hpp"

namespace wordcover::cover {

class RowScanner {
 public:
  /// A stock of more words than this is only sampled.
  static constexpr std::uint32_t kMostWordsScanned = 4;

  RowScanner(const GrowthPlan& plan, const PieceLayer& layer, Random& random, std::uint64_t& steps)
      : plan_(plan), layer_(layer), random_(random), steps_(steps) {}

  /// Notes which values the supplies have run out of, to skip their rows in a sample.
  void look_at_supplies(const Layout& layout) {
    spent_ = 0;
    if (plan_.bookings.empty() || plan_.stride == GrowthPlan::kLongestStride) return;
    Place subject = 0;
    while (subject < plan_.start.size() && plan_.ledgers[subject].empty()) ++subject;
    if (subject == plan_.start.size()) return;
    for (std::uint16_t value = 1; value < plan_.stride; ++value)
      for (const Place ledger : plan_.ledgers[subject])
        if (layer_.booking_for(layout, ledger, value) == kNone) spent_ |= plan_.value_bit(value);
    steps_ += plan_.stride;
  }

  /// Calls `visit(shape)`, while that returns true, for the shapes that might meet the joint.
  template <class Visit>
  void each_crosser(const Layout& layout, Place joint, Visit visit) {
    const Place subject = plan_.joint_subject[joint];
    const std::uint64_t value = subject == kNone ? UINT64_MAX : plan_.value_bit(layout.values[subject]);
    steps_ += plan_.crossers[joint].size() / 4;
    for (const GrowthPlan::Crosser& crosser : plan_.crossers[joint])
      if ((crosser.values & value) && !visit(crosser.shape)) return;
  }

  /// Calls `visit(row)`, while that returns true, for the shape's rows that fit, or for some of them if they
  /// are many. Under GrowthPlan::needs_trials, some may turn out not to.
  template <class Visit>
  void each_row(const Layout& layout, std::uint32_t shape, Visit visit) {
    const GrowthPlan::Stock& stock = plan_.stock_of(shape);
    steps_ += 2;
    if (stock.words > kMostWordsScanned) return sample_rows(layout, shape, visit);
    bool checked_room = false;
    for (std::uint32_t word = 0; word < stock.words; ++word) {
      const std::uint64_t* sets = &stock.rows[word];
      std::uint64_t rows = *sets;
      for (const Place column : plan_.columns[shape]) {
        rows &= sets[(layout.values[column] & (plan_.stride - 1)) * stock.words];
        sets += plan_.stride * stock.words;
      }
      for (; rows; rows &= rows - 1) {
        const auto row = static_cast<std::uint32_t>(word * 64 + std::countr_zero(rows));
        if (!layer_.affords(layout, stock.table->entries(row))) continue;
        if (!std::exchange(checked_room, true) && !layer_.has_room(layout, shape)) return;
        steps_ += 3;
        if (!visit(row)) return;
      }
    }
  }

  [[nodiscard]] bool can_be_met(const Layout& layout, Place joint) {
    bool found = false;
    each_crosser(layout, joint, [&](std::uint32_t shape) {
      each_row(layout, shape, [&](std::uint32_t) { return !(found = true); });
      return !found;
    });
    return found;
  }

 private:
  // A sample ends after this much effort: 1 for a word of rows or a row looked at, more for a row visited.
  static constexpr int kSampleEffort = 256;
  static constexpr int kVisitEffort = 16;

  template <class Visit>
  void sample_rows(const Layout& layout, std::uint32_t shape, Visit visit) {
    if (!layer_.has_room(layout, shape)) return;
    const GrowthPlan::Stock& stock = plan_.stock_of(shape);
    std::uint64_t missing = spent_;
    // `visit` may come back here, so these cannot be members. A row that fits them all nearly always fits.
    std::array<const std::uint64_t*, 8> sets{};
    std::size_t set_count = 0;
    const std::uint64_t* column_sets = stock.rows.data();
    for (const Place column : plan_.columns[shape]) {
      if (const std::uint16_t value = layout.values[column]; value && set_count < sets.size()) {
        sets[set_count++] = column_sets + (value & (plan_.stride - 1)) * stock.words;
        missing &= ~plan_.value_bit(value);
      }
      column_sets += plan_.stride * stock.words;
    }
    int effort = 0;
    bool wanted = true;
    auto word = static_cast<std::uint32_t>(random_.below(stock.words));
    for (std::uint32_t seen = 0; seen < stock.words && wanted && ++effort < kSampleEffort; ++seen) {
      std::uint64_t rows = stock.rows[word];
      for (std::size_t set = 0; set < set_count; ++set) rows &= sets[set][word];
      for (; rows && wanted && ++effort < kSampleEffort; rows &= rows - 1) {
        const auto row = static_cast<std::uint32_t>(word * 64 + std::countr_zero(rows));
        if ((stock.row_values[row] & missing) || !layer_.affords(layout, stock.table->entries(row))) continue;
        effort += kVisitEffort;
        wanted = visit(row);
      }
      word = word + 1 == stock.words ? 0 : word + 1;
    }
    steps_ += 4 + effort / 2;
  }

  const GrowthPlan& plan_;
  const PieceLayer& layer_;
  Random& random_;
  std::uint64_t& steps_;
  std::uint64_t spent_ = 0;
};

}  // namespace wordcover::cover
