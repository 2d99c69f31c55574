// The lines that make up most large lists, read sixteen bytes at a time.
#include <array>
#include <bit>
#include <cstring>

#include "limits.hpp"
#include "list/builder.hpp"
#include "text/unicode.hpp"

namespace wordcover::lexicon {
namespace {

constexpr std::size_t kLanes = 16;
using ByteLanes = std::uint8_t __attribute__((vector_size(kLanes)));
using LetterLanes = Letter __attribute__((vector_size(kLanes * sizeof(Letter))));
using Halves = std::array<std::uint64_t, 2>;

template <class Lanes>
Halves halves(Lanes lanes) {
  Halves result;
  std::memcpy(&result, &lanes, sizeof result);
  return result;
}

/// The first lane that is not zero, or kLanes. No branch depends on which it is.
unsigned first_set(Halves lanes) {
  const unsigned low = std::countr_zero(lanes[0]) / 8;
  const unsigned high = std::countr_zero(lanes[1]) / 8;
  return low + (high & -(low / 8));
}

}  // namespace

std::size_t ListBuilder::add_plain_lines(std::string_view text, char separator) {
  constexpr std::size_t kLongestLine = kLanes + 12;
  constexpr std::uint32_t kBatch = 256;
  if (std::endian::native != std::endian::little || !splitter_.latin_is_plain() ||
      text.size() <= kLongestLine || size() + kBatch > kMaxWords) {
    return 0;
  }
  // A batch is all in lower case or all in upper case.
  const bool capitals = is_capital(text[0]);
  const std::uint8_t first_letter = capitals ? 'A' : 'a';
  const std::uint32_t first_word = size();
  const std::uint32_t start = store_.letters.size();
  std::uint32_t end = 0;
  Letter letters[kBatch * kLanes];
  std::uint32_t ends[kBatch];
  std::uint32_t scores[kBatch];
  std::uint32_t count = 0;
  std::uint32_t score_changes = 0;
  bool ascending = true;
  ByteLanes previous{};

  const char* line = text.data();
  for (const char* last = line + text.size() - kLongestLine; line < last && count < kBatch; ++count) {
    ByteLanes bytes;
    std::memcpy(&bytes, line, kLanes);
    const ByteLanes places = bytes - first_letter;
    const unsigned length = first_set(halves(places >= std::uint8_t{Splitter::kLatinLetters}));
    if (length == 0 || length == kLanes) break;
    const char* next = line + length;
    std::uint32_t score = kDefaultScore;
    if (*next != '\n') {
      if (*next++ != separator || !is_digit(*next)) break;
      score = 0;
      for (const char* stop = next + 9; next < stop && is_digit(*next); ++next)
        score = 10 * score + (*next - '0');
      if (*next != '\n') break;
    }
    line = next + 1;

    const LetterLanes wide = __builtin_convertvector(places, LetterLanes);
    std::memcpy(letters + end, &wide, sizeof wide);
    end += length;
    ends[count] = start + end;
    scores[count] = score;
    score_changes |= score ^ kDefaultScore;

    constexpr ByteLanes kIndex = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    const ByteLanes word = bytes & (kIndex < static_cast<std::uint8_t>(length));
    ascending &= first_set(halves(word > previous)) < first_set(halves(word < previous));
    previous = word;
  }
  if (count == 0) return 0;

  append(store_.letters, std::span<const Letter>(letters, end));
  append(store_.starts, std::span<const std::uint32_t>(ends, count));
  if (score_changes != 0) {
    store_.scores.resize(first_word, kDefaultScore);
    append(store_.scores, std::span<const std::uint32_t>(scores, count));
  }
  if (capitals) {
    store_.spellings.resize(first_word, Store::kLowerCase);
    store_.spellings.resize(size(), Store::kUpperCase);
  }
  if (ascending && count > 1) ordered_runs_.push_back({first_word, size()});
  return line - text.data();
}

}  // namespace wordcover::lexicon
