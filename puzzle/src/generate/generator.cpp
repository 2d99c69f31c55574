// Batches. Puzzle i is first made knowing only the puzzles up to i - kWindow, so that a window of them can
// be made at once. They are accepted in order, and one that turns out to repeat those it could not see is
// made again knowing them all. Neither step depends on the threads or on the length of the batch.
#include <condition_variable>
#include <deque>
#include <exception>
#include <map>
#include <mutex>
#include <system_error>
#include <thread>

#include "generate/making.hpp"

namespace wordcover {
namespace generate {
namespace {

bool repeats_too_many(const Solution& answer, const History& known, const History& all) {
  std::size_t words = 0, repeats = 0;
  for (const UsedWord& word : answer.words) {
    if (!word.cells.empty() && word.cells.size() < kShortestRemembered) continue;
    ++words;
    if (known.uses(word.word) == 0 && all.uses(word.word) > 0) ++repeats;
  }
  return repeats > words / 6;
}

class Batch {
 public:
  Batch(const Maker& maker, const BatchOptions& options)
      : maker_(maker), options_(options), window_(maker.first_history().is_binding ? 1 : kWindow) {
    if (options_.budget.steps == UINT64_MAX) options_.budget.steps = kUsualSteps;
    known_.assign(window_, std::make_shared<const History>(maker.first_history()));
  }
  Batch(const Batch&) = delete;
  Batch& operator=(const Batch&) = delete;

  ~Batch() {
    {
      const std::lock_guard lock(mutex_);
      abandoned_ = true;
    }
    changed_.notify_all();
    for (std::thread& worker : workers_) worker.join();
  }

  std::uint64_t run(const std::function<void(Generated)>& visit) {
    const auto threads = std::min<std::uint64_t>({options_.threads, options_.count, window_});
    try {
      while (threads > 1 && workers_.size() < threads) workers_.emplace_back([this] { work(); });
    } catch (const std::system_error&) {
      // The threads that did start do all the work, or else this one does.
    }

    History all = maker_.first_history();
    std::set<std::uint64_t> taken;
    for (std::uint64_t index = 0; index < options_.count; ++index) {
      const History& known = *known_.front();
      Made made = workers_.empty() ? Making(maker_, attempt(index, known)).finish() : await(index);
      if (made.puzzle &&
          (taken.count(made.fingerprint) > 0 || repeats_too_many(made.puzzle->answer, known, all)))
        made = Making(maker_, attempt(index, all), taken).finish();
      if (!made.puzzle) {
        if (!made.failure.empty()) maker_.warn(made.failure);
        return index;
      }
      taken.insert(made.fingerprint);
      all.record(made.puzzle->answer);
      advance(std::make_shared<const History>(all));
      made.puzzle->seed = options_.seed;
      made.puzzle->number = index + 1;
      visit(std::move(*made.puzzle));
    }
    return options_.count;
  }

 private:
  struct Finished {
    Made made;
    std::exception_ptr error;
  };

  Attempt attempt(std::uint64_t index, const History& history) const {
    return {options_.seed, index, history, Meter(options_.budget, &abandoned_)};
  }

  void work() {
    std::unique_lock lock(mutex_);
    for (;;) {
      changed_.wait(lock, [&] { return abandoned_ || started_ < accepted_ + window_; });
      if (abandoned_ || started_ == options_.count) return;
      const std::uint64_t index = started_++;
      const std::shared_ptr<const History> known = known_[index - accepted_];
      lock.unlock();
      Finished finished;
      try {
        finished.made = Making(maker_, attempt(index, *known)).finish();
      } catch (...) {
        finished.error = std::current_exception();
      }
      lock.lock();
      finished_.emplace(index, std::move(finished));
      changed_.notify_all();
    }
  }

  Made await(std::uint64_t index) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return finished_.count(index) > 0; });
    Finished finished = std::move(finished_.extract(index).mapped());
    if (finished.error) std::rethrow_exception(finished.error);
    return std::move(finished.made);
  }

  void advance(std::shared_ptr<const History> history) {
    const std::lock_guard lock(mutex_);
    known_.pop_front();
    known_.push_back(std::move(history));
    ++accepted_;
    changed_.notify_all();
  }

  const Maker& maker_;
  BatchOptions options_;
  std::uint64_t window_;  ///< Where no answer may recur, each puzzle must know all before it.
  std::vector<std::thread> workers_;
  std::atomic<bool> abandoned_ = false;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::uint64_t started_ = 0, accepted_ = 0;
  std::deque<std::shared_ptr<const History>> known_;  ///< known_[k] is for puzzle accepted_ + k.
  std::map<std::uint64_t, Finished> finished_;
};

}  // namespace
}  // namespace generate

Generator::Generator(GenerateOptions options, const std::atomic<bool>* cancel)
    : impl_(std::make_shared<const Impl>(std::move(options), cancel)) {}

std::optional<Generated> Generator::generate(std::uint64_t seed, Budget budget) const {
  std::optional<Generated> first;
  batch({.seed = seed, .budget = budget}, [&](Generated puzzle) { first = std::move(puzzle); });
  return first;
}

std::uint64_t Generator::batch(const BatchOptions& options,
                               const std::function<void(Generated)>& visit) const {
  return generate::Batch(*impl_, options).run(visit);
}

}  // namespace wordcover
