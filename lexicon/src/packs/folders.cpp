// Where packs lie. This is all that the packs ask of the platform.
#include <cstdlib>

#include "wordcover/language_pack.hpp"

#ifdef _WIN32
#include <windows.h>
#elif __has_include(<dlfcn.h>)
#include <dlfcn.h>
#endif

namespace wordcover {
namespace {

[[maybe_unused]] const char kInThisModule = 0;

#ifdef _WIN32

/// The program's file and the DLL's.
std::vector<std::filesystem::path> own_files() {
  constexpr DWORD kLongestPath = 1 << 15;
  HMODULE library = nullptr;
  GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                     &kInThisModule, &library);
  std::vector<std::filesystem::path> files;
  for (const HMODULE module : {GetModuleHandleW(nullptr), library}) {
    std::wstring name(kLongestPath, L'\0');
    name.resize(GetModuleFileNameW(module, name.data(), kLongestPath));
    files.emplace_back(name);
  }
  return files;
}

const wchar_t* named_folder() { return _wgetenv(L"WORDCOVER_LANGUAGES"); }

/// None: anyone may make a folder such as \usr.
std::vector<std::filesystem::path> system_prefixes() { return {}; }

#else

/// The program's file and the shared library's, as far as the system tells them.
std::vector<std::filesystem::path> own_files() {
  std::vector<std::filesystem::path> files{"/proc/self/exe"};
#if __has_include(<dlfcn.h>)
  Dl_info module{};
  if (dladdr(&kInThisModule, &module) != 0 && module.dli_fname != nullptr)
    files.emplace_back(module.dli_fname);
#endif
  return files;
}

const char* named_folder() { return std::getenv("WORDCOVER_LANGUAGES"); }

std::vector<std::filesystem::path> system_prefixes() { return {WORDCOVER_INSTALL_PREFIX, "/usr"}; }

#endif

}  // namespace

std::vector<std::filesystem::path> usual_pack_folders() {
  const std::filesystem::path installed = "share/wordcover/languages";
  std::vector<std::filesystem::path> folders;
  if (const auto* named = named_folder(); named != nullptr && *named != 0) folders.emplace_back(named);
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
  for (const std::filesystem::path& prefix : system_prefixes()) folders.push_back(prefix / installed);
  return folders;
}

}  // namespace wordcover
