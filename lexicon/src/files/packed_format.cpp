#include "files/packed_format.hpp"

#include <algorithm>

#include "letters/rules.hpp"
#include "text/unicode.hpp"
#include "wordcover/internal/phrases.hpp"

namespace wordcover::lexicon {

std::string rules_text(const Language& language, std::span<const std::string> alphabet) {
  const Language::Rules& rules = language.rules();
  std::vector<std::string> kept;  // Those that another language would change.
  for (const std::string_view letter : rules.kept) {
    const bool foreign = kForeignLetters.find(std::string(letter) + '=') != std::string_view::npos;
    if (foreign || !barer_forms(letter).empty() || !signs_in(letter).empty()) kept.emplace_back(letter);
  }
  std::vector<std::string> lines{rules.row.dotted_i ? "İ" : "I",
                                 std::string(kForeignLetters) + ' ' + std::string(kLetterForms),
                                 joined(kept, " "),
                                 std::string(rules.row.joined),
                                 std::string(rules.row.replaced),
                                 rules.added};
  // What version 2 added is named only where it matters, so that older lists need no new spelling.
  if (!rules.row.lookalikes.empty()) lines.emplace_back(rules.row.lookalikes);
  if (rules.reading.whole_syllables && std::any_of(alphabet.begin(), alphabet.end(), is_syllabic)) {
    lines.emplace_back("whole syllables");
  }
  return joined(lines, "\n");
}

bool same_rules(std::string_view a, std::string_view b) {
  const auto a_lines = split(a, '\n');
  const auto b_lines = split(b, '\n');
  return std::equal(a_lines.begin(), a_lines.end(), b_lines.begin(), b_lines.end(),
                    [](std::string_view a_line, std::string_view b_line) {
                      const auto a_rules = split(a_line, ' ');
                      const auto b_rules = split(b_line, ' ');
                      return std::is_permutation(a_rules.begin(), a_rules.end(), b_rules.begin(),
                                                 b_rules.end());
                    });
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
