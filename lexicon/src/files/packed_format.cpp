#include "files/packed_format.hpp"

#include "letters/rules.hpp"

namespace wordcover::lexicon {

std::string rules_text(const Language& language) {
  const Language::Rules& rules = language.rules();
  std::string text = rules.row.dotted_i ? "İ" : "I";
  for (const std::string_view part :
       {kCommonReplacements, rules.row.kept, rules.row.joined, rules.row.replaced,
        std::string_view(rules.key).substr(rules.row.tag.size())}) {
    text.append("\n").append(part);
  }
  return text;
}

std::uint64_t packed_checksum(std::string_view bytes) {
  // Each step can be undone, so no change within eight aligned bytes goes unseen.
  std::uint64_t sum = bytes.size();
  const auto mix = [&](std::uint64_t value) { sum = std::rotl((sum ^ value) * 0x9E3779B97F4A7C15, 29); };
  for (; bytes.size() >= 8; bytes.remove_prefix(8)) mix(load_little_endian<std::uint64_t>(bytes.data()));
  for (const unsigned char byte : bytes) mix(byte);
  return sum;
}

}  // namespace wordcover::lexicon
