// The board as the player sees it.
#pragma once

#include <string>
#include <vector>

#include "game/terms.hpp"

namespace wordcover::play {

/// The given letters and those that moves have added. `terms` must outlive it.
class Sheet {
 public:
  explicit Sheet(const Terms& terms);

  /// The move is legal and written out in full.
  void add(const Move& move);

  [[nodiscard]] const std::string& at(Cell cell) const { return letters_[terms_->grid().index(cell)]; }
  [[nodiscard]] const std::vector<std::string>& letters() const { return letters_; }
  /// The words that are on the board because their letters are: those of full slots, or a crisscross's runs.
  [[nodiscard]] std::vector<std::vector<Cell>> implied_routes() const;

 private:
  const Terms* terms_;
  std::vector<std::string> letters_;
};

/// The same word on the same cells (a palindrome, either way round), the same piece, or the same spelled
/// word.
[[nodiscard]] bool same_placement(const Move& a, const Move& b);

/// The moves of a solution, or of part of one, that are neither played nor implied by the sheet.
[[nodiscard]] std::vector<Move> moves_missing(const Solution& solution, const Sheet& sheet,
                                              std::span<const Move> played);

}  // namespace wordcover::play
