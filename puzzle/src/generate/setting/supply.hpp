// Guesses how freely a slot can be filled, so that blocks can be chosen before any search.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "generate/block_list.hpp"
#include "wordcover/word_list.hpp"

namespace wordcover::generate {

/// Logarithms are counted in these parts of a bit.
inline constexpr int kBit = 16;

/// `pattern` is as long as the word, and has kNoLetter where any letter will do.
[[nodiscard]] inline bool fits(std::span<const Letter> word, std::span<const Letter> pattern) {
  return std::equal(pattern.begin(), pattern.end(), word.begin(),
                    [](Letter wanted, Letter letter) { return wanted == kNoLetter || wanted == letter; });
}

/// A grid has about as many fills as the product of its slots' words, times the chance that two words agree,
/// for each crossing. A slot's ease is the logarithm of its part of that: its words, each weighed by how well
/// its letters cross, and half of each of its crossings.
class Supply {
 public:
  /// Of a slot that no word fits.
  static constexpr int kNoWord = -1000 * kBit;

  /// Words that score under `good_score` count for little.
  Supply(WordList words, std::uint32_t good_score);

  /// `pattern` has kNoLetter in its free cells, of which `crossed_percent` are crossed. Adds to `steps`.
  [[nodiscard]] int ease(std::span<const Letter> pattern, int crossed_percent, std::uint64_t& steps) const;
  /// The logarithm of how much likelier than most letters this one is to be crossed.
  [[nodiscard]] int ease_of(Letter letter) const { return letter_eases_[letter]; }

 private:
  struct Group {
    std::vector<std::uint32_t> words;
    std::uint64_t weight = 0;
  };
  /// The words of one length.
  struct Shelf {
    std::uint64_t weight = 0;
    std::vector<Group> with_letter;  ///< By place and then by letter.
  };

  /// By letter, in 256ths: the chance that a crossing word has it, over the chance that two words agree.
  std::vector<std::uint64_t> weigh_letters();
  [[nodiscard]] std::uint64_t weight_of(std::span<const Letter> pattern, std::uint64_t& steps) const;

  WordList words_;
  std::size_t letters_;
  std::vector<std::uint32_t> weights_;  ///< By word.
  std::vector<Shelf> shelves_;          ///< By length.
  std::vector<int> letter_eases_;
  int crossing_ease_ = 0;
};

}  // namespace wordcover::generate
