// --stats: what a search ran on and what it cost.
#pragma once

#include <chrono>

#include "frame/options.hpp"
#include "wordcover/puzzle.hpp"

namespace wordcover::cli {

/// Its clock starts when it is made.
class Stats {
 public:
  void declare(Options& options);
  /// Call when the puzzle is loaded.
  void start_search();
  /// On standard error, if --stats was given.
  void report(const Puzzle& puzzle, const cover::Result& result, unsigned threads) const;

 private:
  bool wanted_ = false;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::chrono::steady_clock::time_point loaded_;
};

[[nodiscard]] double seconds_since(std::chrono::steady_clock::time_point start);

}  // namespace wordcover::cli
