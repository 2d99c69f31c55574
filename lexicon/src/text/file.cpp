// Reading and writing whole files.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "bulk.hpp"
#include "limits.hpp"
#include "wordcover/text.hpp"

namespace wordcover {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(std::string_view verb, const fs::path& path, const std::string& cause) {
  throw Error("cannot " + std::string(verb) + " \"" + path.string() + "\": " + cause);
}

std::string last_cause() { return std::generic_category().message(errno); }

class Descriptor {
 public:
  Descriptor(const fs::path& path, int flags) : number_(::open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (is_open()) ::close(number_);
  }

  [[nodiscard]] bool is_open() const { return number_ >= 0; }
  [[nodiscard]] int number() const { return number_; }

  [[nodiscard]] bool write(std::string_view bytes) const {
    while (!bytes.empty()) {
      const ssize_t count = ::write(number_, bytes.data(), bytes.size());
      if (count < 0 && errno != EINTR) return false;
      if (count > 0) bytes.remove_prefix(count);
    }
    return true;
  }

 private:
  int number_;
};

}  // namespace

std::string read_file(const fs::path& path) {
  const Descriptor file(path, O_RDONLY);
  struct stat facts {};
  if (!file.is_open() || fstat(file.number(), &facts) != 0) fail("read", path, last_cause());
  const auto check_size = [&](std::uint64_t size) {
    if (size > lexicon::kMaxFileBytes) fail("read", path, "it is larger than the limit of 1 GiB");
  };
  check_size(facts.st_size);

  std::string bytes;
  bytes.reserve(facts.st_size);
  lexicon::prefault(bytes.data(), facts.st_size);
  lexicon::Bulk<char> block(std::size_t{1} << 16);
  for (;;) {
    const ssize_t count = ::read(file.number(), block.data(), block.size());
    if (count == 0) return bytes;
    if (count < 0 && errno == EINTR) continue;
    if (count < 0) fail("read", path, last_cause());
    check_size(bytes.size() + count);
    bytes.append(block.data(), count);
  }
}

void write_file(const fs::path& path, std::string_view bytes) {
  struct stat old {};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    // A device or a pipe must not be replaced.
    const Descriptor device(path, O_WRONLY);
    if (!device.is_open() || !device.write(bytes)) fail("write", path, last_cause());
    return;
  }
  if (exists && access(path.c_str(), W_OK) != 0) fail("write", path, last_cause());
  std::error_code unresolved;
  const fs::path resolved = fs::canonical(path, unresolved);
  const fs::path& target = unresolved ? path : resolved;

  for (int attempt = 0;; ++attempt) {
    const fs::path temporary =
        target.parent_path() / (".wordcover-" + std::to_string(getpid()) + '-' + std::to_string(attempt));
    const Descriptor file(temporary, O_WRONLY | O_CREAT | O_EXCL);
    if (!file.is_open() && errno == EEXIST) continue;
    if (!file.is_open()) fail("write", path, last_cause());
    if (exists) fchmod(file.number(), old.st_mode & 0777);
    if (file.write(bytes) && fsync(file.number()) == 0 && rename(temporary.c_str(), target.c_str()) == 0)
      return;
    const std::string cause = last_cause();
    unlink(temporary.c_str());
    fail("write", path, cause);
  }
}

}  // namespace wordcover
