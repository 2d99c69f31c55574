#include "generate/setting/supply.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "generate/word_pool.hpp"
#include "wordcover/internal/fine_log.hpp"

namespace wordcover::generate {
namespace {

/// The weights of an ordinary letter and of an ordinary word.
constexpr std::uint64_t kUsualLetter = 256, kUsualWord = 1 << 16;
constexpr std::uint64_t kPoorWordsToOneGood = 16;
/// Most crossings are with words this short, whose letters are not those of long ones.
constexpr std::uint32_t kLongestUsualCrossing = 7;

int log_of_ratio(std::uint64_t above, std::uint64_t below) {
  return (static_cast<int>(cover::fine_log(above)) - static_cast<int>(cover::fine_log(below))) * kBit /
         static_cast<int>(cover::kFineLogOfTwo);
}

}  // namespace

Supply::Supply(WordList words, std::uint32_t good_score)
    : words_(std::move(words)), letters_(words_.alphabet().size()), weights_(words_.size()) {
  const std::vector<std::uint64_t> letter_weights = weigh_letters();
  for (std::uint32_t word = 0; word < words_.size(); ++word) {
    const std::span<const Letter> letters = words_.letters(word);
    std::uint64_t weight = words_.score(word) >= good_score ? kUsualWord : kUsualWord / kPoorWordsToOneGood;
    for (const Letter letter : letters)
      weight = std::clamp<std::uint64_t>(weight * letter_weights[letter] / kUsualLetter, 1, UINT32_MAX);
    weights_[word] = static_cast<std::uint32_t>(weight);

    if (shelves_.size() <= letters.size()) shelves_.resize(letters.size() + 1);
    Shelf& shelf = shelves_[letters.size()];
    shelf.with_letter.resize(letters.size() * letters_);
    shelf.weight += weight;
    for (std::size_t place = 0; place < letters.size(); ++place) {
      Group& group = shelf.with_letter[place * letters_ + letters[place]];
      group.words.push_back(word);
      group.weight += weight;
    }
  }
}

std::vector<std::uint64_t> Supply::weigh_letters() {
  constexpr std::uint64_t kCertain = 1 << 20;
  const std::vector<std::uint64_t> counts = letter_counts(words_.with_length({0, kLongestUsualCrossing}));
  const std::uint64_t total = std::accumulate(counts.begin(), counts.end(), std::uint64_t{1});
  const auto chance_of = [&](std::uint64_t count) { return count * kCertain / total; };
  std::uint64_t agreement = 1;
  for (const std::uint64_t count : counts) agreement += chance_of(count) * chance_of(count) / kCertain;
  crossing_ease_ = log_of_ratio(agreement, kCertain);

  std::vector<std::uint64_t> weights;
  for (std::size_t letter = 0; letter < letters_; ++letter) {
    weights.push_back(std::max<std::uint64_t>(1, chance_of(counts[letter]) * kUsualLetter / agreement));
    letter_eases_.push_back(log_of_ratio(weights.back(), kUsualLetter));
  }
  return weights;
}

std::uint64_t Supply::weight_of(std::span<const Letter> pattern, std::uint64_t& steps) const {
  if (pattern.size() >= shelves_.size() || shelves_[pattern.size()].weight == 0) return 0;
  const Shelf& shelf = shelves_[pattern.size()];
  const Group* smallest = nullptr;
  int given = 0;
  for (std::size_t place = 0; place < pattern.size(); ++place) {
    if (pattern[place] == kNoLetter) continue;
    ++given;
    const Group& group = shelf.with_letter[place * letters_ + pattern[place]];
    if (!smallest || group.words.size() < smallest->words.size()) smallest = &group;
  }
  if (given < 2) return smallest ? smallest->weight : shelf.weight;

  steps += smallest->words.size();
  std::uint64_t weight = 0;
  for (const std::uint32_t word : smallest->words)
    if (fits(words_.letters(word), pattern)) weight += weights_[word];
  return weight;
}

int Supply::ease(std::span<const Letter> pattern, int crossed_percent, std::uint64_t& steps) const {
  const std::uint64_t weight = weight_of(pattern, steps);
  if (weight == 0) return kNoWord;
  int ease = log_of_ratio(weight, kUsualWord);
  int free_cells = 0;
  for (const Letter letter : pattern) {
    if (letter == kNoLetter)
      ++free_cells;
    else
      ease -= letter_eases_[letter];  // Its crossing is settled.
  }
  return ease + free_cells * crossing_ease_ * crossed_percent / (2 * 100);
}

}  // namespace wordcover::generate
