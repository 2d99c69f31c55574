// The facts about a puzzle that a game keeps at hand, and the names by which a player knows its parts.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "wordcover/game.hpp"
#include "wordcover/internal/meaning.hpp"
#include "wordcover/internal/messages.hpp"
#include "wordcover/internal/model.hpp"
#include "wordcover/internal/phrases.hpp"

namespace wordcover::play {

using Arguments = std::vector<Catalogue::Argument>;

class Terms {
 public:
  /// Throws Error for a .dlx matrix.
  explicit Terms(Puzzle puzzle);

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] const Spec& spec() const { return puzzle_.spec(); }
  [[nodiscard]] const Model& model() const { return puzzle_.model(); }
  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const Display& display() const { return display_; }
  [[nodiscard]] Catalogue catalogue() const { return puzzle_.catalogue(); }
  [[nodiscard]] const Square& square(Cell cell) const { return spec().grid->at(cell); }
  /// Whether some cell has no given letter.
  [[nodiscard]] bool is_open() const { return open_; }
  /// Null unless the route is a slot that a rule fills.
  [[nodiscard]] const Slot* slot_on(std::span<const Cell> route) const;
  /// The cell and those that share its label.
  [[nodiscard]] std::span<const Cell> twins(const Cell& cell) const;
  [[nodiscard]] const std::map<std::uint32_t, std::vector<Cell>>& labels() const { return labelled_; }
  [[nodiscard]] Subject subject(const Origin& origin) const;

  [[nodiscard]] std::string say(std::string_view key, const Arguments& arguments = {}) const {
    return catalogue().say(key, arguments);
  }
  /// The same, with a capital even if it starts with a name.
  [[nodiscard]] std::string sentence(std::string_view key, const Arguments& arguments = {}) const {
    return with_capital(say(key, arguments));
  }
  /// Its subject is the cell, if there is one.
  [[nodiscard]] Ruling refusal(Fault fault, std::string_view key, const Arguments& arguments = {},
                               std::optional<Cell> cell = std::nullopt) const;

  /// "row 2, column 3".
  [[nodiscard]] std::string cell_name(Cell cell) const;
  /// The same, with its letter if that is given.
  [[nodiscard]] std::string spot_name(Cell cell) const;
  /// By its number, or where the player is shown none, by its start.
  [[nodiscard]] std::string slot_name(const Slot& slot) const;
  [[nodiscard]] std::string move_name(const Move& move) const;
  [[nodiscard]] std::string length_name(std::size_t letters) const;
  /// "a word of 5 letters", or "words of 5 letters": those of this rule and no other.
  [[nodiscard]] std::string words_name(std::size_t rule, bool plural) const;

 private:
  Puzzle puzzle_;
  Board board_;
  Display display_;
  bool open_ = false;
  std::map<std::uint32_t, std::vector<Cell>> labelled_;
};

/// A tile as a catalogue selects on it.
[[nodiscard]] inline std::string tile_argument(const std::string& tile) {
  return tile == "?" ? "blank" : tile;
}
/// As a spec writes it, for a catalogue to select on.
[[nodiscard]] std::string direction_argument(Direction direction);

}  // namespace wordcover::play
