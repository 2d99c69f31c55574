// What the random specs do not reach: the board's names and its drawing.
#include "wordcover/internal/board.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace wordcover {
namespace {

Board board_in(const std::string& text) { return Board(parse_spec(text)); }

/// Positive for a clockwise loop.
double area_of(const std::vector<Board::Polyline>& loops) {
  double area = 0;
  for (const Board::Polyline& loop : loops) {
    for (std::size_t i = 0; i < loop.size(); ++i) {
      const Board::Point next = loop[(i + 1) % loop.size()];
      area += (loop[i].x * next.y - next.x * loop[i].y) / 2;
    }
  }
  return area;
}

TEST_CASE("slots among hexagons run three ways, and slots over a seam start after their block") {
  const Board hexagons = board_in("hex\ngrid { # . / . . }");
  std::string names;
  for (const Slot& slot : hexagons.slots())
    names += name_of(slot.name) + " to " + name_of(slot.cells.back()) + ", ";
  CHECK(names == "2 across to r2c2, 1 downright to r2c2, 1 downleft to r2c1, ");
  CHECK(board_in("wrap across\ngrid { . # . . }").slots().at(0).cells ==
        std::vector<Cell>{{0, 2}, {0, 3}, {0, 0}});
}

TEST_CASE("neighbours are one unit apart, and share the edge between them") {
  for (const char* text : {"grid 3x3", "hex\ngrid 4x3"}) {
    const Board board = board_in(text);
    for (const Cell cell : board.cells()) {
      for (const Direction side : board.sides()) {
        const std::optional<Cell> other = board.next(cell, side);
        if (!other) continue;
        CHECK(std::hypot(board.centre(cell).x - board.centre(*other).x,
                         board.centre(cell).y - board.centre(*other).y) == doctest::Approx(1));
        CHECK(board.edge(cell, side).first.x == doctest::Approx(board.edge(*other, opposite(side)).second.x));
        CHECK(board.edge(cell, side).first.y == doctest::Approx(board.edge(*other, opposite(side)).second.y));
      }
    }
  }
}

TEST_CASE("an outline goes round a group and its holes") {
  const Board squares = board_in("grid { ... / .#. / ... }");
  CHECK(squares.outline(squares.cells()).size() == 2);
  CHECK(area_of(squares.outline(squares.cells())) == doctest::Approx(8));
  CHECK(area_of(squares.outline(squares.cells(), 0.25)) == doctest::Approx(2.5 * 2.5 - 1.5 * 1.5));
  const Board hexagons = board_in("hex\ngrid { #.. / .#. / #.. }");
  CHECK(area_of(hexagons.outline(hexagons.cells())) == doctest::Approx(6 * std::sqrt(0.75)));
}

TEST_CASE("a route over a seam is drawn to the edge, and on from the other") {
  const std::vector<Cell> route{{0, 2}, {0, 0}};
  const std::vector<Board::Polyline> strokes = board_in("wrap across\ngrid 1x3").strokes(route);
  REQUIRE(strokes.size() == 2);
  CHECK(strokes[0].back().x == 3);
  CHECK(strokes[1].front().x == 0);
}

TEST_CASE("a board knows its symmetries") {
  CHECK(board_in("grid 3x3").symmetries().size() == 7);
  CHECK(board_in("hex\ngrid { #.. / ... / #.. }").symmetries().size() == 11);
  CHECK(board_in("wrap across down\ngrid 3x4").symmetries().size() == 4 * 12 - 1);
}

}  // namespace
}  // namespace wordcover
