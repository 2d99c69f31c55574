#include "frame/stop.hpp"

#include <algorithm>
#include <chrono>
#include <limits>
#include <thread>

#include "frame/command.hpp"
#include "frame/platform/platform.hpp"

namespace wordcover::cli {
namespace {

/// After a stop the timer ticks at this rate. Work that is abandonable at two ticks in a row is ended.
constexpr std::chrono::milliseconds kTickPeriod{150};
/// A command that heeds the flag is ended once it has computed for this long since the stop without writing.
/// It is processor time, so that a busy machine costs no command its last words.
constexpr std::int64_t kSilentMilliseconds = 250;
constexpr std::int64_t kSilentMillisecondsToWrapUp = 1000;
constexpr double kLongestTimeout = 1e8;  // What every system's timer takes: three years.
/// Signals that come closer together are one: `timeout` and job schedulers signal both process and group.
constexpr std::int64_t kRepeatMilliseconds = 1000;
/// In place of the count of uninterrupted scopes, once a stop is ending the process.
constexpr int kEnding = std::numeric_limits<int>::min();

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

std::int64_t in_milliseconds(std::chrono::nanoseconds time) {
  return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
}

/// Every write opens a scope, so a command that opens none says nothing.
bool is_silent_too_long() {
  const std::int64_t now = in_milliseconds(platform::processor_time());
  const std::uint32_t scopes = scopes_opened;
  if (scopes_at_last_tick.exchange(scopes) != scopes) silent_since = now;
  return now - silent_since > (may_take_time ? kSilentMillisecondsToWrapUp : kSilentMilliseconds);
}

void on_tick() {
  stop_raised = true;
  std::uint32_t scope = abandonable_scope;
  if (scope == 0 && !command_heeds_stop) scope = 1;
  const bool is_stuck = scope_at_last_tick.exchange(scope) == scope && scope != 0;
  if (!is_silent_too_long() && !is_stuck) return;
  if (int none = 0; !uninterrupted_scopes.compare_exchange_strong(none, kEnding)) return;
  platform::abandon(leftover, stopped_by_signal ? "wordcover: interrupted\n" : "wordcover: timed out\n",
                    static_cast<int>(Exit::undecided));
}

/// False for a second interrupt, which does not wait.
bool on_interrupt() {
  const std::int64_t now = in_milliseconds(std::chrono::steady_clock::now().time_since_epoch());
  if (stopped_by_signal.exchange(true)) return now - first_signal_at <= kRepeatMilliseconds;
  first_signal_at = now;
  platform::start_ticks(std::chrono::microseconds(1), kTickPeriod);
  stop_raised = true;
  return true;
}

}  // namespace

void install_signal_handlers() { platform::handle_stops({on_tick, on_interrupt}); }

void set_timeout(double seconds) {
  given_timeout = seconds;
  if (stop_raised) return;
  if (seconds == 0) stop_raised = true;
  const auto microseconds = static_cast<std::int64_t>(std::clamp(seconds * 1e6, 1.0, kLongestTimeout * 1e6));
  platform::start_ticks(std::chrono::microseconds(microseconds), kTickPeriod);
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

Uninterrupted::Uninterrupted() {
  // Another thread is ending the process, so no write may begin.
  while (++uninterrupted_scopes < 0) std::this_thread::sleep_for(std::chrono::hours(1));
}

Uninterrupted::~Uninterrupted() { --uninterrupted_scopes; }

}  // namespace wordcover::cli
