// A finder's attempts, one after the other.
#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>

#include "find/finder.hpp"

namespace wordcover::cover {

/// Helper threads run attempts ahead of time. The caller is still charged for each in turn, step by step, and
/// learns its outcome only once it has paid in full. So helpers change nothing but the time that it takes.
class Attempts {
 public:
  Attempts(const Finder& finder, std::uint64_t seed, std::vector<Decision> assumptions)
      : finder_(finder), seed_(seed), assumptions_(std::move(assumptions)) {}
  Attempts(const Attempts&) = delete;
  Attempts& operator=(const Attempts&) = delete;
  ~Attempts() { set_helpers(0); }

  void set_helpers(unsigned count);
  /// Goes on towards `until`, but may return before. At the end of an attempt it returns the proposal.
  [[nodiscard]] std::optional<std::vector<Option>> run(std::uint64_t until);
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

 private:
  /// Only the thread that has made a job `busy` touches its attempt. The rest is under the mutex.
  struct Job {
    std::uint32_t number = 0;
    std::unique_ptr<Attempt> attempt;
    std::uint64_t steps = 0;
    std::vector<Option> proposal;
    std::exception_ptr fault;
    bool busy = false;
    bool over = false;
  };

  [[nodiscard]] Job* idle_job();
  void work(std::unique_lock<std::mutex>& lock, Job& job, std::uint64_t steps);
  void help();

  const Finder& finder_;
  std::uint64_t seed_;
  std::vector<Decision> assumptions_;
  std::uint64_t steps_ = 0;
  std::uint64_t paid_ = 0;  // for the first job

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Job> jobs_;
  std::uint32_t next_number_ = 0;
  std::size_t most_jobs_ = 1;
  bool dismissed_ = false;
  unsigned helpers_wanted_ = 0;
  std::vector<std::thread> helpers_;
};

}  // namespace wordcover::cover
