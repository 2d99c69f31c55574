// Where the cells of a board are drawn. Hexagons stand on a corner.
#include <algorithm>
#include <array>
#include <numbers>
#include <set>

#include "wordcover/internal/board.hpp"

namespace wordcover {
namespace {

using Point = Board::Point;

/// From a hexagon's centre to a corner.
constexpr double kRadius = std::numbers::inv_sqrt3;
/// From the centre to where each side starts.
constexpr std::array<Point, 4> kSquareCorners{{{0.5, -0.5}, {0.5, 0.5}, {-0.5, 0.5}, {-0.5, -0.5}}};
constexpr std::array<Point, 6> kHexCorners{{{0.5, -kRadius / 2},
                                            {0.5, kRadius / 2},
                                            {0, kRadius},
                                            {-0.5, kRadius / 2},
                                            {-0.5, -kRadius / 2},
                                            {0, -kRadius}}};

Point along(Point from, Point way, double distance) {
  return {from.x + distance * way.x, from.y + distance * way.y};
}

/// Moves a corner inwards, so that both sides that meet there move by `inset`. The normals point outwards.
Point mitred(Point corner, Point one_normal, Point other_normal, double inset) {
  const double cosine = one_normal.x * other_normal.x + one_normal.y * other_normal.y;
  return along(corner, along(one_normal, other_normal, 1), -inset / (1 + cosine));
}

}  // namespace

Point Board::offset(Site site) const {
  return {site.column * (hex_ ? 0.5 : 1), site.row * (hex_ ? 1.5 * kRadius : 1)};
}

Point Board::extent() const {
  if (!hex_ || rows_ == 0) return offset({rows_, columns_});
  return {columns_ + (rows_ > 1 ? 0.5 : 0), centre({rows_ - 1, 0}).y + kRadius};
}

Point Board::centre(Cell square) const { return along({0.5, hex_ ? kRadius : 0.5}, offset(site(square)), 1); }

Point Board::corner(Cell square, std::size_t side) const {
  side %= sides().size();
  return along(centre(square), hex_ ? kHexCorners[side] : kSquareCorners[side], 1);
}

std::pair<Point, Point> Board::edge(Cell square, Direction side) const {
  const std::size_t at = std::find(sides().begin(), sides().end(), side) - sides().begin();
  return {corner(square, at), corner(square, at + 1)};
}

Board::Polyline Board::outline(Cell square, double inset) const {
  Polyline corners;
  for (std::size_t side = 0; side < sides().size(); ++side) {
    const Direction before = sides()[(side + sides().size() - 1) % sides().size()];
    corners.push_back(
        mitred(corner(square, side), offset(stride(before)), offset(stride(sides()[side])), inset));
  }
  return corners;
}

std::vector<Board::Polyline> Board::outline(std::span<const Cell> squares, double inset) const {
  using Border = std::pair<Cell, std::size_t>;  // A square of the group, and a side of it that faces out.
  const std::set<Cell> group(squares.begin(), squares.end());
  const std::size_t count = sides().size();
  const auto fellow = [&](Border border) {
    const std::optional<Cell> other = flat_square(site(border.first) + stride(sides()[border.second]));
    return other && group.contains(*other) ? other : std::nullopt;
  };
  // Goes round the corner at which the border ends, through the squares of the group that meet there.
  const auto following = [&](Border border) {
    border.second = (border.second + 1) % count;
    while (const std::optional<Cell> other = fellow(border))
      border = {*other, (border.second + count / 2 + 1) % count};
    return border;
  };

  std::vector<Polyline> loops;
  std::set<Border> walked;
  for (const Cell square : group) {
    for (std::size_t side = 0; side < count; ++side) {
      Border border{square, side};
      if (fellow(border) || walked.contains(border)) continue;
      Polyline& loop = loops.emplace_back();
      while (walked.insert(border).second) {
        const Border then = following(border);
        if (then.second != border.second) {
          loop.push_back(mitred(corner(then.first, then.second), offset(stride(sides()[border.second])),
                                offset(stride(sides()[then.second])), inset));
        }
        border = then;
      }
    }
  }
  return loops;
}

bool Board::crosses_seam(Cell square, Direction direction) const {
  return beyond(square, direction) && !flat_square(site(square) + stride(direction));
}

std::vector<Board::Polyline> Board::strokes(std::span<const Cell> route) const {
  std::vector<Polyline> found(route.empty() ? 0 : 1);
  for (std::size_t i = 0; i < route.size(); ++i) {
    const std::optional<Direction> way = i == 0 ? std::nullopt : direction(route[i - 1], route[i]);
    if (way && crosses_seam(route[i - 1], *way)) {
      found.back().push_back(along(centre(route[i - 1]), offset(stride(*way)), 0.5));
      found.push_back({along(centre(route[i]), offset(stride(*way)), -0.5)});
    }
    found.back().push_back(centre(route[i]));
  }
  return found;
}

}  // namespace wordcover
