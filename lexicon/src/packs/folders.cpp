// Where packs lie. This is all that the packs ask of the platform.
#include <cstdlib>

#include "wordcover/language_pack.hpp"

#if __has_include(<dlfcn.h>)
#include <dlfcn.h>
#endif

namespace wordcover {
namespace {

/// The program's file and the shared library's, as far as the system tells them.
std::vector<std::filesystem::path> own_files() {
  std::vector<std::filesystem::path> files{"/proc/self/exe"};
#if __has_include(<dlfcn.h>)
  static const char kInThisModule = 0;
  Dl_info module{};
  if (dladdr(&kInThisModule, &module) != 0 && module.dli_fname != nullptr)
    files.emplace_back(module.dli_fname);
#endif
  return files;
}

}  // namespace

std::vector<std::filesystem::path> usual_pack_folders() {
  const std::filesystem::path installed = "share/wordcover/languages";
  std::vector<std::filesystem::path> folders;
  if (const char* named = std::getenv("WORDCOVER_LANGUAGES"); named != nullptr && *named != '\0') {
    folders.emplace_back(named);
  }
  for (const std::filesystem::path& file : own_files()) {
    std::error_code missing;
    const std::filesystem::path folder = std::filesystem::canonical(file, missing).parent_path();
    if (missing || !file.has_parent_path()) continue;
    folders.push_back(folder / "wordcover-languages");
    folders.push_back(folder.parent_path() / installed);
    // From lib/x86_64-linux-gnu.
    if (folder.parent_path().filename() == "lib")
      folders.push_back(folder.parent_path().parent_path() / installed);
  }
  // For a program that is linked with the installed static library.
  for (const std::filesystem::path prefix : {WORDCOVER_INSTALL_PREFIX, "/usr"})
    folders.push_back(prefix / installed);
  return folders;
}

}  // namespace wordcover
