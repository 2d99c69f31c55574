// Format 1 of a language pack: an uncompressed tar archive, so that common tools make and open one.
// languages/README.md describes its files.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace wordcover::lexicon {

inline constexpr std::uint32_t kPackFormat = 1;

/// The archive's index and its pack.txt. Immutable.
class PackFile {
 public:
  /// Both throw Error if the pack is damaged or of a later format. `name` is for messages.
  PackFile(std::string name, std::string bytes);
  /// For bytes that are built into the library.
  PackFile(std::string name, std::string_view bytes);
  PackFile(const PackFile&) = delete;
  PackFile& operator=(const PackFile&) = delete;

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Differs between any two packs of a process.
  [[nodiscard]] const std::string& serial() const { return serial_; }
  [[nodiscard]] bool is_built_in() const { return owned_.empty(); }
  /// Empty if there is no such file.
  [[nodiscard]] std::string_view file(std::string_view name) const;
  /// The same, as decode_text gives it.
  [[nodiscard]] std::string text(std::string_view name) const;
  /// Of pack.txt; empty if it is not stated.
  [[nodiscard]] std::string_view field(std::string_view key) const;

  /// In lower case, with any region: "pt-br".
  [[nodiscard]] const std::string& language() const { return language_; }
  [[nodiscard]] std::uint32_t version() const { return version_; }
  /// Whether its dictionary is that of specs of this version.
  [[nodiscard]] bool serves(std::uint32_t spec_version) const;

 private:
  [[noreturn]] void refuse(const std::string& cause) const;
  void read_archive(std::string_view bytes);
  void read_manifest();
  [[nodiscard]] std::uint32_t number(std::string_view key) const;

  std::string name_, serial_, owned_, language_;
  std::uint32_t version_ = 0;
  std::map<std::string_view, std::string_view> files_;
  std::map<std::string, std::string, std::less<>> fields_;
};

/// Whether the bytes start as a tar archive does.
[[nodiscard]] bool is_archive(std::string_view bytes);

}  // namespace wordcover::lexicon
