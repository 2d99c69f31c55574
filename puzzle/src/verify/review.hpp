// One answer under review. Each check throws Breach at the first fault, and relies on the checks before it.
// From grammar/ it takes only what things are called and which kind a rule is.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "verify/geometry.hpp"
#include "wordcover/internal/meaning.hpp"
#include "wordcover/internal/phrases.hpp"
#include "wordcover/internal/verify.hpp"

namespace wordcover {

struct Verifier::Rulebook {
  struct Rule {
    const WordRule* statement;
    WordList words;  ///< Without those that earlier rules own, unless it shares.
    bool shares = false;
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

[[noreturn]] void breach(std::string_view rule, std::string message, Position position = {},
                         std::optional<Cell> cell = std::nullopt);

struct Word {
  const UsedWord* used = nullptr;
  Letters letters;
  std::string text;
  std::vector<Cell> route;               ///< A palindrome's starts as its slot does, or at its lesser end.
  const Rulebook::Rule* rule = nullptr;  ///< The one that owns it, or the sharing one that placed it.
  bool palindrome = false;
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
void check_company(const Review& review);
void check_pieces(Review& review);
void check_board(const Review& review);
void check_tiles(Review& review);
[[nodiscard]] std::optional<Violation> verify_options(const Model& model, const Solution& answer);

[[noreturn]] void breach_route(const Word& word, const std::string& fault, Cell cell);
/// Whether the word lies on its rule's track, reading with the list's order or against it.
[[nodiscard]] bool follows_track(const Word& word, bool backwards);
/// Breaches `rule` unless the cell is on the board. `what` is the word or piece that lies there.
void require_cell(const Review& review, Cell cell, const std::string& what, const std::string& rule);
/// Writes a letter into a cell of the board, if the cell allows it.
void put_letter(Review& review, Cell cell, const std::string& letter, const std::string& what);

/// "exactly 2", "at most 3" and the like.
[[nodiscard]] std::string wanted(Range range);
/// "once", "3 times".
[[nodiscard]] std::string times(std::uint64_t count);

}  // namespace review
}  // namespace wordcover
