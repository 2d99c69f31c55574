// A packed list with any damage, and a checksum that hides it.
#include "../lexicon/src/files/packed.hpp"
#include "../lexicon/src/files/packed_format.hpp"
#include "list_checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::size_t kChecksumBytes = 8;
  std::string bytes(data, data + size);
  if (size >= kChecksumBytes) {
    bytes.resize(size - kChecksumBytes);
    const std::uint64_t sum = wordcover::lexicon::packed_checksum(bytes);
    for (std::size_t i = 0; i < kChecksumBytes; ++i) bytes += static_cast<char>(sum >> 8 * i);
  }
  if (wordcover::lexicon::is_packed(bytes)) wordcover::fuzz::check_word_file(bytes, wordcover::Language());
  return 0;
}
