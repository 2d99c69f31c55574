// A file that is too long to build in memory.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace wordcover::cli {

/// Grows as PATH.partial and becomes PATH only on `commit`. Every call throws Error if it fails.
class OutputFile {
 public:
  /// `kept_bytes` of an earlier run's partial file are kept; with it, the file also outlives this object.
  explicit OutputFile(std::string path, std::optional<std::uint64_t> kept_bytes = std::nullopt);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// Tells the file guard of the path and of its partial file.
  static void announce(const std::string& path);
  /// So that a path that cannot be written shows now, not in an hour.
  static void check_writable(const std::string& path);
  /// Whether the file exists and no partial one is waiting to replace it.
  [[nodiscard]] static bool is_committed(const std::string& path);

  void write(std::string_view bytes);
  /// Returns when all is on the disk.
  void sync();
  void commit();
  [[nodiscard]] std::uint64_t size() const { return size_; }

 private:
  void open(std::uint64_t kept_bytes);
  void require(bool succeeded) const;

  std::string path_;
  std::string target_;   ///< The path, or where its symbolic link leads.
  std::string partial_;  ///< Empty if the path is a device or pipe, which is written directly.
  int descriptor_ = -1;
  bool outlives_ = false;
  std::uint64_t size_ = 0;
};

}  // namespace wordcover::cli
