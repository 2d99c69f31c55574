// One thing that a player does.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "wordcover/spec.hpp"

namespace wordcover {

/// Text may be typed in any case. The moves that the library returns are written out in full, in capitals.
struct Move {
  enum class Kind : std::uint8_t { letter, word, spelling, piece };
  Kind kind = Kind::letter;
  std::string text;  ///< The letter, the word, or the piece's name.
  std::vector<Cell> cells;
  /// The letter in each of `cells` ("" on a piece's plain square), or a spelling's tiles ("?" for a blank).
  std::vector<std::string> letters;

  /// Replaces a letter written there before; an empty `letter` only rubs it out.
  static Move write(Cell cell, std::string letter) { return {Kind::letter, std::move(letter), {cell}, {}}; }
  /// With no `word`, it is read from the board.
  static Move trace(std::vector<Cell> route, std::string word = {}) {
    return {Kind::word, std::move(word), std::move(route), {}};
  }
  /// With no `tiles`, any that spell the word will do.
  static Move spell(std::string word, std::vector<std::string> tiles = {}) {
    return {Kind::spelling, std::move(word), {}, std::move(tiles)};
  }
  /// With no `letters`, a lettered piece lies in the first legal way that covers these cells.
  static Move place(std::string piece, std::vector<Cell> cells, std::vector<std::string> letters = {}) {
    return {Kind::piece, std::move(piece), std::move(cells), std::move(letters)};
  }

  friend bool operator==(const Move&, const Move&) = default;
};

}  // namespace wordcover
