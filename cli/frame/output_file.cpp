#include "frame/output_file.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>

#include "frame/console.hpp"
#include "frame/file_guard.hpp"
#include "frame/platform/platform.hpp"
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
    if (descriptor_ >= 0) platform::close(descriptor_);
    throw;
  }
}

OutputFile::~OutputFile() {
  remove_if_abandoned(nullptr);
  std::error_code is_gone;
  if (!outlives_ && !partial_.empty()) std::filesystem::remove(partial_, is_gone);
  platform::close(descriptor_);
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
  namespace fs = std::filesystem;
  if (platform::is_special(path_)) {
    const Abandonable blocked_by_reader;
    descriptor_ = platform::open_special(path_);
    return require(descriptor_ >= 0);
  }
  std::error_code missing;
  fs::perms permissions{0666};
  if (const fs::file_status old = fs::status(path_, missing); exists(old)) {
    require(platform::is_writable(path_));
    target_ = fs::canonical(path_).string();
    permissions = old.permissions() & fs::perms::all;
  }
  partial_ = partial_of(path_);
  if (kept_bytes > 0 && (fs::file_size(partial_, missing) < kept_bytes || missing)) {
    throw Error(
        Diagnostic{"solutions listed before the checkpoint are gone; delete that to start anew", partial_});
  }
  descriptor_ = platform::open_as_only_writer(partial_, permissions);
  if (descriptor_ < 0 && errno == EWOULDBLOCK)
    throw Error(Diagnostic{"another run is writing this file", path_});
  require(descriptor_ >= 0 && platform::truncate(descriptor_, kept_bytes));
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

void OutputFile::sync() { require(partial_.empty() || platform::reach_disk(descriptor_)); }

void OutputFile::commit() {
  remove_if_abandoned(nullptr);
  sync();
  std::error_code fault;
  if (!partial_.empty()) std::filesystem::rename(partial_, target_, fault);
  if (fault) throw Error(Diagnostic{"cannot write this file: " + fault.message(), path_});
  partial_.clear();
}

}  // namespace wordcover::cli
