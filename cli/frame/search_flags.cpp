#include <sched.h>

#include <algorithm>
#include <thread>

#include "frame/flags.hpp"
#include "frame/stop.hpp"

namespace wordcover::cli {

void SearchFlags::declare(Options& options) {
  options.value("--threads", "N", threads_, "Use at most this many (default: every core)").between(1, 1024);
  options.value("--seed", "N", seed_, "Choose at random; the same seed gives the same result");
}

unsigned SearchFlags::threads() const {
  if (threads_) return *threads_;
#ifdef __linux__
  // A job on a cluster is given only some of its machine's cores.
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

SearchOptions SearchFlags::options() const {
  return {.budget = {.cancel = heed_stop_flag()}, .threads = threads(), .seed = seed_};
}

}  // namespace wordcover::cli
