#include "game/geometry.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "game/interpreter.hpp"

namespace wordcover::play {
namespace {

/// In the order of Direction.
constexpr std::array<Cell, 8> kStrides{
    {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

Cell stride_between(Cell from, Cell to) { return {to.row - from.row, to.column - from.column}; }

bool bar_between(const Grid& grid, Cell a, Cell b) {
  const Square& first = grid.at(std::min(a, b));
  return (a.row == b.row && first.bar_right) || (a.column == b.column && first.bar_below);
}

bool crosses_itself(const std::vector<Cell>& route, std::size_t step) {
  const Cell from = route[step - 1];
  const Cell to = route[step];
  if (from.row == to.row || from.column == to.column) return false;
  const Cell one{from.row, to.column};
  const Cell other{to.row, from.column};
  for (std::size_t i = 1; i < step; ++i)
    if (std::minmax(route[i - 1], route[i]) == std::minmax(one, other)) return true;
  return false;
}

}  // namespace

Ruling check_route(const Terms& terms, const WordRule& rule, const std::vector<Cell>& route) {
  if (rule.kind == WordRule::Kind::fill || rule.kind == WordRule::Kind::slots)
    return terms.slot_on(route) ? Ruling{}
                                : refusal(Fault::bad_route, "a word must fill a whole slot, across or down");
  for (std::size_t i = 1; i < route.size(); ++i) {
    const Cell cell = route[i];
    const Cell stride = stride_between(route[i - 1], cell);
    const auto fail = [&](std::string phrase) { return refusal(Fault::bad_route, std::move(phrase), cell); };
    if (!rule.revisiting && std::find(route.begin(), route.begin() + i, cell) != route.begin() + i)
      return fail("a word may not use " + terms.cell_with_letter(cell) + " twice");
    if (std::max(std::abs(stride.row), std::abs(stride.column)) != 1)
      return fail(terms.cell_with_letter(cell) + " is not next to " + terms.cell_with_letter(route[i - 1]));
    if (bar_between(terms.grid(), route[i - 1], cell)) return fail("a word may not cross a bar");
    if (rule.kind == WordRule::Kind::lines) {
      if (stride != stride_between(route[0], route[1])) return fail("a word must run in a straight line");
      if (std::none_of(rule.directions.begin(), rule.directions.end(), [&](Direction direction) {
            return kStrides[static_cast<std::size_t>(direction)] == stride;
          }))
        return fail("no word runs in that direction");
    } else if (!rule.king && stride.row != 0 && stride.column != 0) {
      return fail("a word may not step diagonally");
    } else if (rule.uncrossed && crosses_itself(route, i)) {
      return fail("a word may not cross itself");
    }
  }
  return {};
}

std::vector<UsedPiece> ways_to_lie(const Piece& piece, std::vector<Cell> cells) {
  std::sort(cells.begin(), cells.end());
  std::vector<std::pair<Cell, std::string>> squares;
  bool lettered = false;
  for (int index = 0; index < piece.shape.rows * piece.shape.columns; ++index) {
    const Square& square = piece.shape.squares[index];
    if (!square.block) squares.emplace_back(piece.shape.cell(index), joined(square.given));
    lettered |= !square.given.empty();
  }
  std::vector<UsedPiece> ways;
  if (squares.size() != cells.size()) return ways;
  const int orientations = piece.freedom == Piece::Freedom::fixed     ? 1
                           : piece.freedom == Piece::Freedom::turning ? 4
                                                                      : 8;
  for (int orientation = 0; orientation < orientations; ++orientation) {
    std::sort(squares.begin(), squares.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    UsedPiece way{piece.name, cells};
    bool fits = true;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      fits &= stride_between(squares[0].first, squares[i].first) == stride_between(cells[0], cells[i]);
      if (lettered) way.letters.push_back(squares[i].second);
    }
    if (fits && std::find(ways.begin(), ways.end(), way) == ways.end()) ways.push_back(std::move(way));
    // A quarter turn, and after the fourth a mirror image.
    for (auto& square : squares) {
      const Cell at = square.first;
      square.first = orientation == 3 ? Cell{at.row, -at.column} : Cell{at.column, -at.row};
    }
  }
  return ways;
}

}  // namespace wordcover::play
