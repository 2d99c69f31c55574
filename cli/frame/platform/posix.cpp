#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/ioctl.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <fstream>

#include "frame/platform/platform.hpp"

namespace wordcover::cli::platform {
namespace {

constexpr std::size_t kLongestRead = 1 << 16;
constexpr std::size_t kLongestWrite = 1 << 18;

StopHandlers stop_handlers;

void on_alarm(int /*signal*/) { stop_handlers.on_tick(); }

void on_request_to_end(int signal) {
  const int saved_errno = errno;
  if (!stop_handlers.on_interrupt()) {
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

timeval to_timeval(std::chrono::microseconds time) {
  return {static_cast<time_t>(time.count() / 1'000'000), static_cast<suseconds_t>(time.count() % 1'000'000)};
}

/// Waits on a descriptor that was inherited in non-blocking mode. False for a real failure.
bool may_retry(int descriptor, short event) {
  pollfd wanted{descriptor, event, 0};
  if (errno == EAGAIN) poll(&wanted, 1, -1);
  return errno == EAGAIN || errno == EINTR;
}

}  // namespace

std::vector<std::string> start(int argc, char** argv) {
  handle(SIGPIPE, SIG_DFL);  // A closed pipe ends quietly, also under a parent that ignores the signal.
  handle(SIGXFSZ, SIG_IGN);  // Past a file size limit, let the write fail and be cleaned up.
  return {argv + 1, argv + argc};
}

std::chrono::microseconds processor_time() {
  timespec time{};
  clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_nsec / 1000);
}

// Not from getrusage, whose figure starts at that of the parent process.
std::optional<std::uint64_t> peak_memory_bytes() {
  std::ifstream status("/proc/self/status");
  std::uint64_t kibibytes = 0;
  for (std::string word; status >> word;)
    if (word == "VmHWM:" && status >> kibibytes) return kibibytes * 1024;
  return std::nullopt;
}

std::string shell_word(const std::string& text) {
  if (text.find_first_of(" \t\n!\"#$&'()*;<>?[\\]`{|}~") == std::string::npos) return text;
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? "'\\''" : std::string(1, c);
  return word + '\'';
}

void handle_stops(StopHandlers handlers) {
  stop_handlers = handlers;
  handle(SIGALRM, on_alarm);
  handle(SIGINT, on_request_to_end);
  handle(SIGTERM, on_request_to_end);
}

void start_ticks(std::chrono::microseconds delay, std::chrono::microseconds period) {
  const itimerval timer{to_timeval(period), to_timeval(delay)};
  setitimer(ITIMER_REAL, &timer, nullptr);
}

void abandon(const char* leftover, std::string_view last_words, int status) {
  if (leftover != nullptr) unlink(leftover);
  [[maybe_unused]] const ssize_t written = write(kErrorOutput, last_words.data(), last_words.size());
  _exit(status);
}

bool is_terminal(int descriptor) { return isatty(descriptor) == 1; }

bool takes_escapes(int descriptor) {
  const char* const terminal = std::getenv("TERM");
  return is_terminal(descriptor) && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

std::optional<std::size_t> terminal_columns(int descriptor) {
  winsize size{};
  if (ioctl(descriptor, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return size.ws_col;
}

std::optional<std::size_t> write_some(int descriptor, std::string_view bytes) {
  const ssize_t written = write(descriptor, bytes.data(), std::min(bytes.size(), kLongestWrite));
  if (written >= 0) return written;
  if (may_retry(descriptor, POLLOUT)) return 0;
  return std::nullopt;
}

std::optional<std::string> read_some_input() {
  std::string block(kLongestRead, '\0');
  ssize_t size = 0;
  while ((size = read(STDIN_FILENO, block.data(), block.size())) < 0)
    if (!may_retry(STDIN_FILENO, POLLIN)) return std::nullopt;
  block.resize(size);
  return block;
}

std::filesystem::path input_path() { return "/dev/stdin"; }

bool is_special(const std::filesystem::path& path) {
  std::error_code unknown;
  const std::filesystem::file_status status = std::filesystem::status(path, unknown);
  return exists(status) && !is_regular_file(status);
}

bool is_writable(const std::filesystem::path& path) { return access(path.c_str(), W_OK) == 0; }

int open_special(const std::filesystem::path& path) { return open(path.c_str(), O_WRONLY); }

int open_as_only_writer(const std::filesystem::path& path, std::filesystem::perms if_new) {
  const int descriptor = open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT, static_cast<mode_t>(if_new));
  // Some cluster file systems have no locks; only a lock that is held means anything.
  if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return descriptor;
  close(descriptor);
  errno = EWOULDBLOCK;
  return -1;
}

bool truncate(int descriptor, std::uint64_t size) {
  return ftruncate(descriptor, static_cast<off_t>(size)) == 0;
}

bool reach_disk(int descriptor) { return fsync(descriptor) == 0; }

void close(int descriptor) { ::close(descriptor); }

}  // namespace wordcover::cli::platform
