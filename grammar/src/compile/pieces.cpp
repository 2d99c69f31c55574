// `piece` and `pieces`: an option for each pose of a piece at each place where it fits.
#include <algorithm>

#include "compile/compilation.hpp"
#include "compile/objective.hpp"

namespace wordcover::compiler {
namespace {

/// Squares with their letters, ascending, and as far up and left as they go.
using Shape = std::vector<std::pair<Cell, Colour>>;

Shape tidied(Shape shape) {
  Cell corner = shape.front().first;
  for (const auto& [cell, letter] : shape)
    corner = {std::min(corner.row, cell.row), std::min(corner.column, cell.column)};
  for (auto& [cell, letter] : shape) cell = {cell.row - corner.row, cell.column - corner.column};
  std::sort(shape.begin(), shape.end());
  return shape;
}

std::vector<Shape> different_poses(const Piece& piece, const Vocabulary& vocabulary) {
  Shape shape;
  for (int index = 0; index < piece.shape.rows * piece.shape.columns; ++index) {
    const Square& square = piece.shape.squares[index];
    if (square.block) continue;
    shape.emplace_back(piece.shape.cell(index),
                       square.given.empty() ? kNoColour : vocabulary.colour(square.given[0]));
  }
  const int count = piece.freedom == Piece::Freedom::fixed     ? 1
                    : piece.freedom == Piece::Freedom::turning ? 4
                                                               : 8;
  std::vector<Shape> poses;
  for (int turn = 1; turn <= count; ++turn) {
    shape = tidied(std::move(shape));
    if (std::find(poses.begin(), poses.end(), shape) == poses.end()) poses.push_back(shape);
    for (auto& [cell, letter] : shape) cell = {cell.column, turn == 4 ? cell.row : -cell.row};
  }
  return poses;
}

void place_pose(Compilation& c, std::uint32_t piece, const Shape& shape, const std::vector<Entry>& counters) {
  const Grid& grid = *c.spec.grid;
  const auto pose = static_cast<std::uint32_t>(c.builder.legend.poses.size());
  Colours letters;
  Cell last;
  for (const auto& [cell, letter] : shape) {
    letters.push_back(letter);
    last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
  }
  if (std::all_of(letters.begin(), letters.end(), [](Colour letter) { return letter == kNoColour; }))
    letters.clear();
  const int rows = std::max(0, grid.rows - last.row), columns = std::max(0, grid.columns - last.column);
  if (c.board.count(Fate::block) == 0 && (letters.empty() || c.board.count(Fate::given) == 0)) {
    c.builder.check_room(product(std::uint64_t(rows) * columns, option_bytes(shape.size())));
  }
  c.builder.legend.poses.push_back({piece, std::move(letters)});

  std::vector<Entry> entries;
  Cells cells;
  for (int place = 0; place < rows * columns; ++place) {
    c.builder.poll();
    entries = counters;
    cells.clear();
    for (const auto& [square, letter] : shape) {
      const Cell at{square.row + place / columns, square.column + place % columns};
      const auto cell = static_cast<CellId>(grid.index(at));
      if (!grid.has(at) || (letter != kNoColour && !c.board.write(cell, letter, entries))) break;
      entries.emplace_back(c.board[cell].piece_cover);
      cells.push_back(cell);
    }
    if (cells.size() < shape.size()) continue;
    c.builder.option(entries, {Meaning::Kind::piece, pose, cells},
                     {.cost = cost_of(c.spec, Objective::Measure::pieces, 1)});
  }
}

}  // namespace

void compile_pieces(Compilation& c) {
  const Item total =
      c.spec.piece_count ? c.builder.counter({Role::piece_total}, c.spec.piece_count->value) : kNoItem;
  for (std::uint32_t index = 0; index < c.spec.pieces.size(); ++index) {
    const Piece& piece = c.spec.pieces[index];
    c.builder.begin("piece", piece.position);
    const std::vector<Entry> counters{c.builder.counter({Role::piece, index}, piece.copies), total};
    for (const Shape& shape : different_poses(piece, c.vocabulary)) place_pose(c, index, shape, counters);
  }
}

}  // namespace wordcover::compiler
