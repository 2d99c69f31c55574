// Finds offensive words in runs of letters, read either way.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "wordcover/word_list.hpp"

namespace wordcover::generate {

/// Stands for a block, an empty cell or a letter outside the alphabet.
inline constexpr Letter kNoLetter = UINT16_MAX;

/// The letter's place in an ascending alphabet, or kNoLetter.
[[nodiscard]] Letter letter_in(const std::vector<std::string>& alphabet, const std::string& letter);

class BlockList {
 public:
  BlockList() = default;
  /// The runs to be searched are written in `alphabet`. Words of one letter are not looked for.
  BlockList(const WordList& words, const std::vector<std::string>& alphabet);

  /// The length of the longest blocked word at the start of the run, or 0.
  [[nodiscard]] std::size_t starts(std::span<const Letter> run) const;
  [[nodiscard]] bool occurs_in(std::span<const Letter> run) const;

 private:
  static constexpr std::size_t kBuckets = 4096;
  static std::size_t bucket(std::span<const Letter> run) { return (run[0] * 61U + run[1]) % kBuckets; }

  std::vector<std::vector<std::vector<Letter>>> buckets_{kBuckets};
};

}  // namespace wordcover::generate
