// Whether a move goes with those already made, and whether they finish the puzzle.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "game/interpreter.hpp"
#include "game/readings.hpp"

namespace wordcover::play {

struct Decided {
  Ruling ruling;
  std::optional<Played> played;         ///< None for a legal move that only rubs a letter out.
  std::optional<std::size_t> replaced;  ///< The letter that it writes over.
};

class Referee {
 public:
  /// `terms` must outlive it.
  explicit Referee(const Terms& terms);

  /// `lettering` shows `moves`.
  [[nodiscard]] Decided decide(const Move& move, std::span<const Played> moves, const Lettering& lettering);
  /// Whether the moves, with the words that their letters imply, are a solution of that value.
  [[nodiscard]] bool is_solution(std::span<const Played> moves, const Lettering& lettering,
                                 std::optional<std::int64_t> objective);

  [[nodiscard]] const Interpreter& interpreter() const { return interpreter_; }

 private:
  [[nodiscard]] Ruling admit(const Played& played, std::vector<const Played*> others, Lettering lettering);
  [[nodiscard]] Ruling check_labels(const Move& move, const Lettering& lettering) const;
  [[nodiscard]] Ruling check_contains(const Lettering& lettering) const;
  [[nodiscard]] Ruling check_pair(const Played& played, const Played& other) const;
  /// The one rule that the word can belong to, if there is just one and it forbids nesting.
  [[nodiscard]] std::optional<std::size_t> unnested_rule(const Played& played) const;
  [[nodiscard]] Ruling explain(const Readings::Clash& clash, const Move& move, const Move* holder) const;

  const Terms& terms_;
  Interpreter interpreter_;
  Readings readings_;
  std::vector<WordList> owned_;  ///< The words of each rule, if one forbids nesting.
};

}  // namespace wordcover::play
