#include "drivers/backup.hpp"

#include <system_error>

namespace wordcover::cover {
namespace {
constexpr std::uint64_t kStepsBeforeBackup = 2'000'000;
}

unsigned Backup::spare_threads(std::uint64_t steps) const {
  // Under a budget, whether the backup ended in time would decide the outcome.
  if (started_ || request_.threads < 2 || steps < kStepsBeforeBackup || request_.budget.steps != UINT64_MAX)
    return 0;
  return request_.threads - 1;
}

void Backup::start_if_due(std::uint64_t steps, std::optional<Cost> best) {
  if (spare_threads(steps) == 0) return;
  started_ = true;
  try {
    thread_ = std::thread([this, best] { search(best); });
  } catch (const std::system_error&) {
    // The foreground search is complete without it.
  }
}

void Backup::search(std::optional<Cost> best) {
  try {
    const Request request{.assumptions = request_.assumptions,
                          .budget = {.cancel = &cancel_},
                          .threads = request_.threads - 1,
                          .filter = request_.filter,
                          .on_progress = [this](const Progress& progress) { share_ = progress.share; }};
    bool seen = false;
    const Visitor keep_one = [&](Choice choice) {
      solution_.assign(choice.begin(), choice.end());
      return !std::exchange(seen, true);
    };
    result_ = Pool(solver_, request, task_, {.best = best}, &keep_one).run();
    proven_.store(result_.outcome == Outcome::finished, std::memory_order_release);
  } catch (...) {
    // No proof, then. The foreground search meets the same fault itself, or does not need to.
  }
}

void Backup::stop() {
  cancel_ = true;
  if (thread_.joinable()) thread_.join();
}

void Backup::account(Result& result) {
  stop();
  result.nodes += result_.nodes;
  result.steps += result_.steps;
}

}  // namespace wordcover::cover
