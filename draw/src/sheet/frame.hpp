// Where a board lies in its figure: scaled, mirrored for a right-to-left script, and within margins.
#pragma once

#include <span>
#include <vector>

#include "figure.hpp"
#include "sheet/sheet.hpp"

namespace wordcover::draw {

/// Boards are drawn with cells of this width, then scaled.
inline constexpr double kCell = 30;

/// It keeps a reference to the board.
class Frame {
 public:
  /// In cells: the room for a letter in the margin, and for an arrow.
  static constexpr double kLetterPitch = 0.62;
  static constexpr double kArrowRoom = 0.34;

  Frame(const Board& board, bool mirrored);
  /// With room in the margins for the sheet's features. A key leaves out their letters.
  explicit Frame(const Sheet& sheet, Part part = Part::puzzle);

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] Figure blank() const;
  [[nodiscard]] Point at(Board::Point point) const;
  [[nodiscard]] std::vector<Point> at(const Board::Polyline& line) const;
  [[nodiscard]] Point centre(Cell square) const { return at(board_.centre(square)); }
  /// Of length 1, from any cell towards the next one that way.
  [[nodiscard]] Point way(Direction direction) const;
  /// A corner (-1 or 1 each) of the upright box that a cell's small print stays in. `across` is -1 where
  /// reading starts.
  [[nodiscard]] Point nook(Cell square, int across, int down) const;

  /// `inset` is in cells, and `rounding` in points.
  void fill(Figure& figure, Cell square, Paint paint, double inset = 0, double rounding = 0) const;
  void enclose(Figure& figure, std::span<const Cell> squares, Paint paint, double inset = 0,
               double rounding = 0) const;
  /// From centre to centre, less `gap` at each end. It bends round any cell that is in the way.
  void join(Figure& figure, Cell from, Cell to, Paint paint, double gap = 0) const;

 private:
  static constexpr double kRim = 0.05;  ///< Room for the outline.

  const Board& board_;
  bool mirrored_;
  Board::Point before_{kRim, kRim};  ///< The margins where reading starts, and where it ends.
  Board::Point after_{kRim, kRim};
};

}  // namespace wordcover::draw
