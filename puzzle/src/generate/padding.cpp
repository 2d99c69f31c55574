#include "generate/padding.hpp"

#include <algorithm>
#include <numeric>

#include "wordcover/internal/language_fit.hpp"

namespace wordcover::generate {
namespace {

/// Of the padding, one part in so many is drawn evenly from the alphabet.
constexpr std::uint64_t kPartsForOneEven = 4;
/// A script with more is padded with the letters of the words alone.
constexpr std::size_t kLargestAlphabet = 200;

}  // namespace

Padding::Padding(const WordPool& pool, const Letters& message) : alphabet_(pool.alphabet()) {
  const std::vector<std::uint64_t> in_answers = letter_counts(pool.answers());
  Letters wanted;
  for (std::size_t index = 0; index < in_answers.size(); ++index)
    if (in_answers[index] > 0) wanted.push_back(pool.answers().alphabet()[index]);
  const Letters whole = whole_alphabet(pool.language(), wanted);
  if (whole.size() <= kLargestAlphabet) wanted.insert(wanted.end(), whole.begin(), whole.end());
  wanted.insert(wanted.end(), message.begin(), message.end());
  std::sort(wanted.begin(), wanted.end());
  wanted.erase(std::unique(wanted.begin(), wanted.end()), wanted.end());
  for (const std::string& text : wanted)
    if (letter(text) == alphabet_.size()) alphabet_.push_back(text);

  std::vector<std::uint64_t> counts = pool.is_passed() ? in_answers : letter_counts(pool.accepted());
  counts.resize(alphabet_.size());
  const std::uint64_t total = std::accumulate(counts.begin(), counts.end(), std::uint64_t{0});
  weights_so_far_.resize(alphabet_.size());
  for (const std::string& text : wanted)
    weights_so_far_[letter(text)] = total + (kPartsForOneEven - 1) * wanted.size() * counts[letter(text)];
  std::partial_sum(weights_so_far_.begin(), weights_so_far_.end(), weights_so_far_.begin());
}

Letter Padding::draw(Random& random) const {
  const std::uint64_t point = random.below(weights_so_far_.back());
  return static_cast<Letter>(std::upper_bound(weights_so_far_.begin(), weights_so_far_.end(), point) -
                             weights_so_far_.begin());
}

Letter Padding::letter(const std::string& text) const {
  return static_cast<Letter>(std::find(alphabet_.begin(), alphabet_.end(), text) - alphabet_.begin());
}

}  // namespace wordcover::generate
