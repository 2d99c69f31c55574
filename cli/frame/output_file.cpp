#include "frame/output_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>

#include "frame/console.hpp"
#include "frame/file_guard.hpp"
#include "frame/stop.hpp"

namespace wordcover::cli {
namespace {

/// Beside the file that the path leads to, so that a rename can put it in place.
std::string partial_of(const std::string& path) {
  std::error_code unresolved;
  const std::filesystem::path target = std::filesystem::canonical(path, unresolved);
  return (unresolved ? path : target.string()) + ".partial";
}

}  // namespace

OutputFile::OutputFile(std::string path, std::optional<std::uint64_t> kept_bytes)
    : path_(std::move(path)), target_(path_), outlives_(kept_bytes.has_value()) {
  announce(path_);
  try {
    open(kept_bytes.value_or(0));
  } catch (const Error&) {
    if (descriptor_ >= 0) close(descriptor_);
    throw;
  }
}

OutputFile::~OutputFile() {
  remove_if_abandoned(nullptr);
  if (!outlives_ && !partial_.empty()) unlink(partial_.c_str());
  close(descriptor_);
}

void OutputFile::announce(const std::string& path) {
  if (path == "-") return;
  will_write(path, "--out");
  will_write(partial_of(path), "--out");
}

void OutputFile::check_writable(const std::string& path) {
  if (!std::filesystem::is_fifo(path)) const OutputFile trial(path);  // Closing a pipe would end its reader.
}

bool OutputFile::is_committed(const std::string& path) {
  return std::filesystem::exists(path) && !std::filesystem::exists(partial_of(path));
}

void OutputFile::open(std::uint64_t kept_bytes) {
  struct stat status {};
  const bool exists = stat(path_.c_str(), &status) == 0;
  if (exists && !S_ISREG(status.st_mode)) {
    const Abandonable blocked_by_reader;
    descriptor_ = ::open(path_.c_str(), O_WRONLY);
    return require(descriptor_ >= 0);
  }
  if (exists) {
    require(access(path_.c_str(), W_OK) == 0);
    target_ = std::filesystem::canonical(path_).string();
  }
  partial_ = partial_of(path_);
  descriptor_ = ::open(partial_.c_str(), O_WRONLY | O_APPEND | (kept_bytes == 0 ? O_CREAT : 0),
                       exists ? status.st_mode & 0777 : 0666);
  const bool is_gone = descriptor_ < 0 && errno == ENOENT;
  if (kept_bytes > 0 && (is_gone || (fstat(descriptor_, &status) == 0 &&
                                     static_cast<std::uint64_t>(status.st_size) < kept_bytes))) {
    throw Error(
        Diagnostic{"solutions listed before the checkpoint are gone; delete that to start anew", partial_});
  }
  require(descriptor_ >= 0);
  // Some cluster file systems have no locks; only a lock that is held means anything.
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    throw Error(Diagnostic{"another run is writing this file", path_});
  require(ftruncate(descriptor_, static_cast<off_t>(kept_bytes)) == 0);
  size_ = kept_bytes;
  if (!outlives_) remove_if_abandoned(partial_.c_str());
}

void OutputFile::require(bool succeeded) const {
  if (!succeeded)
    throw Error(Diagnostic{"cannot write this file: " + std::string(std::strerror(errno)), path_});
}

void OutputFile::write(std::string_view bytes) {
  std::optional<Uninterrupted> leaves_no_partial_file;
  if (!partial_.empty()) leaves_no_partial_file.emplace();
  remove_if_abandoned(nullptr);  // What was found is worth keeping, even under that name.
  require(write_all(descriptor_, bytes));
  size_ += bytes.size();
}

void OutputFile::sync() { require(partial_.empty() || fsync(descriptor_) == 0); }

void OutputFile::commit() {
  remove_if_abandoned(nullptr);
  sync();
  require(partial_.empty() || std::rename(partial_.c_str(), target_.c_str()) == 0);
  partial_.clear();
}

}  // namespace wordcover::cli
