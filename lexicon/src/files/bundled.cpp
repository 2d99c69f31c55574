#include "files/bundled.hpp"

#include <cstdint>

// The assembler copies a file in an instant, where a compiler would take minutes over the same bytes as an
// array. They lie in read-only pages, which cost nothing until they are used.
#ifdef __APPLE__
#define WORDCOVER_DATA_SECTION ".pushsection __TEXT,__const\n"
#else
#define WORDCOVER_DATA_SECTION ".pushsection .rodata\n"
#endif

// clang-format off
#define WORDCOVER_EMBED(name, file)                                                               \
  asm(WORDCOVER_DATA_SECTION                                                                      \
      "/* " WORDCOVER_LISTS_HASH " */\n"                                                          \
      ".balign 4\n"                                                                               \
      "wordcover_" #name "_size: .long wordcover_" #name "_end - wordcover_" #name "\n"           \
      "wordcover_" #name ": .incbin \"" WORDCOVER_LISTS "/" file "\"\n"                           \
      "wordcover_" #name "_end:\n"                                                                \
      ".balign 4\n"                                                                               \
      ".popsection\n");                                                                           \
  [[gnu::visibility("hidden")]] extern const char name##_text[] asm("wordcover_" #name);          \
  [[gnu::visibility("hidden")]] extern const std::uint32_t name##_size asm("wordcover_" #name "_size")
// clang-format on

namespace wordcover::lexicon {

WORDCOVER_EMBED(en, "en.txt");
WORDCOVER_EMBED(es, "es.txt");
WORDCOVER_EMBED(nl, "nl.txt");
WORDCOVER_EMBED(en_offensive, "en-offensive.txt");
WORDCOVER_EMBED(es_offensive, "es-offensive.txt");
WORDCOVER_EMBED(nl_offensive, "nl-offensive.txt");

Bundle bundle_for(std::string_view language) {
  if (language == "en") return {{en_text, en_size}, {en_offensive_text, en_offensive_size}};
  if (language == "es") return {{es_text, es_size}, {es_offensive_text, es_offensive_size}};
  if (language == "nl") return {{nl_text, nl_size}, {nl_offensive_text, nl_offensive_size}};
  return {};
}

}  // namespace wordcover::lexicon
