#include "output/graphics.hpp"

#include <dlfcn.h>

#include <string>

#include "wordcover/error.hpp"

namespace wordcover::draw {
namespace {

#ifdef __APPLE__
constexpr const char* kPangoCairo = "libpangocairo-1.0.0.dylib";
#else
constexpr const char* kPangoCairo = "libpangocairo-1.0.so.0";
#endif

void* loaded(void* address) {
  if (address != nullptr) return address;
  const char* cause = dlerror();
  throw Error(std::string("drawing needs Cairo 1.16 and Pango 1.46 or later (") +
              (cause != nullptr ? cause : kPangoCairo) + "); on Debian, install libpangocairo-1.0-0");
}

Graphics load_graphics() {
  // A look-up in this library also searches those it depends on. It is never closed: GLib cannot be unloaded.
  void* library = loaded(dlopen(kPangoCairo, RTLD_LAZY | RTLD_LOCAL));
  Graphics functions{};
#define WORDCOVER_LOAD(name) \
  functions.name = reinterpret_cast<decltype(functions.name)>(loaded(dlsym(library, #name)));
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
