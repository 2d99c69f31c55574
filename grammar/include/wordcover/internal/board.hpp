// The geometry of a spec, as one immutable value. Whoever asks it works on squares and hexagons, wrapped or
// not, without telling them apart. Only `verify` keeps a geometry of its own.
//
// A square is any place in the grid's rows and columns, whatever its outline; a cell is one that is no block.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "wordcover/solution.hpp"
#include "wordcover/spec.hpp"

namespace wordcover {

[[nodiscard]] Direction opposite(Direction direction);
/// With left and right swapped.
[[nodiscard]] Direction mirrored(Direction direction);
[[nodiscard]] Direction direction_of(SlotName slot);

/// As a spec writes them: "r2c3", "17 across", "4 downleft".
[[nodiscard]] std::string name_of(Cell cell);
[[nodiscard]] std::string name_of(SlotName slot);

class Board {
 public:
  /// Has no squares.
  Board() = default;
  /// Has no squares if the spec has no grid. It keeps no reference to the spec.
  explicit Board(const Spec& spec);
  /// Square cells, without seams or links.
  explicit Board(const Grid& grid, std::uint32_t shortest_slot = 2);

  // Cells

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  /// The number of squares. They are indexed as in Grid::squares.
  [[nodiscard]] int size() const { return rows_ * columns_; }
  [[nodiscard]] int index(Cell square) const { return square.row * columns_ + square.column; }
  [[nodiscard]] Cell cell(int index) const { return {index / columns_, index % columns_}; }
  [[nodiscard]] bool is_inside(Cell square) const {
    return square.row >= 0 && square.row < rows_ && square.column >= 0 && square.column < columns_;
  }
  /// Inside and not a block.
  [[nodiscard]] bool has(Cell cell) const { return is_inside(cell) && !walls_[index(cell)].block; }
  /// In reading order.
  [[nodiscard]] std::vector<Cell> cells() const;
  /// The cells of a rectangle, row by row from one corner towards the other.
  [[nodiscard]] std::vector<Cell> rectangle(Cell from, Cell to) const;

  /// These three are for describing the board. Nothing else needs to ask.
  [[nodiscard]] bool is_hex() const { return hex_; }
  [[nodiscard]] bool wraps_across() const { return wraps_across_; }
  [[nodiscard]] bool wraps_down() const { return wraps_down_; }

  // Neighbours and lines

  /// Those in which a line can run, ascending: eight, or six among hexagons.
  [[nodiscard]] std::span<const Direction> directions() const;
  /// Those that lead through a cell's sides, clockwise from `right`: four or six.
  [[nodiscard]] std::span<const Direction> sides() const;
  /// The square that way, over any seam or bar; none at an edge.
  [[nodiscard]] std::optional<Cell> beyond(Cell square, Direction direction) const;
  [[nodiscard]] bool is_barred(Cell square, Direction direction) const;
  /// The cell that way; none at an edge, a block or a bar.
  [[nodiscard]] std::optional<Cell> next(Cell cell, Direction direction) const;
  /// Which way `to` lies beyond `from`, if it does.
  [[nodiscard]] std::optional<Direction> direction(Cell from, Cell to) const;
  /// The cells that share a side without a bar.
  [[nodiscard]] std::vector<Cell> neighbours(Cell cell) const;
  /// Where a path of the rule may go next, each cell once.
  [[nodiscard]] std::vector<Cell> steps(Cell cell, const WordRule& rule) const;
  /// From the cell on, as far as it goes without using a cell twice, and at most `longest` cells.
  [[nodiscard]] std::vector<Cell> line(Cell start, Direction direction, std::size_t longest = SIZE_MAX) const;
  /// Whether the cells hang together as neighbours. No cells do.
  [[nodiscard]] bool is_connected(std::span<const Cell> cells) const;

  /// One stroke of an X that two steps can form.
  struct Diagonal {
    Cell corner;  ///< The cell above and left of the X's middle.
    bool rising;
    friend auto operator<=>(const Diagonal&, const Diagonal&) = default;
  };
  /// None unless another step could cross this one.
  [[nodiscard]] std::optional<Diagonal> diagonal(Cell from, Cell to) const;
  /// The index of the first cell of the route that is reached by crossing an earlier step, if any.
  [[nodiscard]] std::optional<std::size_t> tangle(std::span<const Cell> route) const;
  /// Whether a step of one route forms an X with a step of the other.
  [[nodiscard]] bool cross(std::span<const Cell> one, std::span<const Cell> other) const;

  // Slots

  /// `right` and `down`, or `right`, `downright` and `downleft`.
  [[nodiscard]] std::span<const Direction> slot_directions() const;
  /// By direction, then by number; whether or not a rule fills them.
  [[nodiscard]] const std::vector<Slot>& slots() const { return slots_; }
  /// Null if there is none.
  [[nodiscard]] const Slot* slot(SlotName name) const;
  [[nodiscard]] const Slot* slot_on(std::span<const Cell> route) const;
  /// The cells of a run that would be a slot, but closes into a ring; none if there is no such run.
  [[nodiscard]] std::vector<Cell> ring() const;

  // Pieces

  /// A place on the endless plane of which the board is a part. Hexagons of one row are two columns apart.
  struct Site {
    int row = 0;
    int column = 0;
    friend auto operator<=>(const Site&, const Site&) = default;
  };
  /// One way for a piece to lie.
  struct Pose {
    std::vector<Site> sites;  ///< Ascending, from the first at 0, 0.
    Letters letters;          ///< One for each, "" on a plain square; none for a plain piece.
    friend bool operator==(const Pose&, const Pose&) = default;
  };
  /// The different ones, that of the drawing first.
  [[nodiscard]] std::vector<Pose> poses(const Piece& piece) const;
  /// The cells under the pose's sites if its first lies on `first`; none if it does not fit there.
  [[nodiscard]] std::vector<Cell> lay(const Pose& pose, Cell first) const;
  /// The different placements of the piece that cover exactly these cells.
  [[nodiscard]] std::vector<UsedPiece> ways_to_lie(const Piece& piece, std::vector<Cell> cells) const;
  /// The piece's drawing as a board of the same kind of cells.
  [[nodiscard]] Board board_of(const Piece& piece) const;

  // Symmetries

  /// A reflection from left to right or none, then turns by one side each, then a shift.
  struct Motion {
    bool flips = false;
    int turns = 0;
    Site shift;
  };
  /// None if the image is outside the grid.
  [[nodiscard]] std::optional<Cell> moved(Cell square, const Motion& motion) const;
  /// All that take the cells onto themselves, but for standing still. Bars and links are not looked at.
  [[nodiscard]] std::vector<Motion> symmetries() const;
  /// What `symmetric` and `symmetric mirror` mean. None if no such motion takes hexagons to hexagons.
  [[nodiscard]] std::optional<Motion> half_turn() const;
  [[nodiscard]] std::optional<Motion> mirror() const;

  // Drawing. The unit is the width of a cell; x runs right and y down from the top left of the picture.

  struct Point {
    double x = 0;
    double y = 0;
  };
  using Polyline = std::vector<Point>;

  /// The bottom right of the picture.
  [[nodiscard]] Point extent() const;
  [[nodiscard]] Point centre(Cell square) const;
  /// The two ends of one of its sides(), clockwise.
  [[nodiscard]] std::pair<Point, Point> edge(Cell square, Direction side) const;
  /// Its corners, clockwise; corner i is where side i starts.
  [[nodiscard]] Polyline outline(Cell square, double inset = 0) const;
  /// The closed loops round a group of squares, each with the group on its right. Seams cut the group.
  [[nodiscard]] std::vector<Polyline> outline(std::span<const Cell> squares, double inset = 0) const;
  /// Whether the step that way leaves the picture and comes back at its other side.
  [[nodiscard]] bool crosses_seam(Cell square, Direction direction) const;
  /// A route from centre to centre. Over a seam, one stroke ends at the edge and the next starts opposite.
  [[nodiscard]] std::vector<Polyline> strokes(std::span<const Cell> route) const;

 private:
  struct Walls {
    bool block = false;
    bool right = false;
    bool below = false;
  };
  void take_walls(const Grid& grid);
  void find_slots();
  [[nodiscard]] std::vector<Cell> linked_to(Cell cell) const;

  [[nodiscard]] Site site(Cell square) const;
  [[nodiscard]] Site stride(Direction direction) const;
  /// The square there, without and with going over seams.
  [[nodiscard]] std::optional<Cell> flat_square(Site site) const;
  [[nodiscard]] std::optional<Cell> square(Site site) const;
  [[nodiscard]] Site turned(Site site, bool flips, int turns) const;
  [[nodiscard]] bool keeps_seams(bool flips, int turns) const;
  [[nodiscard]] std::optional<Motion> about_the_middle(bool flips, int turns) const;
  [[nodiscard]] Point offset(Site site) const;
  [[nodiscard]] Point corner(Cell square, std::size_t side) const;

  int rows_ = 0;
  int columns_ = 0;
  bool hex_ = false;
  bool wraps_across_ = false;
  bool wraps_down_ = false;
  std::uint32_t shortest_slot_ = 2;
  std::vector<Walls> walls_;
  std::vector<Link> links_;  ///< With their lists sorted.
  std::vector<Slot> slots_;
};

[[nodiscard]] inline Board::Site operator+(Board::Site a, Board::Site b) {
  return {a.row + b.row, a.column + b.column};
}
[[nodiscard]] inline Board::Site operator-(Board::Site a, Board::Site b) {
  return {a.row - b.row, a.column - b.column};
}

}  // namespace wordcover
