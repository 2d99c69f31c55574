// A language pack with any damage. The archive's headers have checksums, but its files can be anything.
#include <cstdlib>

#include "wordcover/lexicon.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace wordcover;
  try {
    Lexicon lexicon({.allow_files = false});
    lexicon.add_pack(std::string(data, data + size));
    const std::optional<LanguagePack> pack = lexicon.pack(Language("fi-AX"));
    if (!pack) return 0;
    if (!((pack->answers() + pack->forms()) - pack->dictionary()).empty()) std::abort();
    static_cast<void>(pack->blocked());
    static_cast<void>(pack->themes());
  } catch (const Error& error) {
    if (error.diagnostic().message.empty()) std::abort();
  }
  return 0;
}
