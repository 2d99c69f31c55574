// Any bytes as a word file: they are refused, or give a sound list that packing does not change.
#include "list_checks.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace wordcover;
  static const Language kLanguages[] = {Language("en"), Language("nl"), Language("tr", {"qu", "dž"})};
  fuzz::check_word_file(std::string(data, data + size), kLanguages[size % std::size(kLanguages)]);
  return 0;
}
