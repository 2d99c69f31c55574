// A filled crossword is cut into pieces that mostly come in twins of one shape, so that the letters decide
// where they go. If they also fit another way, it is cut again.
#include <algorithm>
#include <map>
#include <set>

#include "generate/filler.hpp"
#include "generate/layout.hpp"

namespace wordcover::generate {
namespace {

using Patch = std::vector<Cell>;

constexpr int kCutsCompared = 60;

/// Connected patches of `usual` cells where there is room. A scrap joins its smallest neighbour.
std::vector<Patch> cut_up(const Plane<Patch>& neighbours, const Patch& cells, int usual, Random& random) {
  Plane<int> owner(neighbours.size(), -1);
  std::vector<Patch> patches;
  for (const Cell start : cells) {
    if (owner[start] >= 0) continue;
    Patch patch, edge{start};
    while (std::ssize(patch) < usual && !edge.empty()) {
      const Cell cell = random.pick(edge);
      std::erase(edge, cell);
      owner[cell] = static_cast<int>(patches.size());
      patch.push_back(cell);
      for (const Cell next : neighbours[cell])
        if (owner[next] < 0) edge.push_back(next);
    }
    int smallest = -1;
    for (const Cell cell : patch)
      for (const Cell next : neighbours[cell]) {
        const int other = owner[next];
        if (other != owner[cell] && other >= 0 &&
            (smallest < 0 || patches[other].size() < patches[smallest].size()))
          smallest = other;
      }
    if (std::ssize(patch) >= std::max(2, usual - 1) || smallest < 0) {
      patches.push_back(std::move(patch));
      continue;
    }
    for (const Cell cell : patch) owner[cell] = smallest;
    patches[smallest].insert(patches[smallest].end(), patch.begin(), patch.end());
  }
  return patches;
}

/// How many of the patches have the shape of another, but other letters.
int count_twins(std::vector<Patch> patches, const Solution& answer) {
  std::map<Patch, std::set<Letters>> by_shape;
  for (Patch& patch : patches) {
    std::sort(patch.begin(), patch.end());
    const Cell first = patch.front();
    Letters letters;
    for (Cell& cell : patch) {
      letters.push_back(answer.grid[cell.row][cell.column]);
      cell = moved(cell, first, -1);
    }
    by_shape[patch].insert(std::move(letters));
  }
  int twins = 0;
  for (const auto& shape : by_shape)
    twins += shape.second.size() > 1 ? static_cast<int>(shape.second.size()) : 0;
  return twins;
}

Grid shape_of(const Patch& patch, const Solution& answer) {
  Cell first = patch[0], last = first;
  for (const Cell cell : patch) {
    first = {std::min(first.row, cell.row), std::min(first.column, cell.column)};
    last = {std::max(last.row, cell.row), std::max(last.column, cell.column)};
  }
  Grid shape{last.row - first.row + 1, last.column - first.column + 1};
  shape.squares.assign(static_cast<std::size_t>(shape.rows) * shape.columns, {.block = true});
  for (const Cell cell : patch)
    shape.at(moved(cell, first, -1)) = {.given = {answer.grid[cell.row][cell.column]}};
  return shape;
}

/// A to Z, then AA.
std::string piece_name(std::size_t index) {
  return (index < 26 ? "" : piece_name(index / 26 - 1)) + static_cast<char>('A' + index % 26);
}

class Jigsaw : public Recipe {
 public:
  explicit Jigsaw(const Order& order) : order_(order), filler_(order, {7, 7}, Weave::open, 8) {}

  std::optional<Candidate> propose(Attempt& attempt) const override {
    const std::optional<Candidate> filled = filler_.fill(attempt);
    return filled ? cut(*filled, attempt) : std::nullopt;
  }

 private:
  /// Of some cuts, the one with the most twins; none unless half of its patches are.
  [[nodiscard]] std::vector<Patch> best_cut(const Candidate& filled, int largest, Attempt& attempt) const {
    const Board board(filled.spec);
    const Patch cells = board.cells();
    Plane<Patch> neighbours({board.rows(), board.columns()}, {});
    for (const Cell cell : cells) neighbours[cell] = board.neighbours(cell);
    const int usual = std::clamp(static_cast<int>(cells.size()) / 5, 2, largest);
    std::vector<Patch> best;
    int most = 0;
    for (int again = 0; again < kCutsCompared; ++again) {
      std::vector<Patch> patches = cut_up(neighbours, cells, usual, attempt.random);
      const int twins = count_twins(patches, filled.answer);
      if (twins <= most || 2 * twins < std::ssize(patches)) continue;
      most = twins;
      best = std::move(patches);
      if (order_.level == Difficulty::easy) break;
    }
    attempt.meter.charge(std::uint64_t{100} * kCutsCompared * cells.size());
    return best;
  }

  std::optional<Candidate> cut(const Candidate& filled, Attempt& attempt) const {
    const bool has_small_pieces = order_.level == Difficulty::hard && attempt.random.percent(50);
    std::vector<Patch> patches =
        attempt.meter.once([&] { return best_cut(filled, has_small_pieces ? 3 : 4, attempt); });
    if (patches.empty()) return std::nullopt;
    attempt.random.shuffle(patches);  // Their order must not tell where they go.

    Candidate candidate = filled;
    std::vector<Piece>& pieces = candidate.spec.pieces;
    for (const Patch& patch : patches) {
      const Grid shape = shape_of(patch, filled.answer);
      const auto same = std::find_if(pieces.begin(), pieces.end(),
                                     [&](const Piece& piece) { return piece.shape == shape; });
      if (same == pieces.end())
        pieces.push_back({.name = piece_name(pieces.size()), .shape = shape});
      else
        same->copies.hi = ++same->copies.lo;
    }
    candidate.spec.rules = {{.set = accepted_set()}};
    hide(candidate.spec, Showing::Subject::numbers);
    // Without a letter to start from, small pieces or a large dictionary often leave only a guess.
    const int starters = order_.by_level(2, attempt.random.between(0, 1), has_small_pieces ? 1 : 0);
    candidate.clues.starters = first_cells(candidate.answer, starters);
    candidate.revise = [this, filled](const Fault& fault, Attempt& again) -> std::optional<Candidate> {
      if (fault.offensive) return std::nullopt;
      return cut(filled, again);
    };
    candidate.vary = [this, filled](Attempt& again) { return cut(filled, again); };
    return candidate;
  }

  const Order& order_;
  Filler filler_;
};

}  // namespace

std::unique_ptr<Recipe> jigsaw_recipe(const Order& order) { return std::make_unique<Jigsaw>(order); }

}  // namespace wordcover::generate
