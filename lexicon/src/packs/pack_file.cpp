#include "packs/pack_file.hpp"

#include <algorithm>
#include <atomic>
#include <charconv>
#include <optional>

#include "letters/rules.hpp"
#include "text/unicode.hpp"
#include "wordcover/text.hpp"

namespace wordcover::lexicon {
namespace {

constexpr std::size_t kTarBlock = 512;

/// The block before each member of an archive.
struct TarHeader {
  static constexpr std::size_t kChecksumAt = 148, kChecksumSize = 8;

  [[nodiscard]] std::string_view name() const {
    return block.substr(0, std::min<std::size_t>(block.find('\0'), 100));
  }
  [[nodiscard]] std::optional<std::uint64_t> size() const { return octal(block.substr(124, 12)); }
  [[nodiscard]] bool is_file() const { return block[156] == '0' || block[156] == '\0'; }
  [[nodiscard]] bool ends_archive() const { return block.find_first_not_of('\0') == std::string_view::npos; }

  [[nodiscard]] bool is_sound() const {
    std::uint64_t sum = 0;
    for (std::size_t at = 0; at < kTarBlock; ++at) {
      sum += at - kChecksumAt < kChecksumSize ? ' ' : static_cast<unsigned char>(block[at]);
    }
    return size() && octal(block.substr(kChecksumAt, kChecksumSize)) == sum;
  }

  static std::optional<std::uint64_t> octal(std::string_view digits) {
    digits = trim(digits);
    std::uint64_t value = 0;
    const bool read =
        std::from_chars(digits.data(), digits.data() + digits.size(), value, 8).ec == std::errc();
    return read ? std::optional(value) : std::nullopt;
  }

  std::string_view block;
};

std::string next_pack_serial() {
  static std::atomic<std::uint64_t> count = 0;
  return "pack " + std::to_string(count++);
}

}  // namespace

bool is_archive(std::string_view bytes) {
  return bytes.size() >= kTarBlock && bytes.substr(257, 5) == "ustar";
}

PackFile::PackFile(std::string name, std::string bytes)
    : name_(std::move(name)), serial_(next_pack_serial()), owned_(std::move(bytes)) {
  read_archive(owned_);
  read_manifest();
}

PackFile::PackFile(std::string name, std::string_view bytes)
    : name_(std::move(name)), serial_(next_pack_serial()) {
  read_archive(bytes);
  read_manifest();
}

void PackFile::refuse(const std::string& cause) const { throw Error({cause, name_}); }

void PackFile::read_archive(std::string_view bytes) {
  if (!is_archive(bytes)) refuse("this is not a language pack, which is a tar archive without compression");
  const std::string damaged = "this language pack is damaged or cut short";
  while (true) {
    if (bytes.size() < kTarBlock) refuse(damaged);
    const TarHeader header{bytes.substr(0, kTarBlock)};
    if (header.ends_archive()) return;
    bytes.remove_prefix(kTarBlock);
    const std::uint64_t size = header.size().value_or(0);
    const std::uint64_t padded = (size + kTarBlock - 1) / kTarBlock * kTarBlock;
    if (!header.is_sound() || padded > bytes.size()) refuse(damaged);
    // The folder that was archived may be in the names.
    const std::string_view name = header.name().substr(header.name().rfind('/') + 1);
    if (header.is_file()) files_[name] = bytes.substr(0, size);
    bytes.remove_prefix(padded);
  }
}

void PackFile::read_manifest() {
  const std::string manifest = text("pack.txt");
  if (manifest.empty()) refuse("this is not a language pack: it has no pack.txt");
  std::string* value = nullptr;
  for (const std::string_view line : split(manifest, '\n')) {
    if (trim(line).empty() || line.starts_with('#')) continue;
    if (value != nullptr && (line[0] == ' ' || line[0] == '\t')) {
      value->append(" ").append(trim(line));
      continue;
    }
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos)
      refuse("in pack.txt, " + excerpt(line) + " is not a line like \"key: value\"");
    value = &(fields_[lower_case(trim(line.substr(0, colon)))] = trim(line.substr(colon + 1)));
  }
  if (const std::uint32_t format = number("format"); format != kPackFormat) {
    refuse("this language pack has format " + std::to_string(format) + ", and this release reads format " +
           std::to_string(kPackFormat));
  }
  version_ = number("version");
  for (const std::string key : {"language", "licence"}) {
    if (field(key).empty()) refuse("pack.txt does not state the pack's " + key);
  }
  if (file("dictionary.txt").empty() && file("dictionary.pack").empty()) {
    refuse("this language pack has no dictionary.txt or dictionary.pack");
  }
  try {
    const Language language(field("language"));
    const Language::Rules& rules = language.rules();
    language_ = rules.language + (rules.region.empty() ? "" : '-' + rules.region);
  } catch (const Error& error) {
    refuse("in pack.txt, " + error.diagnostic().message);
  }
}

std::uint32_t PackFile::number(std::string_view key) const {
  const std::string_view digits = field(key);
  std::uint32_t value = 0;
  const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (fault != std::errc() || end != digits.data() + digits.size()) {
    refuse("pack.txt does not state the pack's " + std::string(key) + " as a whole number");
  }
  return value;
}

std::string_view PackFile::file(std::string_view name) const {
  const auto found = files_.find(name);
  return found == files_.end() ? std::string_view() : found->second;
}

std::string PackFile::text(std::string_view name) const {
  std::string bytes(file(name));
  const bool clean = valid_length(bytes) == bytes.size();
  return decode_text(std::move(bytes), name_ + '/' + std::string(name), clean ? "" : "utf-8");
}

std::string_view PackFile::field(std::string_view key) const {
  const auto found = fields_.find(key);
  return found == fields_.end() ? std::string_view() : found->second;
}

bool PackFile::serves(std::uint32_t spec_version) const {
  const auto versions = split(field("serves"), ' ');
  if (versions.empty()) return spec_version > 1;
  return std::count(versions.begin(), versions.end(), std::to_string(spec_version)) > 0;
}

}  // namespace wordcover::lexicon
