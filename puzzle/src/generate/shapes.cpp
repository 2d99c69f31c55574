// In whole numbers, so that every platform finds the same cells inside.
#include "generate/shapes.hpp"

#include <algorithm>

#include "wordcover/internal/option_names.hpp"

namespace wordcover {
namespace generate {
namespace {

/// From the upright axis outwards and from the top down, each from 0 to kShapeSpan.
struct Corner {
  int x = 0;
  int y = 0;
};
constexpr int kShapeSpan = 100;

struct Shape {
  std::string_view name;
  std::vector<Corner> right_half;  ///< From the axis round to the axis.
};

const std::vector<Shape>& built_in_shapes() {
  // clang-format off
  static const std::vector<Shape> shapes{
      {"circle", {{0, 0}, {24, 1}, {47, 6}, {67, 14}, {83, 25}, {92, 37}, {96, 50}, {92, 63}, {83, 75}, {67, 86},
                  {47, 94}, {24, 99}, {0, 100}}},
      {"cross", {{0, 0}, {36, 0}, {36, 30}, {100, 30}, {100, 70}, {36, 70}, {36, 100}, {0, 100}}},
      {"diamond", {{0, 0}, {100, 50}, {0, 100}}},
      {"heart", {{0, 18}, {12, 6}, {30, 0}, {58, 0}, {80, 8}, {94, 20}, {96, 34}, {88, 48}, {66, 65}, {0, 100}}},
      {"hexagon", {{0, 0}, {46, 0}, {96, 50}, {46, 100}, {0, 100}}},
      {"house", {{0, 0}, {100, 47}, {74, 47}, {74, 100}, {0, 100}}},
      {"star", {{0, 0}, {22, 34}, {100, 35}, {40, 62}, {62, 100}, {54, 100}, {0, 78}}},
      {"tree", {{0, 0}, {48, 29}, {26, 29}, {76, 57}, {48, 57}, {100, 85}, {14, 85}, {14, 100}, {0, 100}}},
      {"triangle", {{0, 0}, {96, 100}, {0, 100}}},
  };
  // clang-format on
  return shapes;
}

/// Whether a ray outwards from the point crosses the outline an odd number of times. The point's
/// coordinates are `scale` times those of the corners.
bool encloses(const Shape& shape, Corner point, int scale) {
  bool is_inside = false;
  for (std::size_t at = 1; at < shape.right_half.size(); ++at) {
    Corner top = shape.right_half[at - 1], bottom = shape.right_half[at];
    if (top.y > bottom.y) std::swap(top, bottom);
    if (point.y < top.y * scale || point.y >= bottom.y * scale) continue;
    if ((point.x - top.x * scale) * (bottom.y - top.y) <= (point.y - top.y * scale) * (bottom.x - top.x))
      is_inside = !is_inside;
  }
  return is_inside;
}

Grid drawn_grid(const Shape& shape, Size size, BoardKind board) {
  Grid grid{size.rows, size.columns, std::vector<Square>(size.cells())};
  for (int index = 0; index < size.cells(); ++index) {
    const Cell cell = grid.cell(index);
    const int shift = board == BoardKind::hex ? cell.row % 2 : 0;
    // In half cells, and to the cell's nearer side, so that a tip keeps its cells.
    const int from_axis = std::max(0, std::abs(2 * cell.column + 1 + shift - size.columns) - 1);
    const Corner point{2 * kShapeSpan * from_axis * size.rows,
                       kShapeSpan * (2 * cell.row + 1) * size.columns};
    const bool lacks_mirror_image = shift == 1 && cell.column + 1 == size.columns;
    grid.at(cell).block = lacks_mirror_image || !encloses(shape, point, 2 * size.cells());
  }
  return grid;
}

/// A drawing without blocks has its shape in letters: X on a ground of dots, say.
Grid own_grid(const Grid& drawing) {
  const auto count = [&](bool (*is)(const Square&)) {
    return std::count_if(drawing.squares.begin(), drawing.squares.end(), is);
  };
  const bool has_blocks = count([](const Square& square) { return square.block; }) > 0;
  const bool has_letters = count([](const Square& square) { return !square.given.empty(); }) > 0;
  const bool has_dots = count([](const Square& square) { return !square.block && square.given.empty(); }) > 0;
  if (has_blocks && has_letters && has_dots)
    throw Error(
        "a word search takes only its shape from a grid: write . for a cell and # for none, and no letters");
  Grid grid{drawing.rows, drawing.columns};
  for (const Square& square : drawing.squares)
    grid.squares.push_back({.block = has_letters ? square.given.empty() : square.block});
  return grid;
}

}  // namespace

Grid shaped_grid(const GenerateOptions& options, Size size) {
  if (options.grid) return own_grid(*options.grid);
  if (options.shape.empty()) return {size.rows, size.columns, std::vector<Square>(size.cells())};
  std::string known;
  for (const Shape& shape : built_in_shapes()) {
    if (shape.name == options.shape) return drawn_grid(shape, size, options.board);
    known.append(known.empty() ? "" : ", ").append(shape.name);
  }
  throw Error("there is no shape called \"" + options.shape + "\"; the shapes are " + known);
}

}  // namespace generate

std::vector<std::string> shape_names() {
  std::vector<std::string> names;
  for (const generate::Shape& shape : generate::built_in_shapes()) names.emplace_back(shape.name);
  return names;
}

}  // namespace wordcover
