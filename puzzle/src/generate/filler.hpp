// Filled crosswords, for the kinds that are made from one.
#pragma once

#include <optional>
#include <vector>

#include "generate/pattern.hpp"
#include "generate/recipe.hpp"

namespace wordcover::generate {

/// The user's pattern or a random one, compiled with the words that may fill it.
class OpenGrid {
 public:
  /// No fill has one of `forms` beside the word that it inflects.
  OpenGrid(Puzzle puzzle, std::uint64_t cap, WordList forms = {})
      : puzzle_(std::move(puzzle)), cap_(cap), forms_(std::move(forms)) {}

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  /// A random fill, with the commonest words first, as a candidate whose grid shows no letter.
  [[nodiscard]] std::optional<Candidate> fill(Attempt& attempt,
                                              const std::vector<cover::Decision>& assumptions = {});
  /// Whether the last `fill` proved that there is none.
  [[nodiscard]] bool refuted() const { return refuted_; }

 private:
  Puzzle puzzle_;
  std::uint64_t cap_;
  WordList forms_;
  bool refuted_ = false;
};

class Filler {
 public:
  /// The weave is loosened where the list proves too thin for it.
  Filler(const Order& order, Size usual, Weave weave, std::uint32_t longest);

  /// After setbacks the patterns have more blocks and shorter words, and the words are rarer.
  [[nodiscard]] std::optional<OpenGrid> open_grid(Attempt& attempt) const;
  /// Throws Error if the user's pattern has no fill.
  [[nodiscard]] std::optional<Candidate> fill(Attempt& attempt) const;
  void refuse_if_refuted(const OpenGrid& grid, const Attempt& attempt) const;
  /// The words of the first tries.
  [[nodiscard]] const WordList& words() const { return words_; }

 private:
  [[nodiscard]] WordList words_for_level(Range lengths) const;
  [[nodiscard]] std::optional<Grid> pattern(Attempt& attempt) const;
  [[nodiscard]] WordList words_for(Attempt& attempt) const;
  void check_pattern(const Grid& grid) const;
  [[nodiscard]] PatternStyle style(Attempt& attempt) const;

  const Order& order_;
  Size size_;
  Weave weave_;
  WordList words_, spare_words_;
  std::vector<std::uint32_t> words_of_length_;
};

}  // namespace wordcover::generate
