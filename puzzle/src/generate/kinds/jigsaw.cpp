// A filled crossword is cut into pieces; if they also fit another way, it is cut again.
#include <algorithm>

#include "generate/board.hpp"
#include "generate/filler.hpp"

namespace wordcover::generate {
namespace {

using Region = std::vector<Cell>;

/// Connected regions of about `usual` cells. A scrap joins its smallest neighbour.
std::vector<Region> cut_up(const Grid& grid, int usual, Random& random) {
  const Size size{grid.rows, grid.columns};
  Plane<int> owner(size, -1);
  const auto is_free = [&](Cell cell) { return grid.has(cell) && owner[cell] < 0; };
  std::vector<Region> regions;
  for (const Cell start : cells_of(size)) {
    if (!is_free(start)) continue;
    Region region, edge{start};
    const int wanted = usual + random.between(0, 1);
    while (static_cast<int>(region.size()) < wanted && !edge.empty()) {
      const Cell cell = random.pick(edge);
      edge.erase(std::remove(edge.begin(), edge.end(), cell), edge.end());
      owner[cell] = static_cast<int>(regions.size());
      region.push_back(cell);
      for (int side = 0; side < 4; ++side)
        if (is_free(moved(cell, kSteps[side]))) edge.push_back(moved(cell, kSteps[side]));
    }
    if (static_cast<int>(region.size()) < std::max(2, usual - 1)) {
      int smallest = -1;
      for (const Cell cell : region)
        for (int side = 0; side < 4; ++side) {
          const int other = grid.has(moved(cell, kSteps[side])) ? owner[moved(cell, kSteps[side])] : -1;
          if (other >= 0 && other != owner[cell] &&
              (smallest < 0 || regions[other].size() < regions[smallest].size()))
            smallest = other;
        }
      if (smallest >= 0) {
        for (const Cell cell : region) owner[cell] = smallest;
        regions[smallest].insert(regions[smallest].end(), region.begin(), region.end());
        continue;
      }
    }
    regions.push_back(std::move(region));
  }
  return regions;
}

Grid shape_of(const Region& region, const Solution& answer) {
  Cell first = region[0], last = first;
  for (const Cell cell : region) {
    first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
    last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
  }
  Grid shape{last.row - first.row + 1, last.column - first.column + 1};
  shape.squares.assign(static_cast<std::size_t>(shape.rows) * shape.columns, {.block = true});
  for (const Cell cell : region)
    shape.at(moved(cell, first, -1)) = {.given = {answer.grid[cell.row][cell.column]}};
  return shape;
}

/// A to Z, then AA.
std::string piece_name(std::size_t index) {
  return (index < 26 ? "" : piece_name(index / 26 - 1)) + static_cast<char>('A' + index % 26);
}

class Jigsaw : public Recipe {
 public:
  explicit Jigsaw(const Order& order) : order_(order), filler_(order, {7, 7}, true, 8) {}

  std::optional<Candidate> propose(Attempt& attempt) const override {
    const std::optional<Candidate> filled = filler_.fill(attempt);
    return filled ? cut(*filled, attempt.random) : std::nullopt;
  }

 private:
  std::optional<Candidate> cut(const Candidate& filled, Random& random) const {
    const Grid& grid = *filled.spec.grid;
    const int usual = std::min(order_.by_level(7, 5, 3), std::max(2, grid.rows * grid.columns / 7));
    std::vector<Region> regions = cut_up(grid, usual, random);
    random.shuffle(regions);  // Their order must not tell where they go.

    Candidate candidate = filled;
    std::vector<Piece>& pieces = candidate.spec.pieces;
    for (const Region& region : regions) {
      const Grid shape = shape_of(region, filled.answer);
      const auto same = std::find_if(pieces.begin(), pieces.end(),
                                     [&](const Piece& piece) { return piece.shape == shape; });
      if (same == pieces.end())
        pieces.push_back({.name = piece_name(pieces.size()), .shape = shape});
      else
        same->copies.hi = ++same->copies.lo;
    }
    candidate.spec.rules = {{.set = accepted_set()}};
    candidate.rules =
        "Fit the pieces into the grid, without turning them, so that words read across and down.";
    candidate.revise = [this, filled](const Fault& fault, Attempt& attempt) -> std::optional<Candidate> {
      if (fault.offensive) return std::nullopt;
      return cut(filled, attempt.random);
    };
    return candidate;
  }

  const Order& order_;
  Filler filler_;
};

}  // namespace

std::unique_ptr<Recipe> jigsaw_recipe(const Order& order) { return std::make_unique<Jigsaw>(order); }

}  // namespace wordcover::generate
