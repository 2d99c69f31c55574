// One answer under review. Each check throws Breach at the first fault, and relies on the checks before it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "wordcover/internal/phrases.hpp"
#include "wordcover/internal/verify.hpp"

namespace wordcover {

struct Verifier::Rulebook {
  struct Rule {
    const WordRule* statement;
    WordList words;  ///< Without those of earlier rules.
  };
  struct RuledSlot : Slot {
    const SlotRule* rule = nullptr;
    std::optional<WordList> own_words;
  };

  const Spec& spec;
  const WordSets& sets;
  std::vector<Rule> rules;  ///< With `fill` last.
  const WordRule* fill = nullptr;
  const WordRule* slot_filler = nullptr;  ///< A rule that makes every slot need a word.
  std::vector<RuledSlot> slots;           ///< None without such a rule.
  std::map<std::vector<Cell>, std::size_t> slot_on;
};

namespace review {

using Rulebook = Verifier::Rulebook;

struct Breach {
  Violation violation;
};

[[noreturn]] void breach(std::string rule, std::string message, Position position = {},
                         std::optional<Cell> cell = std::nullopt);

struct Word {
  const UsedWord* used = nullptr;
  Letters letters;
  std::string text;
  std::vector<Cell> route;               ///< A palindrome's starts at its lesser end.
  const Rulebook::Rule* rule = nullptr;  ///< The one whose set has it.
  std::uint32_t score = 0;
};

struct Review {
  const Rulebook& book;
  const Spec& spec;
  const Solution& answer;
  const Language& language;

  std::vector<Word> words;
  /// For each square: its letter, or a rebus's letters joined, or nothing.
  std::vector<std::string> held;
  std::vector<std::uint64_t> word_cover;
  std::vector<std::uint64_t> piece_cover;
  std::int64_t tile_value = 0;
};

void check_words(Review& review);
void check_word_counts(const Review& review);
void check_slots(const Review& review);
void check_route(const Review& review, const Word& word);
void check_crossings(const Review& review);
void check_pieces(Review& review);
void check_board(const Review& review);
void check_tiles(Review& review);
[[nodiscard]] std::optional<Violation> verify_options(const Model& model, const Solution& answer);

/// Breaches `rule` unless the cell is on the board. `what` is the word or piece that lies there.
void require_cell(const Review& review, Cell cell, const std::string& what, const std::string& rule);
/// Writes a letter into a cell of the board, if the cell allows it.
void put_letter(Review& review, Cell cell, const std::string& letter, const std::string& what);

[[nodiscard]] std::string keyword(const WordRule& rule);
/// "r1c3", from 1.
[[nodiscard]] std::string named(Cell cell);
[[nodiscard]] std::string named(SlotName slot);
/// "exactly 2", "at most 3" and the like.
[[nodiscard]] std::string wanted(Range range);
/// "once", "3 times".
[[nodiscard]] std::string times(std::uint64_t count);

}  // namespace review
}  // namespace wordcover
