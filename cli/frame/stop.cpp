#include "frame/stop.hpp"

#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <ctime>

#include "frame/command.hpp"

namespace wordcover::cli {
namespace {

/// After a stop the timer ticks at this rate. Work that is abandonable at two ticks in a row is ended.
constexpr suseconds_t kTickMicroseconds = 150'000;
/// A command that heeds the flag is ended once it has computed for this long since the stop without writing.
/// It is processor time, so that a busy machine costs no command its last words.
constexpr std::int64_t kSilentMilliseconds = 250;
constexpr std::int64_t kSilentMillisecondsToWrapUp = 1000;
constexpr double kLongestTimeout = 1e8;  // What setitimer takes on every system: three years.
/// Signals that come closer together are one: `timeout` and job schedulers signal both process and group.
constexpr std::int64_t kRepeatMilliseconds = 1000;

// Signal handlers use these, so all are lock-free atomics.
std::atomic<bool> stop_raised{false};
std::atomic<bool> stopped_by_signal{false};
std::atomic<bool> command_heeds_stop{false};
std::atomic<std::int64_t> first_signal_at{0};
std::atomic<std::uint32_t> scopes_opened{1};
std::atomic<std::uint32_t> abandonable_scope{0};  // The serial number of the innermost, or 0.
std::atomic<std::uint32_t> scope_at_last_tick{0};
std::atomic<int> uninterrupted_scopes{0};
std::atomic<bool> may_take_time{false};
std::atomic<std::uint32_t> scopes_at_last_tick{0};
std::atomic<std::int64_t> silent_since{0};
std::atomic<const char*> leftover{nullptr};

std::optional<double> given_timeout;

void start_timer(time_t seconds, suseconds_t microseconds) {
  const itimerval timer{{0, kTickMicroseconds}, {seconds, microseconds}};
  setitimer(ITIMER_REAL, &timer, nullptr);
}

void write_from_handler(std::string_view text) {
  [[maybe_unused]] const ssize_t written = write(STDERR_FILENO, text.data(), text.size());
}

std::int64_t milliseconds_on(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return std::int64_t{time.tv_sec} * 1000 + time.tv_nsec / 1'000'000;
}

/// Every write opens a scope, so a command that opens none says nothing.
bool is_silent_too_long() {
  const std::int64_t now = milliseconds_on(CLOCK_PROCESS_CPUTIME_ID);
  const std::uint32_t scopes = scopes_opened;
  if (scopes_at_last_tick.exchange(scopes) != scopes) silent_since = now;
  return now - silent_since > (may_take_time ? kSilentMillisecondsToWrapUp : kSilentMilliseconds);
}

void on_tick(int /*signal*/) {
  stop_raised = true;
  std::uint32_t scope = abandonable_scope;
  if (scope == 0 && !command_heeds_stop) scope = 1;
  const bool is_stuck = scope_at_last_tick.exchange(scope) == scope && scope != 0;
  if (!(is_silent_too_long() || is_stuck) || uninterrupted_scopes > 0) return;
  if (const char* const path = leftover) unlink(path);
  write_from_handler(stopped_by_signal ? "wordcover: interrupted\n" : "wordcover: timed out\n");
  _exit(static_cast<int>(Exit::undecided));
}

void on_interrupt(int signal) {
  const int saved_errno = errno;
  const std::int64_t now = milliseconds_on(CLOCK_MONOTONIC);
  if (!stopped_by_signal.exchange(true)) {
    first_signal_at = now;
    start_timer(0, 1);
    stop_raised = true;
  } else if (now - first_signal_at > kRepeatMilliseconds) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
  errno = saved_errno;
}

void handle(int signal, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  sigaction(signal, &action, nullptr);
}

}  // namespace

void install_signal_handlers() {
  handle(SIGALRM, on_tick);
  handle(SIGINT, on_interrupt);
  handle(SIGTERM, on_interrupt);
  handle(SIGPIPE, SIG_DFL);  // A closed pipe ends quietly, also under a parent that ignores the signal.
  handle(SIGXFSZ, SIG_IGN);  // Past a file size limit, let the write fail and be cleaned up.
}

void set_timeout(double seconds) {
  given_timeout = seconds;
  if (stop_raised) return;
  if (seconds == 0) stop_raised = true;
  const auto microseconds = static_cast<std::int64_t>(std::clamp(seconds * 1e6, 1.0, kLongestTimeout * 1e6));
  start_timer(microseconds / 1'000'000, microseconds % 1'000'000);
}

std::optional<double> timeout_seconds() { return given_timeout; }

const std::atomic<bool>* stop_flag() { return &stop_raised; }

const std::atomic<bool>* heed_stop_flag() {
  command_heeds_stop = true;
  return &stop_raised;
}

void take_time_to_stop() { may_take_time = true; }

void remove_if_abandoned(const char* path) { leftover = path; }

bool stop_requested() { return stop_raised; }

bool interrupted() { return stopped_by_signal; }

std::string_view stop_reason() {
  if (!stop_raised) return "out of budget";
  return stopped_by_signal ? "interrupted" : "timed out";
}

Abandonable::Abandonable() : outer_(abandonable_scope.exchange(++scopes_opened)) {}
Abandonable::~Abandonable() { abandonable_scope = outer_; }

Uninterrupted::Uninterrupted() { ++uninterrupted_scopes; }
Uninterrupted::~Uninterrupted() { --uninterrupted_scopes; }

}  // namespace wordcover::cli
