#include "output/graphics.hpp"

#ifdef _WIN32
#include <windows.h>
// This needs <windows.h> first.
#include <psapi.h>
#else
#include <dlfcn.h>
#endif

#include <string>
#include <vector>

#include "wordcover/error.hpp"

namespace wordcover::draw {
namespace {

[[noreturn]] void refuse_to_draw(const std::string& cause, const std::string& remedy) {
  throw Error("drawing needs Cairo 1.16 and Pango 1.46 or later (" + cause + "); " + remedy);
}

#ifdef _WIN32

/// PangoCairo and the libraries it depends on. They are never closed: GLib cannot be unloaded.
class GraphicsLibraries {
 public:
  GraphicsLibraries() {
    SetDllDirectoryW(L"");  // Takes the current folder, where anyone's files may lie, out of the search.
    // As MinGW's builds name it, and as Visual C++'s do.
    if (LoadLibraryW(L"libpangocairo-1.0-0.dll") == nullptr &&
        LoadLibraryW(L"pangocairo-1.0-0.dll") == nullptr)
      refuse_to_draw("pangocairo-1.0-0.dll, or a DLL that it needs, was not found", kRemedy);
    DWORD bytes = 0;
    K32EnumProcessModules(GetCurrentProcess(), nullptr, 0, &bytes);
    modules_.resize(bytes / sizeof(HMODULE));
    K32EnumProcessModules(GetCurrentProcess(), modules_.data(), bytes, &bytes);
  }

  /// A DLL offers only its own functions, and the names of the others differ between builds.
  [[nodiscard]] void* find(const char* function) const {
    for (const HMODULE module : modules_)
      if (const FARPROC address = GetProcAddress(module, function)) return reinterpret_cast<void*>(address);
    refuse_to_draw(std::string("the DLLs lack ") + function, kRemedy);
  }

 private:
  static constexpr const char* kRemedy =
      "put the folder with their DLLs, such as Library\\bin after `conda install pango`, on PATH";
  std::vector<HMODULE> modules_;
};

#else

/// PangoCairo and the libraries it depends on. They are never closed: GLib cannot be unloaded.
class GraphicsLibraries {
 public:
  [[nodiscard]] void* find(const char* function) const { return loaded(dlsym(library_, function)); }

 private:
#ifdef __APPLE__
  static constexpr const char* kPangoCairo = "libpangocairo-1.0.0.dylib";
#else
  static constexpr const char* kPangoCairo = "libpangocairo-1.0.so.0";
#endif

  static void* loaded(void* address) {
    if (address != nullptr) return address;
    const char* cause = dlerror();
    refuse_to_draw(cause != nullptr ? cause : kPangoCairo, "on Debian, install libpangocairo-1.0-0");
  }

  void* library_ = loaded(dlopen(kPangoCairo, RTLD_LAZY | RTLD_LOCAL));
};

#endif

Graphics load_graphics() {
  const GraphicsLibraries libraries;
  Graphics functions{};
#define WORDCOVER_LOAD(name) \
  functions.name = reinterpret_cast<decltype(functions.name)>(libraries.find(#name));
  WORDCOVER_GRAPHICS_FUNCTIONS(WORDCOVER_LOAD)
#undef WORDCOVER_LOAD
  return functions;
}

}  // namespace

const Graphics& graphics() {
  static const Graphics functions = load_graphics();
  return functions;
}

}  // namespace wordcover::draw
