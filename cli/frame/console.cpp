#include "frame/console.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <mutex>

#include "frame/command.hpp"
#include "frame/file_guard.hpp"
#include "frame/platform/platform.hpp"
#include "wordcover/internal/printable.hpp"
#include "wordcover/text.hpp"

namespace wordcover::cli {
namespace {

constexpr std::size_t kBlockSize = 1 << 16;
constexpr std::size_t kLongestInput = 1 << 30;  // As for a file.
constexpr std::chrono::milliseconds kBarDelay{500};
constexpr std::chrono::milliseconds kBarPeriod{100};
constexpr std::size_t kBarWidth = 20;
/// Marks our own escapes until they are printed, with a byte that no decoded text holds.
constexpr std::string_view kStyleOpening = "\x1b[\xFF";

std::mutex console_mutex;  // Guards the two below.
std::string unwritten;
bool bar_is_shown = false;

std::atomic<bool> styles_are_off{false};

void hide_bar() {
  if (bar_is_shown) write_all(platform::kErrorOutput, "\r\x1b[K");
  bar_is_shown = false;
}

void write_to_output(std::string_view bytes) {
  if (write_all(platform::kOutput, bytes)) return;
  const std::string cause = std::strerror(errno);
  hide_bar();
  write_all(platform::kErrorOutput, "wordcover: error: cannot write to standard output: " + cause + '\n');
  std::_Exit(static_cast<int>(Exit::bad_input));
}

void write_unwritten() {
  write_to_output(unwritten);
  unwritten.clear();
}

}  // namespace

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const Abandonable blocked_by_reader;
    const std::optional<std::size_t> written = platform::write_some(descriptor, bytes);
    if (!written) return false;
    bytes.remove_prefix(*written);
  }
  return true;
}

void print(std::string_view text) {
  if (find_control(text) == std::string_view::npos) return print_bytes(text);
  std::string shown;
  for (std::size_t at = 0; (at = text.find(kStyleOpening)) != std::string_view::npos;) {
    shown += printable(text.substr(0, at)) + "\x1b[";
    text.remove_prefix(at + kStyleOpening.size());
  }
  print_bytes(shown + printable(text));
}

void print_bytes(std::string_view text) {
  const std::lock_guard lock(console_mutex);
  if (output_is_terminal()) hide_bar();
  if (output_is_terminal() || unwritten.size() + text.size() >= kBlockSize) {
    write_unwritten();
    write_to_output(text);
  } else {
    unwritten += text;
  }
}

void flush_output() {
  const std::lock_guard lock(console_mutex);
  write_unwritten();
}

bool output_is_terminal() {
  static const bool is_terminal = platform::is_terminal(platform::kOutput);
  return is_terminal;
}

void print_aside(std::string_view text) {
  const std::lock_guard lock(console_mutex);
  write_unwritten();  // Keeps the order where both streams go to one file.
  hide_bar();
  write_all(platform::kErrorOutput, printable(text));
}

void note(std::string_view message) { print_aside("wordcover: " + std::string(message) + '\n'); }

void report(const Diagnostic& diagnostic, std::string_view severity) {
  std::string text = to_string(diagnostic, severity);
  if (!text.ends_with('\n')) text += '\n';
  print_aside(text.starts_with(std::string(severity) + ':') ? "wordcover: " + text : text);
}

void warn(const Diagnostic& diagnostic) { report(diagnostic, "warning"); }

std::string read_input(const std::string& path) {
  const Abandonable blocked_by_writer;
  if (path != "-") return read_file(path);
  static std::atomic<bool> is_used_up{false};
  if (is_used_up.exchange(true)) throw UsageError("only one file can be standard input");
  will_read(path);
  std::string bytes;
  while (const std::optional<std::string> block = platform::read_some_input()) {
    if (block->empty()) return bytes;
    if (bytes.size() + block->size() > kLongestInput)
      throw Error("cannot read standard input: it is larger than the limit of 1 GiB");
    bytes += *block;
  }
  throw Error("cannot read standard input: " + std::string(std::strerror(errno)));
}

std::string input_name(const std::string& path) { return path == "-" ? "<stdin>" : path; }

void write_output(const std::string& path, std::string_view bytes) {
  if (path == "-") return output_is_terminal() ? print(bytes) : print_bytes(bytes);
  check_unread(path);
  const Uninterrupted leaves_no_temporary_file;
  write_file(path, bytes);
}

std::string styled(std::string_view text, Style style) {
  static constexpr std::array kCodes = {"", "1", "2", "7", "31", "32", "33", "34", "35", "36"};
  static const bool in_colour = [] {
    const char* const refusal = std::getenv("NO_COLOR");
    return platform::takes_escapes(platform::kOutput) && (refusal == nullptr || *refusal == '\0');
  }();
  if (!in_colour || styles_are_off || style == Style::plain) return std::string(text);
  const std::string opening(kStyleOpening);
  return opening + kCodes[static_cast<int>(style)] + 'm' + std::string(text) + opening + "0m";
}

void turn_off_styles() { styles_are_off = true; }

ProgressBar::ProgressBar(double share_before)
    : share_before_(share_before),
      start_(std::chrono::steady_clock::now()),
      next_draw_(platform::takes_escapes(platform::kErrorOutput)
                     ? start_ + kBarDelay
                     : std::chrono::steady_clock::time_point::max()) {}

ProgressBar::~ProgressBar() {
  const std::lock_guard lock(console_mutex);
  hide_bar();
}

void ProgressBar::update(double share, std::string_view label) {
  const std::lock_guard lock(console_mutex);
  const auto now = std::chrono::steady_clock::now();
  if (now < next_draw_) return;
  next_draw_ = now + kBarPeriod;

  share = std::clamp(share, 0.0, 1.0);
  const auto tenths = static_cast<std::size_t>(share * 1000);
  const std::size_t filled = tenths * kBarWidth / 1000;
  std::string line = '[' + std::string(filled, '#') + std::string(kBarWidth - filled, '-') + "] " +
                     std::to_string(tenths / 10) + '.' + std::to_string(tenths % 10) + "%  " +
                     printable(label);
  if (share > share_before_) {
    const double spent = std::chrono::duration<double>(now - start_).count();
    line +=
        ", about " + duration_text(std::max(1.0, spent * (1 - share) / (share - share_before_))) + " left";
  }
  const std::size_t columns = platform::terminal_columns(platform::kErrorOutput).value_or(80);
  line.resize(std::min(line.size(), columns - 1));  // A line that wraps could not be erased.
  write_all(platform::kErrorOutput, '\r' + line + "\x1b[K");
  bar_is_shown = true;
}

std::string shell_word(const std::string& text) { return platform::shell_word(text); }

std::string duration_text(double seconds) {
  struct Unit {
    double from, size;
    const char* name;
  };
  constexpr double kDay = 86400;
  static constexpr std::array<Unit, 6> kUnits = {{{730 * kDay, 365.25 * kDay, "years"},
                                                  {2 * kDay, kDay, "days"},
                                                  {7200, 3600, "h"},
                                                  {120, 60, "min"},
                                                  {1, 1, "s"},
                                                  {0, 1e-3, "ms"}}};
  const Unit& unit =
      *std::find_if(kUnits.begin(), kUnits.end() - 1, [&](const Unit& u) { return seconds >= u.from; });
  const double amount = seconds / unit.size;
  std::array<char, 48> text{};
  std::snprintf(text.data(), text.size(),
                amount < 10    ? "%.1f %s"
                : amount < 1e6 ? "%.0f %s"
                               : "%.0e %s",
                amount, unit.name);
  return text.data();
}

}  // namespace wordcover::cli
