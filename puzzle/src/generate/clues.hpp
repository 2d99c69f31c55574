// Gives letters of an answer until it is the only solution, then takes back those that are not needed.
#pragma once

#include <vector>

#include "generate/meter.hpp"
#include "wordcover/generate.hpp"
#include "wordcover/internal/random.hpp"

namespace wordcover::generate {

struct ClueLimits {
  std::size_t most = 0;
  std::vector<Cell> starters;  ///< Given from the start; at least as many letters stay, needed or not.
};

struct ClueChoice {
  Verdict verdict = Verdict::undecided;  ///< `several` if the letters allowed do not make it unique.
  std::vector<Cell> given;
  Solution rival;  ///< For `several`: another solution.
};

/// `answer` is a solution. Each search may take `cap` steps.
[[nodiscard]] ClueChoice choose_clues(const Puzzle& puzzle, const Solution& answer, const ClueLimits& limits,
                                      std::uint64_t cap, Random& random, Meter& meter);

/// The spec with the answer's letters in these cells and in those that share their labels. A given cell
/// takes no tile, so its tile leaves the bag.
[[nodiscard]] Spec with_given(Spec spec, const Solution& answer, const std::vector<Cell>& cells);

/// Whether the answer has this word on these cells; a palindrome may run either way.
[[nodiscard]] bool has_word(const Solution& answer, const UsedWord& word);

}  // namespace wordcover::generate
