// The letters that fill a word search's spare cells.
#pragma once

#include <string>
#include <vector>

#include "generate/word_pool.hpp"
#include "wordcover/internal/random.hpp"

namespace wordcover::generate {

class Padding {
 public:
  /// Has the language's whole alphabet, and whatever else the answers and the message use, so that no letter
  /// gives a word away.
  Padding(const WordPool& pool, const Letters& message);

  /// Letters come about as often as in the language's words, but none is very rare.
  [[nodiscard]] Letter draw(Random& random) const;
  /// The pool's letters keep their numbers, and the others follow.
  [[nodiscard]] const std::string& text(Letter letter) const { return alphabet_[letter]; }
  [[nodiscard]] Letter letter(const std::string& text) const;

 private:
  std::vector<std::string> alphabet_;
  std::vector<std::uint64_t> weights_so_far_;  ///< Summed up to each letter.
};

}  // namespace wordcover::generate
