// What a move means in a puzzle, whatever else has been played.
#pragma once

#include <string>
#include <vector>

#include "deduce/played.hpp"
#include "game/lettering.hpp"
#include "game/terms.hpp"

namespace wordcover::play {

using deduce::Played;

struct Interpretation {
  Ruling ruling;
  /// If the ruling allows it: more than one for a piece whose letters can lie in several ways.
  std::vector<Played> candidates;
};

/// The matrix decides whether a move can be made at all; the spec is read only to say why not.
class Interpreter {
 public:
  /// `terms` must outlive it.
  explicit Interpreter(const Terms& terms);

  /// `lettering` supplies the letters of a word that is only traced.
  [[nodiscard]] Interpretation interpret(const Move& move, const Lettering& lettering) const;
  /// A hash of the words that must all be used.
  [[nodiscard]] std::uint64_t hash_of_listed_words() const;

 private:
  [[nodiscard]] Interpretation letter(const Move& move) const;
  [[nodiscard]] Interpretation word(const Move& move, const Lettering& lettering) const;
  [[nodiscard]] Interpretation spelling(const Move& move) const;
  [[nodiscard]] Interpretation piece(const Move& move) const;

  [[nodiscard]] Ruling why_not_on_board(const Letters& letters, const std::vector<Cell>& route) const;
  [[nodiscard]] Ruling why_not_route(const WordRule& rule, const std::vector<Cell>& route,
                                     RouteFault fault) const;
  [[nodiscard]] Ruling why_not_wanted(const Letters& letters, const std::vector<std::size_t>& rules) const;
  [[nodiscard]] Ruling why_not_here(const std::string& letter, Cell cell) const;
  /// The move as the matrix has it; without ways if it has none.
  [[nodiscard]] Played in_matrix(const Move& move) const;

  const Terms& terms_;
  Language language_;
  std::vector<WordList> words_;  ///< Of each rule's set.
};

}  // namespace wordcover::play
