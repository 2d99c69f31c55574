// A puzzle's solutions, found only when asked for: in a loop, or a little each frame.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>

#include "wordcover/puzzle.hpp"

namespace wordcover {

/// A budget that fits in a frame with room to spare.
inline constexpr std::uint64_t kFrameSteps = 40'000;

/// Yields each solution once; with an objective, the best ones only. How the budgets are cut never changes
/// the solutions or their order. Use it from one thread at a time; it starts none.
class Solutions {
 public:
  explicit Solutions(Puzzle puzzle, std::optional<std::uint64_t> seed = std::nullopt);

  /// Searches until the next solution, the end, or the end of the budget. The next call goes on.
  [[nodiscard]] Event step(Budget budget = {kFrameSteps});
  /// The solution of the last Event::solution. Before the first, the best seen so far under an objective,
  /// which is not proven the best; null if there is none.
  [[nodiscard]] const Solution* current() const { return current_ ? &*current_ : nullptr; }

  /// For a range-based loop, which searches without a budget.
  class Iterator {
   public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Solution;
    using difference_type = std::ptrdiff_t;
    using pointer = const Solution*;
    using reference = const Solution&;

    Iterator() = default;
    explicit Iterator(Solutions& source) : source_(&source) { ++*this; }
    reference operator*() const { return *source_->current(); }
    pointer operator->() const { return source_->current(); }
    Iterator& operator++() {
      if (source_->step({}) != Event::solution) source_ = nullptr;
      return *this;
    }
    void operator++(int) { ++*this; }
    friend bool operator==(Iterator, Iterator) = default;

   private:
    Solutions* source_ = nullptr;
  };
  [[nodiscard]] Iterator begin() { return Iterator(*this); }
  [[nodiscard]] static Iterator end() { return {}; }

 private:
  Puzzle puzzle_;
  cover::Strategy strategy_;
  cover::Search search_;
  bool improving_;
  bool finished_ = false;
  cover::Cost best_ = 0;
  std::optional<Solution> current_;
};

}  // namespace wordcover
