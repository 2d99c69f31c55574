// What can still go in a crossword's slots and cells.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "wordcover/puzzle.hpp"

namespace wordcover {

struct SlotChoices {
  Slot slot;
  std::string pattern;         ///< Its given letters, with `?` for an open cell.
  std::uint64_t matching = 0;  ///< The words that fit the pattern.
  std::uint64_t left = 0;      ///< Those of them that the crossing slots leave, before any guess.
  bool stays_empty = false;    ///< It is marked so, and need not get a word.
};

struct GridChoices {
  bool impossible = false;  ///< The crossings leave some slot no word. Then only `matching` says anything.
  std::vector<SlotChoices> slots;
  std::vector<Letters> letters;  ///< For each square, row after row: the letters that it can still hold.
};

/// Takes no search. Throws Error unless the puzzle has `fill` or places words on slots.
[[nodiscard]] GridChoices grid_choices(const Puzzle& puzzle);

struct Candidate {
  enum class Standing : std::uint8_t {
    fills,      ///< A whole fill with this word was found.
    ruled_out,  ///< A finished search shows that there is none.
    undecided,
  };
  UsedWord word;
  Standing standing = Standing::undecided;
};

struct Candidates {
  SlotChoices choices;
  std::vector<Candidate> words;  ///< The first of the `choices.left`, by score and then by their letters.
};

/// Tries the best `limit` words in the slot, giving each a fair share of the budget. An objective is ignored.
/// Throws Error as `grid_choices` does, and for a slot that the grid lacks or that stays empty.
[[nodiscard]] Candidates candidates(const Puzzle& puzzle, SlotName slot, std::uint64_t limit,
                                    const SearchOptions& options = {});

}  // namespace wordcover
