// Lets the making of a puzzle pause at the end of a frame, with neither threads nor a stack of its own.
//
// A pause unwinds the stage that is running, and the next frame runs that stage again from its start. The
// journal holds what the costly parts returned, so they are skipped, and the stage is soon where it was.
// Invariant: until its last chance to pause, a stage changes nothing but the attempt, which is put back.
#pragma once

#include <algorithm>
#include <any>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "wordcover/internal/random.hpp"
#include "wordcover/search.hpp"

namespace wordcover::generate {

/// Unwinds a stage; it never leaves the library.
struct Paused {};

class Journal {
 public:
  /// `random` is the one that the parts draw from.
  explicit Journal(Random& random) : random_(random) {}

  void start_frame(cover::Budget budget) {
    frame_ = {std::max<std::uint64_t>(budget.steps, 1), budget.cancel};
    next_ = 0;
  }
  void end_stage() {
    parts_.clear();
    next_ = 0;
  }

  /// `spent` counts from the start of the puzzle, so no place that was passed before is a place to pause.
  void pause_if_due(std::uint64_t spent) {
    if (spent <= paused_at_) return;
    if (spent - paused_at_ < frame_.steps && !(frame_.cancel && *frame_.cancel)) return;
    paused_at_ = spent;
    throw Paused{};
  }

  /// What `work` returns or has returned, leaving `spent` and the random generator as it does.
  template <class Work>
  auto once(const Work& work, std::uint64_t& spent) {
    using Result = decltype(work());
    const std::size_t place = next_++;
    if (place == parts_.size()) {
      pause_if_due(spent);
      parts_.emplace_back();
    }
    if (!parts_[place].result.has_value()) {
      Result result = work();
      parts_.resize(place + 1);  // The parts inside it are of no more use.
      parts_[place] = {std::make_any<Result>(std::move(result)), random_, spent};
      next_ = place + 1;
    }
    const Part& part = parts_[place];
    random_ = part.random;
    spent = part.spent;
    return std::any_cast<Result>(part.result);
  }

 private:
  struct Part {
    std::any result;  ///< None if it was paused in its middle.
    Random random{0};
    std::uint64_t spent = 0;
  };

  Random& random_;
  cover::Budget frame_;
  std::uint64_t paused_at_ = 0;
  std::vector<Part> parts_;  ///< In the order in which they start.
  std::size_t next_ = 0;
};

}  // namespace wordcover::generate
