// Counts the steps that one puzzle has cost.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>

#include "wordcover/search.hpp"

namespace wordcover::generate {

/// Unwinds the making of one puzzle; it never leaves the library.
struct OutOfBudget {};

/// Each search has a fixed cap of its own and the meter ends everything at once, so a budget decides
/// whether a puzzle is made, never which.
class Meter {
 public:
  explicit Meter(cover::Budget budget, const std::atomic<bool>* abandoned = nullptr)
      : left_(budget), abandoned_(abandoned) {}

  [[nodiscard]] cover::Budget slice(std::uint64_t cap) const {
    return {std::min(cap, left_.steps), left_.cancel};
  }
  [[nodiscard]] const std::atomic<bool>* cancel() const { return left_.cancel; }
  [[nodiscard]] bool cancelled() const {
    return (left_.cancel && *left_.cancel) || (abandoned_ && *abandoned_);
  }
  /// The same whatever the budget.
  [[nodiscard]] std::uint64_t spent() const { return spent_; }
  void charge(std::uint64_t steps) {
    if (steps >= left_.steps || cancelled()) throw OutOfBudget{};
    left_.steps -= steps;
    spent_ += steps;
  }

 private:
  cover::Budget left_;
  std::uint64_t spent_ = 0;
  const std::atomic<bool>* abandoned_;
};

}  // namespace wordcover::generate
