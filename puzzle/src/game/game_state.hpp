// All that a Game holds. game.cpp has the moves and the questions, and swipe.cpp the swiped words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "deduce/deducer.hpp"
#include "game/decoys.hpp"
#include "game/finisher.hpp"
#include "game/record.hpp"
#include "game/referee.hpp"
#include "wordcover/game.hpp"

namespace wordcover {

struct Game::Impl {
  /// Saves are those of `stated`, whose word lists the puzzle may have replaced.
  Impl(Puzzle puzzle, const Spec& stated, Budget budget);

  /// These two leave what can be redone as it is.
  Ruling play(const Move& move);
  void take_back(std::size_t index);
  void redraw();
  [[nodiscard]] bool is_solved();

  /// Where the swiped word belongs in a solution, if the budget tells; otherwise `undecided` is set.
  [[nodiscard]] std::optional<Move> place_of(const Move& swiped, Budget& budget, bool& undecided);
  [[nodiscard]] bool is_real(const std::string& word);

  const play::Terms terms;
  play::Referee referee;
  const deduce::Deducer deducer;
  const play::Decoys decoys;
  play::Finisher finisher;
  /// Of the rules and not of the matrix, so that saves outlive a change of compiler, title or dictionary.
  const std::uint64_t identity;
  bool has_decoys = true;                              ///< See Level.
  std::optional<std::vector<std::string>> real_words;  ///< Ascending; found when they are first needed.
  std::optional<std::vector<Move>> listed_moves;       ///< Likewise.

  play::Record record;
  play::Lettering lettering;
  std::optional<bool> solved;
  std::uint64_t serials = 0;
};

}  // namespace wordcover
