// The letters of a word search in the making.
//
// Invariant: as long as letters are only added through `try_write`, a listed word can be read, in any
// direction, only inside a run that was written in one go.
#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "generate/layout.hpp"

namespace wordcover::generate {

class SearchGrid {
 public:
  /// The board outlives it.
  SearchGrid(const Board& board, const std::vector<Word>& listed);

  /// kNoLetter if it is empty.
  [[nodiscard]] Letter at(Cell cell) const { return letters_[board_->index(cell)]; }
  void set(Cell cell, Letter letter) { letters_[board_->index(cell)] = letter; }
  void clear() { letters_.assign(letters_.size(), kNoLetter); }

  /// Whether the letters agree with those that are there, and complete no listed word beyond their own cells.
  [[nodiscard]] bool admits(std::span<const Cell> cells, std::span<const Letter> letters);
  /// Writes them if so.
  bool try_write(std::span<const Cell> cells, std::span<const Letter> letters);
  bool try_write(Cell cell, Letter letter) { return try_write({&cell, 1}, {&letter, 1}); }

 private:
  static constexpr int kNoCell = -1;
  static constexpr std::size_t kWays = 8;

  /// A place in a listed word, or in its reverse, that has a letter after it.
  struct Spot {
    std::size_t word = 0;
    std::size_t at = 0;
  };

  [[nodiscard]] int next(int cell, Direction direction) const {
    return next_[cell * kWays + static_cast<std::size_t>(direction)];
  }
  [[nodiscard]] bool has_stray_through(int cell, std::span<const Cell> innocent) const;
  [[nodiscard]] bool is_stray(Spot spot, int cell, Direction direction, std::span<const Cell> innocent) const;

  const Board* board_;
  std::vector<Letter> letters_;
  std::vector<int> next_;
  std::vector<std::vector<Letter>> words_;                      ///< Each both ways.
  std::unordered_map<std::uint32_t, std::vector<Spot>> spots_;  ///< By their two letters.
};

}  // namespace wordcover::generate
