#include "crossword.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return fuzz_crossword(data, size, wordcover::CrosswordFormat::puz);
}
