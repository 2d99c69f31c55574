// Finds the easiest next deduction, with its reason. Grades and hints both come from here.
//
// A player keeps no list of what was ruled out, so neither does this: each step looks at one required item,
// refutes what rivals it must, and ends in a move. Nothing but moves is carried from one step to the next.
// A step therefore rests on what the player can see, and a hint in mid-game is the step that the grade
// would count there.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "deduce/deducer.hpp"
#include "deduce/played.hpp"
#include "wordcover/grade.hpp"

namespace wordcover::deduce {

struct Refutation {
  Move rival;
  std::optional<cover::Item> dead_end;  ///< None if the move can be meant in ways that fail differently.
  std::uint32_t forced_moves = 0;
};

struct Step {
  Technique technique = Technique::guess;
  /// None if no one part of the puzzle settles the move, so that there are no ways to count.
  std::optional<cover::Item> item;
  std::uint32_t choices = 1;
  bool takes_all = false;  ///< The item can spare none of its choices.
  Move move;
  std::optional<cover::Option> option;  ///< Of the move, if it is one option.
  std::vector<Refutation> refutations;
};

/// The way from some moves to a solution that has them. The solution says which options are not worth
/// trying to refute, and answers guesses; no deduction rests on it.
class Walk {
 public:
  Walk(const Deducer& deducer, cover::Choice solution);

  /// The solution has these moves, on top of the earlier ones.
  void play(std::span<const Played> moves);

  /// The easiest step; none if nothing is left that calls for a move. Its work is bounded whatever the
  /// puzzle.
  [[nodiscard]] std::optional<Step> next();
  /// The options of the solution that no move has taken, ascending.
  [[nodiscard]] const std::vector<cover::Option>& wanted() const { return wanted_; }
  [[nodiscard]] std::uint64_t steps() const { return steps_; }

 private:
  struct Line {
    Situation situation;
    std::vector<bool> dropped;  ///< The labels' letters already struck from the words.
    Cages::Seen cages;
  };
  struct Opening {
    const Deducer::Goal* goal;
    std::uint32_t choices;
  };
  struct Failure {
    Bit rival;
    cover::Item dead_end;
    std::uint32_t forced_moves;
  };
  /// A step in the matrix's terms: it takes an option, or else gives a letter.
  struct Finding {
    Technique technique;
    Opening opening;
    std::optional<Bit> option;
    cover::Entry letter{0};
    std::vector<Failure> failures;
  };
  struct LetterCount {
    std::uint32_t all = 0;
    std::uint32_t unknown = 0;
  };

  void tidy(Line& line) const;
  [[nodiscard]] std::vector<cover::Entry> entries_of(Bit option) const;
  [[nodiscard]] LetterCount letters_of(const Situation& situation, Bit option) const;
  [[nodiscard]] bool is_new_letter(const Situation& situation, cover::Entry entry) const;
  [[nodiscard]] std::vector<Opening> openings(const Situation& situation, bool only_visible) const;
  [[nodiscard]] bool is_wanted(Bit option) const;
  /// Of these options, those that are other moves than any before them.
  [[nodiscard]] std::vector<Bit> different_moves(const std::vector<Bit>& options) const;
  /// An option of a move that the goal cannot do without.
  [[nodiscard]] std::optional<Bit> forced_move(const Situation& situation, const Opening& opening) const;

  [[nodiscard]] std::optional<Finding> without_trial(const Situation& situation,
                                                     std::span<const Opening> openings) const;
  [[nodiscard]] std::optional<Finding> only_choice(const Situation& situation,
                                                   std::span<const Opening> openings) const;
  [[nodiscard]] std::optional<Finding> common_letter(const Situation& situation,
                                                     std::span<const Opening> openings) const;
  [[nodiscard]] std::optional<Finding> eliminate(Technique technique, const Line& line,
                                                 std::span<const Opening> openings);
  [[nodiscard]] std::optional<Failure> refute(Line line, Bit rival, Technique technique);
  [[nodiscard]] std::optional<Step> by_bookkeeping(Technique technique);
  [[nodiscard]] std::optional<Finding> guess(std::span<const Opening> openings) const;

  [[nodiscard]] Step step_of(const Finding& finding) const;
  [[nodiscard]] Move move_of(cover::Entry letter) const;
  /// None for bookkeeping that shows the player nothing.
  [[nodiscard]] std::optional<Move> move_of(Bit option) const;

  const Deducer& deducer_;
  std::vector<cover::Option> wanted_;
  Line now_;
  std::uint64_t steps_ = 0;
};

}  // namespace wordcover::deduce
