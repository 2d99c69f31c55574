// O'Beirne's hexagon: fill a patch of 19 hexagons with the 19 one-sided shapes of six triangles.
// It draws one solution. With the argument "count" it counts them up to symmetry, which takes far longer.
#include <algorithm>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <thread>
#include <wordcover/cover.hpp>

using namespace wordcover::cover;

namespace {

/// A triangle's centre on two axes at 60 degrees, in thirds of a side. Corners lie at multiples of 3.
using Point = std::pair<int, int>;
using Shape = std::set<Point>;

int past_corner(int coordinate) { return (coordinate % 3 + 3) % 3; }

/// Views 0 to 5 are the turns; 6 to 11 are their mirror images.
Point viewed(Point p, int view) {
  for (int turn = 0; turn < view % 6; ++turn) p = {-p.second, p.first + p.second};
  return view < 6 ? p : Point{p.second, p.first};
}

Shape viewed(const Shape& shape, int view) {
  Shape image;
  for (const Point& p : shape) image.insert(viewed(p, view));
  return image;
}

/// The same for all shapes that differ by a turn and a shift.
Shape piece_of(const Shape& shape) {
  std::set<Shape> turns;
  for (int view = 0; view < 6; ++view) {
    const Shape turned = viewed(shape, view);
    const auto [x0, y0] = *turned.begin();
    Shape shifted;
    for (const auto& [x, y] : turned) shifted.emplace(x - x0 + past_corner(x0), y - y0 + past_corner(y0));
    turns.insert(shifted);
  }
  return *turns.begin();
}

Shape hexagon_around(Point corner) {
  Shape hexagon;
  for (int view = 0; view < 6; ++view) {
    const auto [x, y] = viewed(Point{1, 1}, view);
    hexagon.emplace(corner.first + x, corner.second + y);
  }
  return hexagon;
}

/// All that can be made by adding a neighbouring triangle of the board to one of the shapes.
std::set<Shape> grown(const std::set<Shape>& shapes, const Shape& board) {
  std::set<Shape> larger;
  for (const Shape& shape : shapes) {
    for (const auto& [x, y] : shape) {
      for (int view = past_corner(x) - 1; view < 6; view += 2) {
        const auto [dx, dy] = viewed(Point{1, 1}, view);
        Shape next = shape;
        if (board.contains({x + dx, y + dy}) && next.emplace(x + dx, y + dy).second) larger.insert(next);
      }
    }
  }
  return larger;
}

void draw(const std::vector<Shape>& placements, Choice solution) {
  std::map<int, std::string> rows;
  char name = 'A';
  for (const Option option : solution) {
    for (const auto& [x, y] : placements[option.index])
      rows.try_emplace(y - past_corner(y), 21, ' ').first->second.at((2 * x + y) / 3 + 10) = name;
    ++name;
  }
  for (const auto& [y, row] : rows) std::cout << row.substr(0, row.find_last_not_of(' ') + 1) << '\n';
}

/// Tries the hexagonal piece in one place of each class, and divides by the symmetries that keep it there.
std::uint64_t count_up_to_symmetry(const Solver& solver, const std::vector<Shape>& placements) {
  std::vector<std::vector<Option>> images(12);
  for (int view = 0; view < 12; ++view) {
    for (const Shape& shape : placements) {
      const auto image = std::lower_bound(placements.begin(), placements.end(), viewed(shape, view));
      images[view].push_back({static_cast<std::uint32_t>(image - placements.begin())});
    }
  }
  std::uint64_t total = 0;
  for (Option place; place.index < placements.size(); ++place.index) {
    if (piece_of(placements[place.index]) != piece_of(hexagon_around({0, 0}))) continue;
    std::vector<Symmetry> keeping_it;
    bool is_least = true;
    for (const std::vector<Option>& image : images) {
      if (image[place.index] < place) is_least = false;
      if (image[place.index] == place) keeping_it.emplace_back([&](Option o) { return image[o.index]; });
    }
    if (!is_least) continue;
    const Request request{.assumptions = {Decision::take(place)},
                          .threads = std::max(1U, std::thread::hardware_concurrency()),
                          .filter = least_of_each_class(keeping_it)};
    total += count(solver, request).found;
  }
  return total;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc > 1 && argv[1] != std::string("count")) {
    std::cerr << "usage: hexiamonds [count]\n";
    return 2;
  }
  Shape board;
  for (int i = -2; i <= 2; ++i)
    for (int j = -2; j <= 2; ++j)
      if (-2 <= i + j && i + j <= 2) board.merge(hexagon_around({3 * (i - j), 3 * (i + 2 * j)}));

  std::set<Shape> shapes;
  for (const Point& triangle : board) shapes.insert({triangle});
  for (int size = 1; size < 6; ++size) shapes = grown(shapes, board);
  const std::vector<Shape> placements(shapes.begin(), shapes.end());

  // Each triangle is covered once and each piece is used once.
  Matrix matrix;
  std::map<Point, Item> triangles;
  std::map<Shape, Item> pieces;
  for (const Point& triangle : board) triangles[triangle] = matrix.add_primary();
  for (const Shape& shape : placements) {
    const Shape piece = piece_of(shape);
    if (!pieces.contains(piece)) pieces[piece] = matrix.add_primary();
    std::vector<Entry> entries{pieces[piece]};
    for (const Point& triangle : shape) entries.emplace_back(triangles[triangle]);
    matrix.add_option(entries);
  }
  const Solver solver(std::move(matrix));

  std::cout << pieces.size() << " pieces, " << board.size() << " triangles\n";
  if (argc > 1) {
    std::cout << count_up_to_symmetry(solver, placements) << " solutions up to symmetry\n";
  } else {
    solve(solver, [&](Choice solution) {
      draw(placements, solution);
      return true;
    });
  }
}
