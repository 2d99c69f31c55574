// Ending early: --timeout, Ctrl-C and SIGTERM all raise one flag.
//
// A command that ignores the flag is ended a moment later with status 3, so none can hang on. One that has
// something to report when it is cut short calls `heed_stop_flag` and watches the flag itself. It
// is ended too if it then computes on for long, so the timeout holds in a phase that never looks at the flag.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string_view>

namespace wordcover::cli {

void install_signal_handlers();

/// Raises the flag this long from now, in place of any earlier timeout.
void set_timeout(double seconds);
/// What --timeout said, if anything.
[[nodiscard]] std::optional<double> timeout_seconds();

/// For Budget::cancel and the like.
[[nodiscard]] const std::atomic<bool>* stop_flag();
/// The same flag, with the promise to end soon after it is raised.
const std::atomic<bool>* heed_stop_flag();
/// From now on a command that heeds the flag may compute for longer after it: for a checkpoint or a report.
void take_time_to_stop();
/// A file to delete if a stop ends the process, or null. The text must stay as it is until the next call.
void remove_if_abandoned(const char* path);
[[nodiscard]] bool stop_requested();
/// True if a signal raised the flag, not the timeout.
[[nodiscard]] bool interrupted();
/// "timed out" or "interrupted"; if the flag is not raised, "out of budget".
[[nodiscard]] std::string_view stop_reason();

/// While one lives, a stop ends the process even if the command heeds the flag: for work that may block and
/// has nothing to save.
class Abandonable {
 public:
  Abandonable();
  Abandonable(const Abandonable&) = delete;
  Abandonable& operator=(const Abandonable&) = delete;
  ~Abandonable();

 private:
  std::uint32_t outer_;
};

/// While one lives, no stop ends the process: for writing a file.
class Uninterrupted {
 public:
  Uninterrupted();
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted();
};

}  // namespace wordcover::cli
