#include "drivers/pool.hpp"

#include <algorithm>
#include <system_error>

#include "decisions.hpp"

namespace wordcover::cover {
namespace {
constexpr unsigned kMostThreads = 1024;
/// Bounds a worker's memory, and the delay of a stop that has to visit what it holds.
constexpr std::size_t kMostHeldOptions = 1 << 16;
}  // namespace

Pool::Pool(const Solver& solver, const Request& request, Task task, Work work, const Visitor* visit)
    : solver_(solver),
      request_(request),
      task_(task),
      visit_(visit),
      priced_(solver.matrix().has_costs()),
      workers_(std::clamp(request.threads, 1U, kMostThreads)),
      work_(std::move(work)) {
  check_decisions(solver.matrix(), request.assumptions);
  for (const Subtree& subtree : work_.pending) check_decisions(solver.matrix(), subtree.decisions);
  if (request.assumptions.empty()) return;
  for (Subtree& subtree : std::exchange(work_.pending, {}))
    if (auto decisions = both(request.assumptions, subtree.decisions))
      work_.pending.push_back({std::move(*decisions), subtree.share});
}

Result Pool::run() {
  work(workers_.front());
  for (std::thread& thread : threads_) thread.join();
  if (error_) std::rethrow_exception(error_);
  Result result{.found = work_.found, .best = work_.best, .steps = steps_};
  result.outcome = refused_                               ? Outcome::stopped
                   : cut_short_ || !work_.pending.empty() ? Outcome::undecided
                                                          : Outcome::finished;
  result.best_proven = result.outcome == Outcome::finished && result.best && task_ != Task::visit;
  if (request_.resumable && result.outcome == Outcome::undecided) result.pending = std::move(work_.pending);
  for (const Worker& worker : workers_) result.nodes += worker.walker ? worker.walker->nodes : 0;
  return result;
}

void Pool::work(Worker& worker) {
  try {
    while (take_subtree(worker))
      for (bool goes_on = true; goes_on;) {
        const Event event = walk_slice(worker);
        visit_held(worker);
        goes_on = check_in(worker, event == Event::finished);
        if (&worker == &workers_.front()) lead();
      }
  } catch (...) {
    const std::lock_guard lock(mutex_);
    if (!error_) error_ = std::current_exception();
    stopping_ = true;
    changed_.notify_all();
  }
}

bool Pool::take_subtree(Worker& worker) {
  if (!worker.walker) worker.walker = make_walker(solver_, {Goal::all, request_.seed});
  std::unique_lock lock(mutex_);
  ++waiting_;
  changed_.wait(lock, [this] { return stopping_ || busy_ == 0 || !work_.pending.empty(); });
  --waiting_;
  if (stopping_ || work_.pending.empty()) return false;
  // The last is the deepest, so a search that is resumed again and again keeps a short list.
  const Subtree subtree = std::move(work_.pending.back());
  work_.pending.pop_back();
  ++busy_;
  worker.share = worker.left = subtree.share;
  if (work_.best) worker.walker->cost_limit = *work_.best - (task_ == Task::improve);
  lock.unlock();
  worker.walker->reset(subtree.decisions);
  return true;
}

Event Pool::walk_slice(Worker& worker) {
  Walker& walker = *worker.walker;
  if (is_cancelled(request_.budget)) return Event::paused;
  const std::uint64_t budget_left =
      request_.budget.steps - std::min<std::uint64_t>(request_.budget.steps, steps_);
  const std::uint64_t until = walker.steps + std::min(kSliceSteps, budget_left);
  if (task_ == Task::count && !priced_ && !request_.filter) return walker.run(until, &worker.found);
  while (true) {
    const Event event = walker.run(until, nullptr);
    if (event != Event::solution) return event;
    const bool counts = !request_.filter || request_.filter(walker.solution);
    // A filter or a visitor may take far longer over a solution than the steps that found it.
    if ((counts && !accept(worker)) || is_cancelled(request_.budget)) return Event::paused;
  }
}

// False if the slice should end here.
bool Pool::accept(Worker& worker) {
  Walker& walker = *worker.walker;
  if (task_ != Task::visit) {
    if (priced_ && walker.cost < worker.found_cost) {
      worker.found = 0;
      worker.found_cost = walker.cost;
      walker.cost_limit = walker.cost - (task_ == Task::improve);
    }
    ++worker.found;
    return true;
  }
  if (&worker != &workers_.front() || threads_started_) {
    worker.held.insert(worker.held.end(), walker.solution.begin(), walker.solution.end());
    worker.held_ends.push_back(worker.held.size());
    return worker.held.size() < kMostHeldOptions;
  }
  ++worker.found;
  if (!(*visit_)(walker.solution)) refused_ = true;
  return !refused_;
}

void Pool::visit_held(Worker& worker) {
  if (worker.held_ends.empty()) return;
  const std::lock_guard lock(visiting_);
  std::size_t begin = 0;
  for (const std::size_t end : worker.held_ends) {
    if (refused_) break;
    // A search that will be resumed must hand over all that it has passed.
    if (!request_.resumable && is_cancelled(request_.budget)) {
      const std::lock_guard state(mutex_);
      cut_short_ = true;
      break;
    }
    ++worker.found;
    try {
      if (!(*visit_)(Choice(worker.held).subspan(begin, end - begin))) refused_ = true;
    } catch (...) {
      refused_ = true;
      throw;
    }
    begin = end;
  }
  worker.held.clear();
  worker.held_ends.clear();
}

void Pool::give(Worker& worker, Subtree subtree) {
  subtree.share *= worker.share;
  work_.pending.push_back(std::move(subtree));
}

// Hands in a slice's results. False once the worker is done with its subtree.
bool Pool::check_in(Worker& worker, bool finished) {
  Walker& walker = *worker.walker;
  steps_ += walker.steps - std::exchange(worker.steps_told, walker.steps);
  const double left = request_.on_progress && !finished ? worker.share * walker.share_left() : 0;
  const std::lock_guard lock(mutex_);
  worker.left = left;
  if (priced_ && task_ != Task::visit) {
    if (worker.found > 0 && (!work_.best || worker.found_cost < *work_.best))
      work_.best = worker.found_cost, work_.found = 0;
    if (work_.best != worker.found_cost) worker.found = 0;
    if (work_.best) walker.cost_limit = *work_.best - (task_ == Task::improve);
  }
  add_solutions(work_.found, std::exchange(worker.found, 0));
  stopping_ |= refused_ || steps_ >= request_.budget.steps || is_cancelled(request_.budget);
  if (!finished && !stopping_) {
    if (waiting_ <= work_.pending.size()) return true;
    if (std::optional<Subtree> subtree = walker.split()) {
      give(worker, std::move(*subtree));
      changed_.notify_one();
    }
    return true;
  }
  if (!finished && request_.resumable)
    for (Subtree& subtree : walker.remaining()) give(worker, std::move(subtree));
  cut_short_ |= !finished && !request_.resumable;
  worker.left = 0;
  if (--busy_ == 0 || stopping_) changed_.notify_all();
  return false;
}

// The calling thread's own duties: starting the others and reporting progress.
void Pool::lead() {
  if (!threads_started_ && workers_.size() > 1 && steps_ >= kStepsBeforeThreads) {
    threads_started_ = true;
    try {
      for (std::size_t at = 1; at < workers_.size(); ++at)
        threads_.emplace_back([this, at] { work(workers_[at]); });
    } catch (const std::system_error&) {
      // The threads that did start do all the work.
    }
  }
  if (!request_.on_progress || steps_ < next_report_) return;
  next_report_ = steps_ + kStepsBetweenReports;
  std::unique_lock lock(mutex_);
  if (stopping_) return;
  Progress progress{1, work_.found};
  for (const Subtree& subtree : work_.pending) progress.share -= subtree.share;
  for (const Worker& worker : workers_) progress.share -= worker.left;
  lock.unlock();
  progress.share = std::clamp(progress.share, 0.0, 1.0);
  request_.on_progress(progress);
}

}  // namespace wordcover::cover
