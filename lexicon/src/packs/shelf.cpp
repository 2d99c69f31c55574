#include "packs/shelf.hpp"

#include <functional>
#include <utility>

#include "letters/rules.hpp"
#include "packs/built_in.hpp"
#include "text/unicode.hpp"
#include "wordcover/language_pack.hpp"
#include "wordcover/text.hpp"

namespace wordcover::lexicon {

PackShelf::PackShelf(std::vector<std::filesystem::path> folders, bool uses_usual_folders)
    : folders_(std::move(folders)), lacks_usual_folders_(uses_usual_folders && folders_.empty()) {}

PackShelf::Pack PackShelf::add(Pack pack) {
  const std::lock_guard lock(mutex_);
  Pack& place = added_[pack->language() + (pack->serves(2) ? "" : "-1")];
  return std::exchange(place, std::move(pack));
}

PackShelf::Pack PackShelf::find(const Language& language) {
  const Language::Rules& rules = language.rules();
  const std::string& code = rules.language;
  const std::string regional = rules.region.empty() ? code : code + '-' + rules.region;
  // Each is tried only if those before it fail, so English touches no file.
  const std::function<Pack()> places[] = {
      [&] { return rules.version == 1 ? built_in(code) : nullptr; },
      [&] { return added(regional); },
      [&] { return added(code); },
      [&] { return added(code + "-1"); },
      [&] { return built_in(code); },
      [&] { return in_folder(regional, regional); },
      [&] { return in_folder(code, code); },
      [&] { return in_folder(code + "-1", code); },
  };
  const std::lock_guard lock(mutex_);
  Pack other;
  for (const auto& place : places) {
    Pack pack = place();
    if (pack && pack->serves(rules.version)) return pack;
    if (!other) other = std::move(pack);
  }
  return other;
}

PackShelf::Pack PackShelf::added(const std::string& name) const {
  const auto found = added_.find(name);
  return found == added_.end() ? nullptr : found->second;
}

PackShelf::Pack PackShelf::built_in(const std::string& language) {
  Pack& pack = built_in_[language];
  if (pack) return pack;
  for (const BuiltInPack& one : built_in_packs()) {
    if (one.language == language) pack = std::make_shared<const PackFile>(language, one.bytes);
  }
  return pack;
}

PackShelf::Pack PackShelf::in_folder(const std::string& name, const std::string& language) {
  if (const auto found = files_.find(name); found != files_.end()) return found->second;
  if (std::exchange(lacks_usual_folders_, false)) folders_ = usual_pack_folders();
  for (const std::filesystem::path& folder : folders_) {
    const std::filesystem::path path = folder / (name + std::string(kPackExtension));
    if (std::error_code ignored; !is_regular_file(path, ignored)) continue;
    Pack pack = std::make_shared<const PackFile>(path.string(), read_file(path));
    if (pack->language() != language) {
      throw Error(
          {"this is the pack of the language " + excerpt(pack->language()) + ", not of " + excerpt(language),
           path.string()});
    }
    return files_[name] = std::move(pack);
  }
  return files_[name] = nullptr;
}

}  // namespace wordcover::lexicon
