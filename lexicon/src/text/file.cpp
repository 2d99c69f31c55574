// Reading and writing whole files.
#include <atomic>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <memory>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#elif __has_include(<unistd.h>)
#include <unistd.h>
#endif

#include "bulk.hpp"
#include "limits.hpp"
#include "wordcover/internal/read_watcher.hpp"
#include "wordcover/text.hpp"

namespace wordcover {
namespace {

namespace fs = std::filesystem;

std::atomic<ReadWatcher> read_watcher = nullptr;

[[noreturn]] void fail(std::string_view verb, const fs::path& path, const std::string& cause) {
  const std::u8string name = path.u8string();
  throw Error("cannot " + std::string(verb) + " \"" + std::string(name.begin(), name.end()) + "\": " + cause);
}

std::string last_cause() { return std::generic_category().message(errno); }

/// A C stream, since a C++ one does not tell a failed read from the end of the file. Unbuffered.
class Stream {
 public:
  Stream(const fs::path& path, const char* mode) {
#ifdef _WIN32
    // Only the wide call takes every name, and older C libraries refuse the mode "x".
    const std::string_view letters = mode;
    file_.reset(_wfopen(path.c_str(), fs::path(letters.substr(0, letters.find('x'))).c_str()));
    // It blames the permissions if the path is a folder.
    if (std::error_code unknown; !file_ && errno == EACCES)
      errno = is_directory(path, unknown) ? EISDIR : EACCES;
#else
    file_.reset(std::fopen(path.c_str(), mode));
#endif
    if (file_) std::setvbuf(file_.get(), nullptr, _IONBF, 0);
  }

  [[nodiscard]] bool is_open() const { return file_ != nullptr; }
  [[nodiscard]] bool is_at_end() const { return std::feof(file_.get()) != 0; }
  [[nodiscard]] std::size_t read(std::span<char> block) const {
    return std::fread(block.data(), 1, block.size(), file_.get());
  }

  /// A signal that interrupts a call is no failure.
  [[nodiscard]] bool has_failed() const {
    if (std::ferror(file_.get()) == 0) return false;
    if (errno != EINTR) return true;
    std::clearerr(file_.get());
    return false;
  }

  [[nodiscard]] bool write(std::string_view bytes) const {
    while (!bytes.empty()) {
      bytes.remove_prefix(std::fwrite(bytes.data(), 1, bytes.size(), file_.get()));
      if (has_failed()) return false;
    }
    return true;
  }

  /// So that a power cut leaves the old file or the new one. The standard has no call for it.
  [[nodiscard]] bool reach_disk() const {
#ifdef _WIN32
    return _commit(_fileno(file_.get())) == 0;
#elif __has_include(<unistd.h>)
    return fsync(fileno(file_.get())) == 0;
#else
    return true;
#endif
  }

  [[nodiscard]] bool close() { return std::fclose(file_.release()) == 0; }

 private:
  struct Closer {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };
  std::unique_ptr<std::FILE, Closer> file_;
};

/// Windows has its devices, such as NUL, in every folder, and gives them no status.
bool is_windows_device([[maybe_unused]] const fs::path& path) {
#ifdef _WIN32
  std::error_code unknown;
  return fs::absolute(path, unknown).native().starts_with(LR"(\\.\)");
#else
  return false;
#endif
}

fs::path temporary_beside(const fs::path& target) {
  static std::atomic<unsigned> serial = 0;
  const auto now = std::chrono::system_clock::now().time_since_epoch().count();
  return target.parent_path() / (".wordcover-" + std::to_string(now) + '-' + std::to_string(serial++));
}

}  // namespace

void watch_reads(ReadWatcher watcher) { read_watcher = watcher; }

std::string read_file(const fs::path& path) {
  if (const ReadWatcher watcher = read_watcher) watcher(path);
  const Stream file(path, "rb");
  if (!file.is_open()) fail("read", path, last_cause());
  const auto check_size = [&](std::uint64_t size) {
    if (size > lexicon::kMaxFileBytes) fail("read", path, "it is larger than the limit of 1 GiB");
  };

  std::string bytes;
  std::error_code has_no_size;
  if (const std::uintmax_t size = fs::file_size(path, has_no_size); !has_no_size) {
    check_size(size);
    bytes.reserve(static_cast<std::size_t>(size));
    lexicon::prefault(bytes.data(), static_cast<std::size_t>(size));
  }
  lexicon::Bulk<char> block(std::size_t{1} << 16);
  while (!file.is_at_end()) {
    const std::size_t count = file.read(block);
    if (file.has_failed()) fail("read", path, last_cause());
    check_size(bytes.size() + count);
    bytes.append(block.data(), count);
  }
  return bytes;
}

void write_file(const fs::path& path, std::string_view bytes) {
  std::error_code fault;
  const fs::file_status old = fs::status(path, fault);
  if ((exists(old) && !is_regular_file(old)) || is_windows_device(path)) {
    // A device or a pipe must not be replaced.
    const Stream device(path, "wb");
    if (!device.is_open() || !device.write(bytes)) fail("write", path, last_cause());
    return;
  }
  // A rename would also replace a file that is protected from writing.
  if (exists(old) && !Stream(path, "ab").is_open()) fail("write", path, last_cause());
  const fs::path resolved = fs::canonical(path, fault);
  const fs::path& target = fault ? path : resolved;

  for (;;) {
    const fs::path temporary = temporary_beside(target);
    Stream file(temporary, "wbx");
    if (!file.is_open() && errno == EEXIST) continue;
    if (!file.is_open()) fail("write", path, last_cause());
    if (exists(old)) fs::permissions(temporary, old.permissions() & fs::perms::all, fault);
    const bool is_written = file.write(bytes) && file.reach_disk();
    fault.assign(is_written ? 0 : errno, std::generic_category());
    if (!file.close() && is_written) fault.assign(errno, std::generic_category());
    if (!fault) fs::rename(temporary, target, fault);
    if (!fault) return;
    const std::string cause = fault.message();
    fs::remove(temporary, fault);
    fail("write", path, cause);
  }
}

}  // namespace wordcover
