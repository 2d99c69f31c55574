// Tells WALKED from WALK: an answer with a regular ending is a dull one.
#pragma once

#include <span>
#include <vector>

#include "wordcover/word_list.hpp"

namespace wordcover::generate {

/// A guess from the endings of the list's language; with none on record, no word is inflected.
class Inflections {
 public:
  explicit Inflections(WordList words);

  /// Whether it is another word of the list with a regular ending.
  [[nodiscard]] bool is_inflected(std::span<const Letter> word) const;

 private:
  struct Ending {
    std::vector<Letter> added, replaced;
  };
  [[nodiscard]] bool has_word(std::span<const Letter> stem, std::span<const Letter> end) const;

  WordList words_;
  std::vector<Ending> endings_;
};

}  // namespace wordcover::generate
