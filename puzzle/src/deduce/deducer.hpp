// What deductions need to know of a puzzle, whatever has been played.
#pragma once

#include <cstdint>
#include <vector>

#include "deduce/cages.hpp"
#include "deduce/option_index.hpp"
#include "deduce/situation.hpp"
#include "wordcover/internal/model.hpp"
#include "wordcover/puzzle.hpp"

namespace wordcover::deduce {

/// Immutable; `puzzle` must outlive it.
class Deducer {
 public:
  explicit Deducer(const Puzzle& puzzle);
  Deducer(const Deducer&) = delete;
  Deducer& operator=(const Deducer&) = delete;

 private:
  friend class Walk;

  /// A required item.
  struct Goal {
    cover::Item item;
    Origin::Kind kind;
    bool implied = false;             ///< Writing its letters settles it: nobody makes a move for it.
    bool visible = false;             ///< Each of its options is a move, so a player can count them.
    bool has_twins = false;           ///< Two of its options may be one move, by two rules or in two turns.
    std::uint32_t first_choices = 0;  ///< On the empty board.
  };
  /// A label's options are its letters: when one is ruled out, so are the words that put it there.
  struct Label {
    cover::Item letter;
    std::vector<std::pair<Bit, std::uint32_t>> colours;
  };

  [[nodiscard]] bool is_letter(cover::Item item) const;
  [[nodiscard]] Situation without_moves() const;
  /// False if the label has no cell that is sure to get a letter.
  bool add_label(cover::Item label);
  void match_patterns();

  const Model& model_;
  OptionIndex index_;
  Situation start_;
  Cages cages_;
  std::vector<Goal> goals_;  ///< The visible ones first.
  std::vector<Label> labels_;
  std::vector<bool> letters_;  ///< By place in the index.
};

}  // namespace wordcover::deduce
