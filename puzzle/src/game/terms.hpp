// The facts about a puzzle that a game keeps at hand, and the words in which it speaks of them.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "wordcover/hint.hpp"
#include "wordcover/internal/model.hpp"
#include "wordcover/internal/phrases.hpp"
#include "wordcover/puzzle.hpp"

namespace wordcover::play {

class Terms {
 public:
  /// Throws Error for a .dlx matrix.
  explicit Terms(Puzzle puzzle);

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] const Spec& spec() const { return puzzle_.spec(); }
  [[nodiscard]] const Model& model() const { return puzzle_.model(); }
  /// Without rows if the puzzle has no board.
  [[nodiscard]] const Grid& grid() const { return spec().grid ? *spec().grid : no_grid_; }
  /// None unless a rule fills them.
  [[nodiscard]] const std::vector<Slot>& slots() const { return slots_; }
  [[nodiscard]] const Slot* slot_on(const std::vector<Cell>& route) const;
  /// The cell and those that share its label.
  [[nodiscard]] std::span<const Cell> twins(const Cell& cell) const;
  [[nodiscard]] const std::map<std::uint32_t, std::vector<Cell>>& labels() const { return labelled_; }

  [[nodiscard]] Subject subject(const Origin& origin) const;
  /// "row 2, column 3", with its letter if that is given.
  [[nodiscard]] std::string cell_with_letter(Cell cell) const;
  /// The words, pieces and spellings of a solution, or of part of one. Pieces come first.
  [[nodiscard]] static std::vector<Move> moves_of(const Solution& solution);

 private:
  Puzzle puzzle_;
  Grid no_grid_;
  std::vector<Slot> slots_;
  std::map<std::uint32_t, std::vector<Cell>> labelled_;
};

[[nodiscard]] std::string cell_phrase(Cell cell);
[[nodiscard]] std::string slot_phrase(SlotName name);
/// Capitalises the phrase and ends it with a full stop.
[[nodiscard]] std::string sentence(std::string phrase);
/// Folds the text into a hash that is the same on every platform.
/// The lengths that a rule's own `length` tests let through.
[[nodiscard]] Range lengths_of(const WordRule& rule);

}  // namespace wordcover::play
