#include "wordcover/pack.hpp"

#include <algorithm>

#include "files/packed_format.hpp"
#include "list/store.hpp"

namespace wordcover::lexicon {
namespace {

class PackedWriter {
 public:
  void number(std::uint64_t value, std::size_t width = 4) {
    for (std::size_t i = 0; i < width; ++i) bytes += static_cast<char>(value >> 8 * i);
  }
  void text(std::string_view value) {
    number(value.size());
    bytes += value;
  }
  template <class T>
  void column(const std::vector<T>& values) {
    const auto [least, most] = std::minmax_element(values.begin(), values.end());
    const std::uint32_t spread = values.empty() ? 0 : *most - *least;
    const std::size_t width = spread == 0 ? 0 : spread <= UINT8_MAX ? 1 : spread <= UINT16_MAX ? 2 : 4;
    number(values.size());
    number(values.empty() ? 0 : *least);
    number(width);
    for (const T value : values) number(value - *least, width);
  }

  std::string bytes{kPackedMagic};
};

}  // namespace
}  // namespace wordcover::lexicon

std::string wordcover::pack(const WordList& words) {
  using lexicon::Store;
  const Store& store = *words.data().store;
  std::vector<std::uint8_t> shared, added, spellings;
  std::vector<Letter> tails;
  std::vector<std::uint32_t> scores;
  std::string texts;
  std::uint64_t letter_count = 0;
  std::span<const Letter> previous;
  for (std::uint32_t word = 0; word < words.size(); ++word) {
    const std::span<const Letter> letters = words.letters(word);
    const auto tail = std::mismatch(letters.begin(), letters.end(), previous.begin(), previous.end()).first;
    shared.push_back(tail - letters.begin());
    added.push_back(letters.end() - tail);
    tails.insert(tails.end(), tail, letters.end());
    scores.push_back(words.score(word));
    const std::uint32_t spelling = store.spelling(words.data().in_store(word));
    spellings.push_back(std::min<std::uint32_t>(spelling, Store::kFirstText));
    if (spelling >= Store::kFirstText) texts.append(store.text_of(spelling)).push_back('\0');
    letter_count += letters.size();
    previous = letters;
  }
  std::string alphabet;
  for (const std::string& letter : words.alphabet()) alphabet.append(letter).push_back('\0');

  lexicon::PackedWriter out;
  out.number(lexicon::kPackedVersion);
  out.text(words.language().tag());
  out.text(lexicon::rules_text(words.language(), words.alphabet()));
  out.number(store.merged ? 1 : 0);
  out.number(words.size());
  out.number(letter_count);
  out.text(alphabet);
  out.column(shared);
  out.column(added);
  out.column(tails);
  out.column(scores);
  out.column(spellings);
  out.text(texts);
  out.number(lexicon::packed_checksum(out.bytes), lexicon::kChecksumBytes);
  return std::move(out.bytes);
}
