// Spare threads behind a search whose answers must not depend on the number of threads.
#pragma once

#include <atomic>
#include <optional>
#include <thread>

#include "drivers/pool.hpp"

namespace wordcover::cover {

/// Searches the whole tree in the background. It reports only what the foreground search would have come
/// to anyway: that there is at most one solution, or what the least cost is.
class Backup {
 public:
  Backup(const Solver& solver, const Request& request, Pool::Task task)
      : solver_(solver), request_(request), task_(task) {}
  Backup(const Backup&) = delete;
  Backup& operator=(const Backup&) = delete;
  ~Backup() { stop(); }

  /// Starts once `steps` shows the foreground search to be long. `best` is the work's.
  void start_if_due(std::uint64_t steps, std::optional<Cost> best);
  /// The threads that a scout may have instead: none once this has them, or if it never could.
  [[nodiscard]] unsigned spare_threads(std::uint64_t steps) const;
  /// Set once the whole tree was searched.
  [[nodiscard]] const Result* proof() const {
    return proven_.load(std::memory_order_acquire) ? &result_ : nullptr;
  }
  /// With a proof that found one solution.
  [[nodiscard]] Choice solution() const { return solution_; }
  [[nodiscard]] double share() const { return share_; }
  /// Stops, and adds the work done to `result`.
  void account(Result& result);

 private:
  void search(std::optional<Cost> best);
  void stop();

  const Solver& solver_;
  const Request& request_;
  Pool::Task task_;
  bool started_ = false;
  std::thread thread_;
  std::atomic<bool> cancel_ = false;
  std::atomic<bool> proven_ = false;
  std::atomic<double> share_ = 0;
  Result result_;
  std::vector<Option> solution_;
};

}  // namespace wordcover::cover
