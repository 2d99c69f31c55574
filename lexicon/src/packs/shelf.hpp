// Finds a language's pack.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "packs/pack_file.hpp"
#include "wordcover/language.hpp"

namespace wordcover::lexicon {

inline constexpr std::string_view kPackExtension = ".wclang";

/// Opens each pack once. Safe from any thread.
class PackShelf {
 public:
  using Pack = std::shared_ptr<const PackFile>;

  /// With no `folders`, it looks in the usual ones if `uses_usual_folders`.
  PackShelf(std::vector<std::filesystem::path> folders, bool uses_usual_folders);

  /// Returns the pack that it replaces, if any.
  Pack add(Pack pack);
  /// The first that serves the language's version, or else the first of any version; null if there is none.
  /// The order is: added, built in, in a folder; and a region's own before the language's. For version 1 what
  /// is built in comes first, since nothing may change it.
  [[nodiscard]] Pack find(const Language& language);

 private:
  [[nodiscard]] Pack added(const std::string& name) const;
  [[nodiscard]] Pack built_in(const std::string& language);
  [[nodiscard]] Pack in_folder(const std::string& name, const std::string& language);

  std::vector<std::filesystem::path> folders_;
  bool lacks_usual_folders_;
  std::mutex mutex_;
  /// By the name that the pack's file has: "es", or "es-1" for one that serves only version 1.
  std::map<std::string, Pack> added_, files_;
  std::map<std::string, Pack> built_in_;  ///< By language.
};

}  // namespace wordcover::lexicon
