// What the queries share: text with wildcards in it, and a bound on their work.
#pragma once

#include <atomic>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wordcover/word_list.hpp"

namespace wordcover::lexicon {

/// The letters of the text, with each of the `signs` in its place among them. Throws Error, which names
/// `what` the text is, for other ASCII punctuation than spaces, hyphens and apostrophes.
[[nodiscard]] std::vector<std::string> symbols(std::string_view text, std::string_view signs,
                                               const Language& language, std::string_view what);

/// What a tile or a cell holds.
struct Face {
  static constexpr Letter kUnknown = UINT16_MAX;  ///< In no word of the list.

  /// From letters, or a lone `?` or `.`. Throws Error for a sign among letters.
  Face(std::span<const std::string> symbols, const WordList& words);

  std::vector<Letter> letters;  ///< None for a blank.
};

/// Blanks can make a search exponential. This ends it at the same point on every machine.
class QueryBudget {
 public:
  explicit QueryBudget(const std::atomic<bool>* cancel) : cancel_(cancel) {}
  /// Throws Error or Cancelled.
  void step();

 private:
  const std::atomic<bool>* cancel_;
  std::uint32_t steps_ = 0;
};

}  // namespace wordcover::lexicon
