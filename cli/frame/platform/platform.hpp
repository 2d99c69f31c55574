// All that the program asks of the operating system. Each system has one file that supplies it.
// Text and paths are in UTF-8. A call that fails sets errno.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wordcover::cli::platform {

// The process

/// Makes the standard streams ready, and returns the arguments that follow the program's name.
[[nodiscard]] std::vector<std::string> start(int argc, char** argv);
/// Of all threads. A stop handler may call this.
[[nodiscard]] std::chrono::microseconds processor_time();
[[nodiscard]] std::optional<std::uint64_t> peak_memory_bytes();
/// The text as one word of a shell command.
[[nodiscard]] std::string shell_word(const std::string& text);

// Stopping

/// These run as signal handlers or on threads of their own, so they may touch only lock-free atomics.
struct StopHandlers {
  void (*on_tick)();
  /// For Ctrl-C, or the system's request to end. If it returns false, the process is killed.
  bool (*on_interrupt)();
};
void handle_stops(StopHandlers handlers);
/// Ticks after `delay` and then once a `period`, in place of any earlier ticks. A stop handler may call this.
void start_ticks(std::chrono::microseconds delay, std::chrono::microseconds period);
/// For a stop handler: deletes the file, if there is one, says the last words on standard error and exits.
[[noreturn]] void abandon(const char* leftover, std::string_view last_words, int status);

// Streams

/// Descriptors, as the C library numbers them.
inline constexpr int kOutput = 1;
inline constexpr int kErrorOutput = 2;

[[nodiscard]] bool is_terminal(int descriptor);
/// Whether it is a terminal that obeys escape sequences.
[[nodiscard]] bool takes_escapes(int descriptor);
[[nodiscard]] std::optional<std::size_t> terminal_columns(int descriptor);
/// Writes a start of the bytes, perhaps an empty one, and returns its size. A closed pipe ends the process.
[[nodiscard]] std::optional<std::size_t> write_some(int descriptor, std::string_view bytes);
/// The next bytes of standard input, which are none at its end.
[[nodiscard]] std::optional<std::string> read_some_input();
/// A path to the file that standard input reads, if it reads one.
[[nodiscard]] std::filesystem::path input_path();

// Files

/// Whether the path names a device, a pipe or anything else that a new file must not replace.
[[nodiscard]] bool is_special(const std::filesystem::path& path);
[[nodiscard]] bool is_writable(const std::filesystem::path& path);
/// A descriptor for writing, or -1.
[[nodiscard]] int open_special(const std::filesystem::path& path);
/// A descriptor that appends to the file, or -1: with EWOULDBLOCK if another process has one. The file is
/// made if need be, and can be renamed or deleted while it is open.
[[nodiscard]] int open_as_only_writer(const std::filesystem::path& path, std::filesystem::perms if_new);
[[nodiscard]] bool truncate(int descriptor, std::uint64_t size);
[[nodiscard]] bool reach_disk(int descriptor);
void close(int descriptor);

}  // namespace wordcover::cli::platform
