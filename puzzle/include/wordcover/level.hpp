// A puzzle with all that a game needs to play it, without a search or a dictionary.
#pragma once

#include <string>
#include <vector>

#include "wordcover/grade.hpp"
#include "wordcover/puzzle.hpp"

namespace wordcover {

/// `store_levels` writes any number of them as one file, and a Game plays one.
struct Level {
  /// What the level needs of the dictionary, or of a word file.
  struct List {
    std::string file;  ///< As the spec names it; empty for the dictionary.
    std::vector<ScoredWord> words;
  };

  Spec spec;
  Solution answer;  ///< Its one solution.
  Grade grade;
  std::vector<std::string> bonus_words;  ///< See `bonus_words`.
  std::string theme;                     ///< The name of its theme, if it has one; the title is the spec's.
  std::string message;                   ///< The letters that a word search hides.

  std::vector<List> lists;
  /// The lists have every word that fits anywhere. They cannot for an open grid that takes a whole
  /// dictionary, such as a codeword: its hints then give answers, but no reasons.
  bool has_decoys = true;
};

/// Solves and grades the puzzle. Throws Error unless it has exactly one solution, and Cancelled if the budget
/// runs out.
[[nodiscard]] Level level_of(const Puzzle& puzzle, Budget budget = {});

/// The words of three letters or more that a player can make and the answer lacks, ascending: those on the
/// routes of a board whose letters are given, from the tiles, or from a wheel. They come from the dictionary
/// and the puzzle's own sets, and none is offensive.
[[nodiscard]] std::vector<std::string> bonus_words(const Puzzle& puzzle, const Solution& answer);

}  // namespace wordcover
