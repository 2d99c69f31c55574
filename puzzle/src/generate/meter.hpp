// Counts the steps that one puzzle has cost.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>

#include "generate/journal.hpp"
#include "wordcover/search.hpp"

namespace wordcover::generate {

/// Unwinds the making of one puzzle; it never leaves the library.
struct OutOfBudget {};

/// Each search has a fixed cap of its own and the meter ends everything at once, so a budget decides
/// whether a puzzle is made, never which.
class Meter {
 public:
  explicit Meter(cover::Budget budget, const std::atomic<bool>* abandoned = nullptr)
      : budget_(budget), abandoned_(abandoned) {}

  [[nodiscard]] cover::Budget slice(std::uint64_t cap) const {
    return {std::min(cap, left()), budget_.cancel};
  }
  [[nodiscard]] const std::atomic<bool>* cancel() const { return budget_.cancel; }
  [[nodiscard]] bool cancelled() const {
    return (budget_.cancel && *budget_.cancel) || (abandoned_ && *abandoned_);
  }
  /// The same whatever the budget.
  [[nodiscard]] std::uint64_t spent() const { return spent_; }
  void charge(std::uint64_t steps) {
    check(steps);
    spent_ += steps;
  }

  /// From now on, the work pauses where the journal says.
  void spread_over_frames(Journal& journal) { journal_ = &journal; }
  /// Does a costly part of a stage, which a pause does not undo. `work` may draw on the attempt's random
  /// generator, charge this meter and hold parts of its own. It returns all else that it has to give.
  template <class Work>
  auto once(const Work& work) {
    return journal_ ? journal_->once(work, spent_) : work();
  }
  /// A place to pause or give up in the middle of work that has taken so many steps, to be charged later.
  void breathe(std::uint64_t steps = 0) {
    check(steps);
    if (journal_) journal_->pause_if_due(spent_ + steps);
  }

 private:
  [[nodiscard]] std::uint64_t left() const { return budget_.steps - spent_; }
  void check(std::uint64_t steps) const {
    if (steps >= left() || cancelled()) throw OutOfBudget{};
  }

  cover::Budget budget_;
  std::uint64_t spent_ = 0;
  const std::atomic<bool>* abandoned_;
  Journal* journal_ = nullptr;
};

}  // namespace wordcover::generate
