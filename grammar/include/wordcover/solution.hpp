// An answer to a puzzle, in the puzzle's own terms.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "wordcover/spec.hpp"

namespace wordcover {

struct UsedWord {
  std::string word;  ///< Its letters joined.
  std::uint32_t score = 0;
  std::vector<Cell> cells;         ///< Its route, if it is on the board.
  std::vector<std::string> tiles;  ///< Its tiles in a row, "?" for a blank, if it is spelled.
  std::string spelling;            ///< As its list wrote it; for display only.
  std::uint32_t rule = 0;          ///< If a sharing rule placed it, that rule's place in Spec::rules, from 1.
  friend bool operator==(const UsedWord&, const UsedWord&) = default;
  friend bool operator<(const UsedWord& a, const UsedWord& b) {
    return std::tie(a.word, a.score, a.cells, a.tiles, a.rule) <
           std::tie(b.word, b.score, b.cells, b.tiles, b.rule);
  }
};

struct UsedPiece {
  std::string name;
  std::vector<Cell> cells;           ///< Ascending.
  std::vector<std::string> letters;  ///< One for each cell, "" on a plain square; none for a plain piece.
  friend bool operator==(const UsedPiece&, const UsedPiece&) = default;
  friend bool operator<(const UsedPiece& a, const UsedPiece& b) {
    return std::tie(a.name, a.cells, a.letters) < std::tie(b.name, b.cells, b.letters);
  }
};

/// The solver lists words, pieces and blanks in a fixed order, so equal solutions compare equal.
/// The words of a `chained` rule come in the order of the chain.
struct Solution {
  /// A cell holds its letter (a rebus, its letters joined), "#" for a block, or "" if it is empty.
  std::vector<std::vector<std::string>> grid;
  std::vector<UsedWord> words;
  std::vector<UsedPiece> pieces;
  std::vector<Cell> blanks;
  std::optional<std::int64_t> objective;
  std::optional<std::vector<std::uint32_t>> options;  ///< For a .dlx matrix: ascending, from 1.
  friend bool operator==(const Solution&, const Solution&) = default;
};

}  // namespace wordcover
