#include "find/attempts.hpp"

#include <algorithm>
#include <system_error>

#include "walker.hpp"

namespace wordcover::cover {

void Attempts::set_helpers(unsigned count) {
  if (std::exchange(helpers_wanted_, count) == count) return;
  {
    const std::lock_guard lock(mutex_);
    dismissed_ = true;
  }
  changed_.notify_all();
  for (std::thread& helper : helpers_) helper.join();
  helpers_.clear();
  dismissed_ = false;
  most_jobs_ = 1 + 2 * std::size_t{count};
  try {
    while (helpers_.size() < count) helpers_.emplace_back([this] { help(); });
  } catch (const std::system_error&) {
    // The caller does whatever no helper does.
  }
}

// The earliest that nobody is working on.
Attempts::Job* Attempts::idle_job() {
  for (Job& job : jobs_)
    if (!job.busy && !job.over) return &job;
  if (jobs_.size() >= most_jobs_) return nullptr;
  return &jobs_.emplace_back(Job{next_number_++});
}

void Attempts::work(std::unique_lock<std::mutex>& lock, Job& job, std::uint64_t steps) {
  job.busy = true;
  lock.unlock();
  bool over = true;
  std::exception_ptr fault;
  std::vector<Option> proposal;
  std::uint64_t done = 0;
  try {
    if (!job.attempt) job.attempt = finder_.attempt(job.number, seed_, assumptions_);
    over = job.attempt->run(job.attempt->steps + steps);
    done = job.attempt->steps;
    proposal = std::move(job.attempt->proposal);
  } catch (...) {
    fault = std::current_exception();
  }
  if (over) job.attempt.reset();
  lock.lock();
  job.busy = false;
  job.over = over;
  job.steps = std::max(job.steps, done);
  job.proposal = std::move(proposal);
  job.fault = fault;
  changed_.notify_all();
}

void Attempts::help() {
  std::unique_lock lock(mutex_);
  Job* job = nullptr;
  while (!dismissed_) {
    // Staying with a job keeps its memory in this processor's cache.
    if (!job) job = idle_job();
    if (!job) {
      changed_.wait(lock);
      continue;
    }
    work(lock, *job, kSliceSteps);
    if (job->over) job = nullptr;
  }
}

std::optional<std::vector<Option>> Attempts::run(std::uint64_t until) {
  if (steps_ >= until) return std::nullopt;
  std::unique_lock lock(mutex_);
  // An attempt that has done just what was paid for may be about to end, and must then do so at this step.
  const auto is_ahead = [&] {
    return !jobs_.empty() && (jobs_.front().over || jobs_.front().steps > paid_ + 1);
  };
  while (!is_ahead()) {
    if (Job* job = idle_job()) {
      work(lock, *job, std::min(until - steps_ + 1, kSliceSteps));
    } else {
      changed_.wait(lock);
    }
  }
  Job& first = jobs_.front();
  const std::uint64_t price = first.steps - (first.over ? 0 : 1);
  const std::uint64_t payment = std::min(until - steps_, price - paid_);
  steps_ += payment;
  paid_ += payment;
  if (!first.over || paid_ < price) return std::nullopt;
  if (first.fault) std::rethrow_exception(first.fault);
  std::vector<Option> proposal = std::move(first.proposal);
  jobs_.pop_front();
  paid_ = 0;
  changed_.notify_all();
  return proposal;
}

}  // namespace wordcover::cover
