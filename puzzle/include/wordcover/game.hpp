// A puzzle being played.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wordcover/hint.hpp"
#include "wordcover/level.hpp"
#include "wordcover/move.hpp"
#include "wordcover/puzzle.hpp"

namespace wordcover {

/// What one word rule tells the player to look for.
struct Wanted {
  Range count;                     ///< How many words.
  Range length;                    ///< As far as the `length` tests of its set say.
  std::vector<std::string> words;  ///< The list to show, if the rule asks for all of its words.
  Letters within;                  ///< The letters to make them from, if it names some: a wheel.
};
/// One for each of the spec's word rules, in order.
[[nodiscard]] std::vector<Wanted> wanted_words(const Puzzle& puzzle);

/// The rules in a player's words: the spec's `note rules`, or else sentences from the puzzle's catalogue.
[[nodiscard]] std::string rules_text(const Puzzle& puzzle);

/// Why a move is illegal.
enum class Fault : std::uint8_t {
  none,
  wrong_kind,    ///< The puzzle has no moves of this kind.
  off_board,     ///< A cell is a block, or outside the grid.
  bad_route,     ///< The cells are not a slot, line or path that a rule allows.
  bad_piece,     ///< There is no such piece, or it cannot lie on these cells.
  bad_letter,    ///< Not one letter of the puzzle's alphabet, or not one that the cell may hold.
  letter_clash,  ///< The cell holds another letter, or the letter belongs to another label.
  not_a_word,    ///< No rule has this word.
  repeated,      ///< The word or placement has been used as often as it may be.
  occupied,      ///< The slot has its word, or the cell's count is used up.
  too_many,      ///< No more words of this rule, or pieces of this shape, are wanted.
  no_tiles,      ///< The tiles are used up, or do not spell the word.
  other,         ///< Another rule: paths that cross, say.
};

/// A legal move breaks no rule together with the moves before it. It may still be a mistake.
struct Ruling {
  Fault fault = Fault::none;
  std::string message;               ///< A sentence for the player; empty if the move is legal.
  std::optional<Cell> cell;          ///< Where it goes wrong.
  std::optional<std::size_t> clash;  ///< The index in Game::moves of a move in its way.
  Subject subject;                   ///< The part of the puzzle that stands in its way, if one does.
  std::string key;                   ///< That of `message` in a catalogue: the exact reason.
  explicit operator bool() const { return fault == Fault::none; }
};

/// What a swiped word turned out to be.
struct Swipe {
  enum class Kind : std::uint8_t {
    answer,         ///< It now lies in its place, unless `ruling` names a wrong move that is in the way.
    bonus,          ///< One of the `bonus_words`; it is now among those found.
    already_found,  ///< As either.
    no_word,        ///< `ruling` says why.
    undecided,      ///< The budget ran out, which it cannot once the solution is known to be unique.
  };
  Kind kind = Kind::no_word;
  std::string word;          ///< In capitals; empty if the cells spell none.
  std::string message;       ///< A sentence for the player.
  std::optional<Move> move;  ///< Of an answer.
  Ruling ruling;
};

/// Whether some solution has all the moves made.
enum class Outlook : std::uint8_t { possible, impossible, undecided };

struct Advice {
  Outlook outlook = Outlook::undecided;
  /// If impossible: the index of the first move after which it was so. None if it was from the start.
  std::optional<std::size_t> mistake;
  /// From Game::hint, if possible and not yet solved.
  std::optional<Hint> hint;
};

/// Use one game from one thread at a time; any number may share a Puzzle. It starts no thread.
/// A question that is left undecided by its budget goes on from there when it is asked again.
class Game {
 public:
  /// Does the slow work, so call it while loading: it indexes the puzzle, searches it briefly, and proves
  /// the best value of an objective. Throws Cancelled if the budget ends before that proof, and Error for
  /// a .dlx matrix.
  explicit Game(Puzzle puzzle, Budget budget = {});
  /// Opens no word list. Of the options, a game may want `catalogue`, or `lexicon` for its language packs.
  explicit Game(const Level& level, const LoadOptions& options = {});
  Game(Game&&) noexcept;
  Game& operator=(Game&&) noexcept;
  ~Game();

  /// What `play` would say. Never searches.
  [[nodiscard]] Ruling check(const Move& move);
  /// Makes the move if it is legal.
  Ruling play(const Move& move);
  /// Removes one move and keeps the later ones. Throws Error if there is no such move.
  void take_back(std::size_t index);
  /// Reverses the last `play` or `take_back`. False if there is none.
  bool undo();
  /// Reverses the last `undo`. False if there is none, or a move was made or taken back since.
  bool redo();
  /// The player made a word, in any kind of puzzle: Move::spell with its text, or Move::trace with its cells.
  /// A game that is not of a Level lists its bonus words when it first needs them.
  Swipe swipe(const Move& swiped, Budget budget = {});

  [[nodiscard]] const Puzzle& puzzle() const;
  /// The moves that stand, oldest first.
  [[nodiscard]] const std::vector<Move>& moves() const;
  /// Oldest first. No `undo` takes one back.
  [[nodiscard]] const std::vector<std::string>& bonus_found() const;
  /// The letter that the player sees, given or played; empty if there is none.
  [[nodiscard]] std::string letter(Cell cell) const;
  /// How many more times words may pass through the cell; Range::kAny if there is no limit.
  [[nodiscard]] std::uint32_t uses_left(Cell cell) const;
  /// The moves are a whole solution; with an objective, a best one. Never searches.
  [[nodiscard]] bool solved();

  [[nodiscard]] Outlook can_finish(Budget budget = {});
  [[nodiscard]] Advice find_mistake(Budget budget = {});
  /// The easiest deduction from here, or else the mistake that stands in its way. The budget limits the
  /// search; the deduction has a small limit of its own.
  [[nodiscard]] Advice hint(Budget budget = {});

  /// The moves, their undo history and the bonus words found, as lines of text with a version and a checksum.
  [[nodiscard]] std::string save() const;
  /// Throws Error, and changes nothing, if the save is damaged, too new, or from another puzzle.
  void restore(std::string_view text);

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace wordcover
