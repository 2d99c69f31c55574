#include "packs/built_in.hpp"

#include <cstdint>

// The assembler copies a file in an instant, where a compiler would take minutes over the same bytes as an
// array. They lie in read-only pages, which cost nothing until they are used.
#ifdef __APPLE__
#define WORDCOVER_DATA_SECTION ".pushsection __TEXT,__const\n"
#define WORDCOVER_FORMER_SECTION ".popsection\n"
#elif defined(_WIN32)
#define WORDCOVER_DATA_SECTION ".section .rdata,\"dr\"\n"
#define WORDCOVER_FORMER_SECTION ".text\n"
#else
#define WORDCOVER_DATA_SECTION ".pushsection .rodata\n"
#define WORDCOVER_FORMER_SECTION ".popsection\n"
#endif

// clang-format off
#define WORDCOVER_PACK(name, file, hash)                                                          \
  asm(WORDCOVER_DATA_SECTION                                                                      \
      "/* " hash " */\n"                                                                          \
      ".balign 4\n"                                                                               \
      "wordcover_" #name "_size: .long wordcover_" #name "_end - wordcover_" #name "\n"           \
      "wordcover_" #name ": .incbin \"" file "\"\n"                                               \
      "wordcover_" #name "_end:\n"                                                                \
      ".balign 4\n"                                                                               \
      WORDCOVER_FORMER_SECTION);                                                                  \
  [[gnu::visibility("hidden")]] extern const char name##_text[] asm("wordcover_" #name);          \
  [[gnu::visibility("hidden")]] extern const std::uint32_t name##_size asm("wordcover_" #name "_size");
// clang-format on

namespace wordcover::lexicon {

#include "built_in_packs.inc"
#undef WORDCOVER_PACK

std::vector<BuiltInPack> built_in_packs() {
#define WORDCOVER_PACK(name, file, hash) {#name, {name##_text, name##_size}},
  return {
#include "built_in_packs.inc"
  };
}

}  // namespace wordcover::lexicon
