// Anneals a pattern by turning a cell and its mirror image between open and block.
#include "generate/pattern.hpp"

#include <algorithm>

#include "generate/layout.hpp"

namespace wordcover::generate {
namespace {

constexpr int kMovesPerCell = 14;
constexpr int kUncrossedPenalty = 1;
constexpr int kFirstTolerance = 10;  ///< How much worse the first moves may make it.

/// Whether a lattice has no words along this line. With an even number of lines the middle two have none.
bool is_gap(int line, int lines, bool shifted) {
  const int depth = std::min(line, lines - 1 - line);
  return lines % 2 == 1 ? (depth % 2 == 1) != shifted : (lines / 2 - 1 - depth) % 2 == 0;
}

class Annealer {
 public:
  Annealer(Size size, const PatternStyle& style)
      : style_(style), size_(size), open_(size, 1), line_costs_(size.rows + size.columns) {}

  void start_lattice(bool shifted) {
    for (const Cell cell : cells_of(size_))
      if (is_gap(cell.row, size_.rows, shifted) && is_gap(cell.column, size_.columns, shifted))
        open_[cell] = 0;
  }

  void run(Random& random) {
    std::vector<Cell> movable;
    for (const Cell cell : cells_of(size_))
      if (open_[cell]) movable.push_back(cell);
    blocks_ = size_.cells() - static_cast<int>(movable.size());
    for (int line = 0; line < size_.rows + size_.columns; ++line) update(line);
    const int moves = kMovesPerCell * static_cast<int>(movable.size());
    for (int move = 0; move < moves; ++move) {
      const Cell cell = random.pick(movable);
      const int before = cost();
      const std::vector<int> saved = line_costs_;
      turn(cell);
      // A cell also decides whether its neighbours are crossed.
      for (int offset = -1; offset <= 1; ++offset) {
        if (open_.has({cell.row + offset, 0})) update(cell.row + offset);
        if (open_.has({0, cell.column + offset})) update(size_.rows + cell.column + offset);
      }
      if (cost() - before <= random.between(0, kFirstTolerance * (moves - move) / moves)) continue;
      turn(cell);
      line_costs_ = saved;
    }
  }

  [[nodiscard]] std::optional<Grid> grid() const {
    for (int line = 0; line < size_.rows + size_.columns; ++line)
      if (judge(line).faults > 0) return std::nullopt;
    Grid grid{size_.rows, size_.columns};
    for (const char open : open_.values()) grid.squares.push_back({.block = !open});
    const Board board(grid);
    if (!board.is_connected(board.cells())) return std::nullopt;
    return grid;
  }

 private:
  struct Judgement {
    int faults = 0, penalty = 0;
  };

  [[nodiscard]] bool is_open(Cell cell) const { return open_.has(cell) && open_[cell]; }

  /// Lines are the rows, then the columns.
  [[nodiscard]] Judgement judge(int line) const {
    const bool is_row = line < size_.rows;
    const Cell step = is_row ? Cell{0, 1} : Cell{1, 0}, side{step.column, step.row};
    Judgement result;
    int length = 0, crossed = 0, open = 0;
    for (Cell cell = is_row ? Cell{line, 0} : Cell{0, line - size_.rows};; cell = moved(cell, step)) {
      if (is_open(cell)) {
        ++length;
        ++open;
        crossed += is_open(moved(cell, side)) || is_open(moved(cell, side, -1)) ? 1 : 0;
        continue;
      }
      if (length == 1 && style_.weave != Weave::dense) {
        result.faults += 1 - crossed;
        result.penalty += style_.weave == Weave::open ? kUncrossedPenalty : 0;
      } else if (length > 0) {
        const int known = static_cast<int>(style_.penalties.size());
        const int penalty = length < known ? style_.penalties[length] : PatternStyle::kUnusable;
        if (penalty == PatternStyle::kUnusable)
          ++result.faults;
        else
          result.penalty += penalty + (2 * crossed < length ? 4 : 0) + (crossed < 2 ? 12 : 0);
        result.penalty += 4 * std::max(0, length - known);
      }
      length = crossed = 0;
      if (!open_.has(cell)) break;
      if (!is_open(moved(cell, step)) && open_.has(moved(cell, step)) && open_.has(moved(cell, side)) &&
          !open_[moved(cell, side)] && !open_[moved(moved(cell, side), step)])
        result.penalty += 3;  // Four blocks in a square.
    }
    result.faults += open == 0 ? 1 : 0;
    return result;
  }

  void update(int line) {
    const int mirror = line < size_.rows ? size_.rows - 1 - line : 2 * size_.rows + size_.columns - 1 - line;
    const Judgement judgement = judge(line);
    line_costs_[line] = line_costs_[mirror] = judgement.faults * PatternStyle::kUnusable + judgement.penalty;
  }

  void turn(Cell cell) {
    const Cell mirror{size_.rows - 1 - cell.row, size_.columns - 1 - cell.column};
    const char open = open_[cell] ? 0 : 1;
    open_[cell] = open_[mirror] = open;
    blocks_ += (open ? -1 : 1) * (cell == mirror ? 1 : 2);
  }

  [[nodiscard]] int cost() const {
    int total = 5 * std::abs(blocks_ - size_.cells() * style_.block_percent / 100);
    for (const int line : line_costs_) total += line;
    return total;
  }

  const PatternStyle& style_;
  Size size_;
  Plane<char> open_;
  std::vector<int> line_costs_;
  int blocks_ = 0;
};

}  // namespace

std::optional<Grid> random_pattern(Size size, const PatternStyle& style, Random& random, Meter& meter) {
  return meter.once([&] {
    Annealer annealer(size, style);
    if (style.weave == Weave::lattice)
      annealer.start_lattice(std::min(size.rows, size.columns) > 7 && random.percent(25));
    annealer.run(random);
    meter.charge(std::uint64_t{kMovesPerCell} * size.cells() * (size.rows + size.columns) * 3);
    return annealer.grid();
  });
}

}  // namespace wordcover::generate
