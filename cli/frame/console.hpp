// Standard input, output and error. Commands use these instead of stdio, so that a full disk is an error,
// a stop is never held up by a pipe, and messages do not garble the progress bar. All are thread-safe.
// A control character in the text is shown as its picture; only `styled` gets an escape through.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "wordcover/error.hpp"
#include "wordcover/internal/phrases.hpp"

namespace wordcover::cli {

/// False, with errno set, if it fails. A stop may end the process while this is blocked.
bool write_all(int descriptor, std::string_view bytes);

/// To standard output; buffered, except on a terminal. If that cannot be written, the process ends.
void print(std::string_view text);
/// The same, byte for byte: for what is not text, or is known to be clean.
void print_bytes(std::string_view text);
void flush_output();
[[nodiscard]] bool output_is_terminal();

/// "wordcover: message" on standard error.
void note(std::string_view message);
/// The text alone, on standard error.
void print_aside(std::string_view text);
/// A WarningSink.
void warn(const Diagnostic& diagnostic);
void report(const Diagnostic& diagnostic, std::string_view severity);

/// The bytes of a file, or of standard input for "-". Throws Error.
[[nodiscard]] std::string read_input(const std::string& path);
/// The path as messages give it.
[[nodiscard]] std::string input_name(const std::string& path);
/// Writes a file whole or not at all, or standard output for "-". Throws Error, or UsageError for a file
/// that was read.
void write_output(const std::string& path, std::string_view bytes);

enum class Style : std::uint8_t { plain, bold, dim, reverse, red, green, yellow, blue, magenta, cyan };
/// The text in that style if standard output is a terminal that takes colour, and otherwise as it is.
[[nodiscard]] std::string styled(std::string_view text, Style style);
/// For a command that writes its text to a file instead.
void turn_off_styles();

/// A line on standard error, if that is a terminal and the work has taken a while. Gone when destroyed.
class ProgressBar {
 public:
  /// `share_before` was done by an earlier run, and so does not count towards the pace.
  explicit ProgressBar(double share_before = 0);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  /// Shows the share done (0 to 1), the label and the time left. Cheap enough to call often.
  void update(double share, std::string_view label);

 private:
  double share_before_;
  std::chrono::steady_clock::time_point start_;
  std::chrono::steady_clock::time_point next_draw_;
};

/// The text as one word of a shell command.
[[nodiscard]] std::string shell_word(const std::string& text);
/// "3.2 ms", "41 s", "12 min", "3.5 days".
[[nodiscard]] std::string duration_text(double seconds);

}  // namespace wordcover::cli
