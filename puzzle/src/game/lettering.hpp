// The letters on the board, as the player sees them.
#pragma once

#include <string>
#include <vector>

#include "game/terms.hpp"

namespace wordcover::play {

/// The given letters and those that moves have added. `terms` must outlive it.
class Lettering {
 public:
  explicit Lettering(const Terms& terms);

  /// The move is legal and written out in full.
  void add(const Move& move);

  [[nodiscard]] const std::string& at(Cell cell) const { return letters_[terms_->board().index(cell)]; }
  [[nodiscard]] bool has_all(std::span<const Cell> cells) const;
  /// Whether a move of a solution need not be made, since its letters are written: those of a slot, of a
  /// crisscross's run, or of a track.
  [[nodiscard]] bool implies(const Move& move) const;
  /// The full slots, or a crisscross's runs.
  [[nodiscard]] std::vector<std::vector<Cell>> implied_routes() const;

 private:
  const Terms* terms_;
  std::vector<std::string> letters_;
};

/// Whether the player writes the letters of the rule's track, and not only parts them into words.
[[nodiscard]] bool has_open_track(const Terms& terms, const WordRule& rule);

/// The same word on the same cells (a palindrome, either way round), the same piece, or the same spelled
/// word.
[[nodiscard]] bool same_placement(const Move& a, const Move& b);

/// The moves of a solution that are not among those played.
[[nodiscard]] std::vector<Move> moves_missing(const Solution& solution, std::span<const Move> played);

}  // namespace wordcover::play
