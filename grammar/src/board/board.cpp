// Cells, neighbours, lines and crossings.
#include "wordcover/internal/board.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace wordcover {
namespace {

using enum Direction;

struct Heading {
  Board::Site stride;
  Direction opposite;
  Direction mirrored;
};
/// By Direction.
constexpr std::array<Heading, 8> kHeadings{{{{0, 1}, left, left},
                                            {{0, -1}, right, right},
                                            {{1, 0}, up, down},
                                            {{-1, 0}, down, up},
                                            {{1, 1}, upleft, downleft},
                                            {{1, -1}, upright, downright},
                                            {{-1, 1}, downleft, upleft},
                                            {{-1, -1}, downright, upright}}};
constexpr std::array kSquareDirections{right, left, down, up, downright, downleft, upright, upleft};
constexpr std::array kHexDirections{right, left, downright, downleft, upright, upleft};
constexpr std::array kSquareSides{right, down, left, up};
constexpr std::array kHexSides{right, downright, downleft, left, upleft, upright};
constexpr std::array<Board::Site, 8> kKnightMoves{
    {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};

const Heading& heading(Direction direction) { return kHeadings[static_cast<std::size_t>(direction)]; }

int modulo(int number, int period) { return (number % period + period) % period; }

std::vector<Cell> each_once(std::vector<Cell> cells) {
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

}  // namespace

Direction opposite(Direction direction) { return heading(direction).opposite; }

Direction mirrored(Direction direction) { return heading(direction).mirrored; }

std::string name_of(Cell cell) {
  return "r" + std::to_string(std::int64_t{cell.row} + 1) + "c" +
         std::to_string(std::int64_t{cell.column} + 1);
}

Board::Board(const Spec& spec)
    : hex_(spec.hex.has_value()),
      wraps_across_(spec.wrap_across.has_value()),
      wraps_down_(spec.wrap_down.has_value()),
      shortest_slot_(spec.shortest_slot ? spec.shortest_slot->value : 2) {
  if (!spec.grid) return;
  take_walls(*spec.grid);
  for (const Link& link : spec.links) links_.push_back({each_once(link.from), each_once(link.to)});
  find_slots();
}

Board::Board(const Grid& grid, std::uint32_t shortest_slot) : shortest_slot_(shortest_slot) {
  take_walls(grid);
  find_slots();
}

void Board::take_walls(const Grid& grid) {
  rows_ = grid.rows;
  columns_ = grid.columns;
  walls_.reserve(grid.squares.size());
  for (const Square& square : grid.squares)
    walls_.push_back({square.block, square.bar_right, square.bar_below});
}

std::vector<Cell> Board::cells() const {
  return size() == 0 ? std::vector<Cell>() : rectangle({0, 0}, {rows_ - 1, columns_ - 1});
}

std::vector<Cell> Board::rectangle(Cell from, Cell to) const {
  const int row_step = from.row <= to.row ? 1 : -1;
  const int column_step = from.column <= to.column ? 1 : -1;
  std::vector<Cell> found;
  for (int row = from.row; row != to.row + row_step; row += row_step)
    for (int column = from.column; column != to.column + column_step; column += column_step)
      if (has({row, column})) found.push_back({row, column});
  return found;
}

Board::Site Board::site(Cell square) const {
  return {square.row, hex_ ? 2 * square.column + square.row % 2 : square.column};
}

Board::Site Board::stride(Direction direction) const {
  const Site stride = heading(direction).stride;
  return {stride.row, hex_ && stride.row == 0 ? 2 * stride.column : stride.column};
}

std::optional<Cell> Board::flat_square(Site site) const {
  const bool between_hexagons = hex_ && (site.row + site.column) % 2 != 0;
  const Cell found{site.row, hex_ ? site.column / 2 : site.column};
  return between_hexagons || site.column < 0 || !is_inside(found) ? std::nullopt : std::optional(found);
}

std::optional<Cell> Board::square(Site site) const {
  if (wraps_down_) site.row = modulo(site.row, rows_);
  if (wraps_across_) site.column = modulo(site.column, hex_ ? 2 * columns_ : columns_);
  return flat_square(site);
}

std::span<const Direction> Board::directions() const {
  return hex_ ? std::span<const Direction>(kHexDirections) : kSquareDirections;
}

std::span<const Direction> Board::sides() const {
  return hex_ ? std::span<const Direction>(kHexSides) : kSquareSides;
}

std::optional<Cell> Board::beyond(Cell square, Direction direction) const {
  return this->square(site(square) + stride(direction));
}

bool Board::is_barred(Cell square, Direction direction) const {
  if (direction == right) return walls_[index(square)].right;
  if (direction == down) return walls_[index(square)].below;
  if (direction != left && direction != up) return false;
  const std::optional<Cell> other = beyond(square, direction);
  return other && is_barred(*other, opposite(direction));
}

std::optional<Cell> Board::next(Cell cell, Direction direction) const {
  const std::optional<Cell> other = beyond(cell, direction);
  return other && has(*other) && !is_barred(cell, direction) ? other : std::nullopt;
}

std::optional<Direction> Board::direction(Cell from, Cell to) const {
  for (const Direction way : directions())
    if (beyond(from, way) == to) return way;
  return std::nullopt;
}

std::vector<Cell> Board::neighbours(Cell cell) const { return steps(cell, {.kind = WordRule::Kind::paths}); }

std::vector<Cell> Board::linked_to(Cell cell) const {
  std::vector<Cell> found;
  for (const Link& link : links_) {
    if (std::binary_search(link.from.begin(), link.from.end(), cell))
      found.insert(found.end(), link.to.begin(), link.to.end());
    if (std::binary_search(link.to.begin(), link.to.end(), cell))
      found.insert(found.end(), link.from.begin(), link.from.end());
  }
  std::erase(found, cell);
  return each_once(std::move(found));
}

std::vector<Cell> Board::steps(Cell cell, const WordRule& rule) const {
  if (rule.step == WordRule::Step::linked) return linked_to(cell);
  std::vector<Cell> found;
  if (rule.step == WordRule::Step::knight) {
    for (const Site move : kKnightMoves)
      if (const auto other = square(site(cell) + move); other && has(*other)) found.push_back(*other);
    return each_once(std::move(found));  // On a narrow wrapped board, two moves may meet.
  }
  // The directions through sides come first.
  for (const Direction way : directions().first(rule.king ? directions().size() : sides().size()))
    if (const std::optional<Cell> other = next(cell, way)) found.push_back(*other);
  return found;
}

std::vector<Cell> Board::line(Cell start, Direction direction, std::size_t longest) const {
  std::vector<Cell> found;
  if (!has(start)) return found;
  for (std::optional<Cell> cell = start; cell && found.size() < longest;) {
    found.push_back(*cell);
    cell = next(*cell, direction);
    if (cell == start) break;
  }
  return found;
}

bool Board::is_connected(std::span<const Cell> cells) const {
  if (cells.empty()) return true;
  std::set<Cell> apart(cells.begin() + 1, cells.end());
  apart.erase(cells.front());
  for (std::vector<Cell> reached{cells.front()}; !reached.empty();) {
    const Cell cell = reached.back();
    reached.pop_back();
    for (const Cell other : neighbours(cell))
      if (apart.erase(other) > 0) reached.push_back(other);
  }
  return apart.empty();
}

std::optional<Board::Diagonal> Board::diagonal(Cell from, Cell to) const {
  if (hex_ || from.row == to.row || from.column == to.column) return std::nullopt;
  const std::optional<Direction> way = direction(from, to);
  if (!way || !has({from.row, to.column}) || !has({to.row, from.column})) return std::nullopt;
  const Site step = stride(*way);
  return Diagonal{{step.row > 0 ? from.row : to.row, step.column > 0 ? from.column : to.column},
                  step.row != step.column};
}

std::optional<std::size_t> Board::tangle(std::span<const Cell> route) const {
  std::vector<Diagonal> taken;
  for (std::size_t i = 1; i < route.size(); ++i) {
    const std::optional<Diagonal> step = diagonal(route[i - 1], route[i]);
    if (!step) continue;
    if (std::find(taken.begin(), taken.end(), Diagonal{step->corner, !step->rising}) != taken.end()) return i;
    taken.push_back(*step);
  }
  return std::nullopt;
}

bool Board::cross(std::span<const Cell> one, std::span<const Cell> other) const {
  std::set<Diagonal> taken;
  for (std::size_t i = 1; i < one.size(); ++i)
    if (const std::optional<Diagonal> step = diagonal(one[i - 1], one[i])) taken.insert(*step);
  for (std::size_t i = 1; i < other.size(); ++i) {
    const std::optional<Diagonal> step = diagonal(other[i - 1], other[i]);
    if (step && taken.contains({step->corner, !step->rising})) return true;
  }
  return false;
}

}  // namespace wordcover
