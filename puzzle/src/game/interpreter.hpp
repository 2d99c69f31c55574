// What a move means in a puzzle, whatever else has been played.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/readings.hpp"
#include "game/sheet.hpp"
#include "game/terms.hpp"
#include "wordcover/game.hpp"

namespace wordcover::play {

struct Meaning {
  Ruling ruling;
  /// If the ruling allows it: more than one for a piece whose letters can lie in several ways.
  std::vector<Played> candidates;
};

/// The matrix decides whether a move can be made at all; the spec is read only to say why not.
class Interpreter {
 public:
  /// `terms` must outlive it.
  explicit Interpreter(const Terms& terms);

  /// `sheet` supplies the letters of a word that is only traced.
  [[nodiscard]] Meaning interpret(const Move& move, const Sheet& sheet) const;
  /// A hash of the words that must all be used.
  [[nodiscard]] std::uint64_t hash_of_listed_words() const;

 private:
  [[nodiscard]] Meaning letter(const Move& move) const;
  [[nodiscard]] Meaning word(const Move& move, const Sheet& sheet) const;
  [[nodiscard]] Meaning spelling(const Move& move) const;
  [[nodiscard]] Meaning piece(const Move& move) const;

  [[nodiscard]] Ruling why_not_on_board(const Letters& letters, const std::vector<Cell>& route) const;
  [[nodiscard]] Ruling why_not_wanted(const Letters& letters, const std::vector<std::size_t>& rules) const;
  [[nodiscard]] Ruling why_not_here(const std::string& letter, Cell cell) const;
  [[nodiscard]] Played played(const std::vector<std::vector<cover::Option>>& ways) const;

  const Terms& terms_;
  Language language_;
  std::vector<WordList> words_;  ///< Of each rule.
};

[[nodiscard]] Ruling refusal(Fault fault, std::string phrase, std::optional<Cell> cell = std::nullopt);

}  // namespace wordcover::play
