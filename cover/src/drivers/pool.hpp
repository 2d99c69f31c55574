// An exhaustive search shared between threads: an idle one is given the branch nearest a busy one's root.
#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "walker.hpp"
#include "wordcover/cover.hpp"

namespace wordcover::cover {

/// A search this long repays starting threads.
inline constexpr std::uint64_t kStepsBeforeThreads = 300'000;
inline constexpr std::uint64_t kStepsBetweenReports = 500'000;

class Pool {
 public:
  enum class Task : std::uint8_t {
    count,    ///< Count the least solutions.
    visit,    ///< Visit those that cost at most `work.best`.
    improve,  ///< Find the least cost, if it is below `work.best`.
  };

  Pool(const Solver& solver, const Request& request, Task task, Work work, const Visitor* visit = nullptr);

  /// Works on the calling thread too. Rethrows what any thread threw.
  [[nodiscard]] Result run();

 private:
  struct Worker {
    std::unique_ptr<Walker> walker;
    double share = 0;  // of its subtree
    double left = 0;   // what it last said was left of that
    std::uint64_t steps_told = 0;
    std::uint64_t found = 0;
    Cost found_cost = kNoCostLimit;
    std::vector<Option> held;  // solutions wait here, so that threads rarely meet at the visitor
    std::vector<std::size_t> held_ends;
  };

  void work(Worker& worker);
  [[nodiscard]] bool take_subtree(Worker& worker);
  [[nodiscard]] Event walk_slice(Worker& worker);
  [[nodiscard]] bool accept(Worker& worker);
  void visit_held(Worker& worker);
  [[nodiscard]] bool check_in(Worker& worker, bool finished);
  void lead();
  void give(Worker& worker, Subtree subtree);

  const Solver& solver_;
  const Request& request_;
  Task task_;
  const Visitor* visit_;
  bool priced_;
  std::vector<Worker> workers_;
  std::vector<std::thread> threads_;
  bool threads_started_ = false;
  std::uint64_t next_report_ = kStepsBetweenReports;

  std::mutex visiting_;
  std::atomic<bool> refused_ = false;  // the visitor wants no more
  std::atomic<std::uint64_t> steps_ = 0;

  std::mutex mutex_;  // guards the rest
  std::condition_variable changed_;
  Work work_;
  std::size_t busy_ = 0;
  std::size_t waiting_ = 0;
  bool stopping_ = false;
  bool cut_short_ = false;
  std::exception_ptr error_;
};

}  // namespace wordcover::cover
