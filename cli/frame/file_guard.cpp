#include "frame/file_guard.hpp"

#include <map>
#include <mutex>

#include "frame/options.hpp"
#include "frame/platform/platform.hpp"
#include "wordcover/internal/read_watcher.hpp"
#include "wordcover/text.hpp"

namespace wordcover::cli {
namespace {

namespace fs = std::filesystem;

std::mutex guard_mutex;                              // Guards the two below.
std::map<fs::path, std::string> files_read;          // With their roles.
std::multimap<fs::path, std::string> files_written;  // With their flags.
thread_local bool reads_own_output = false;

/// Writing to a device or a pipe replaces nothing.
bool is_same_file(const fs::path& a, const fs::path& b) {
  std::error_code unknown;
  if (fs::exists(a, unknown)) return fs::is_regular_file(a, unknown) && fs::equivalent(a, b, unknown);
  return a.filename() == b.filename() &&
         fs::equivalent(a.parent_path() / ".", b.parent_path() / ".", unknown);
}

void check_apart(const fs::path& input, std::string_view role, const fs::path& output,
                 std::string_view flag) {
  std::error_code unknown;
  const fs::path source = input == "-" ? platform::input_path() : input;
  if (!fs::exists(source, unknown) || !is_same_file(source, output)) return;
  std::string message = std::string(flag) + " would overwrite ";
  if (!role.empty()) message.append(role) += ", ";
  message += '"' + output.string() + "\", which this command reads";
  if (input.filename() != output.filename())
    message += input == "-" ? " from standard input" : " as \"" + input.string() + '"';
  throw UsageError(message + "; name another file");
}

void check_against_reads(const fs::path& path, std::string_view flag) {
  for (const auto& [input, role] : files_read) check_apart(input, role, path, flag);
}

}  // namespace

void guard_files() {
  watch_reads([](const fs::path& path) {
    // To the library, "-" is a file like any other.
    if (!reads_own_output) will_read(path == "-" ? "./-" : path);
  });
}

void will_read(const fs::path& path, std::string_view role) {
  const std::lock_guard lock(guard_mutex);
  for (const auto& [output, flag] : files_written) check_apart(path, role, output, flag);
  files_read.emplace(path, role);
}

void will_write(const fs::path& path, std::string_view flag) {
  if (path == "-") return;
  const std::lock_guard lock(guard_mutex);
  check_against_reads(path, flag);
  for (const auto& [other, other_flag] : files_written) {
    if (other_flag != flag && is_same_file(other, path))
      throw UsageError(other_flag + " and " + std::string(flag) +
                       " need different files, but both would write \"" + path.string() + '"');
  }
  files_written.emplace(path, flag);
}

void check_unread(const fs::path& path) {
  const std::lock_guard lock(guard_mutex);
  check_against_reads(path, "the output");
}

std::string read_own_output(const fs::path& path) {
  struct Exception {
    Exception() { reads_own_output = true; }
    ~Exception() { reads_own_output = false; }
  };
  const Exception for_this_read;
  return read_file(path);
}

}  // namespace wordcover::cli
