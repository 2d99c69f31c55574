// A filled crossword is cut into pieces that mostly come in twins of one shape, so that the letters decide
// where they go. If they also fit another way, it is cut again.
#include <algorithm>
#include <map>
#include <set>

#include "generate/filler.hpp"
#include "generate/patches.hpp"

namespace wordcover::generate {
namespace {

constexpr int kCutsCompared = 60;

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
    const Cutter cutter{Board(filled.spec)};
    const int usual = std::clamp(cutter.cell_count() / 5, 2, largest);
    std::vector<Patch> best;
    int most = 0;
    for (int again = 0; again < kCutsCompared; ++again) {
      std::vector<Patch> patches = cutter.cut_up(usual, attempt.random);
      const int twins = count_twins(patches, filled.answer);
      if (twins <= most || 2 * twins < std::ssize(patches)) continue;
      most = twins;
      best = std::move(patches);
      if (order_.level == Difficulty::easy) break;
    }
    attempt.meter.charge(std::uint64_t{100} * kCutsCompared * cutter.cell_count());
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
        pieces.push_back({.name = patch_name(pieces.size(), 'A'), .shape = shape});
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
