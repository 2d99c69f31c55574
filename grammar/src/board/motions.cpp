// Turning, mirroring and shifting: pieces, and the board itself.
#include <algorithm>

#include "wordcover/internal/board.hpp"

namespace wordcover {
namespace {

using Site = Board::Site;

/// Sorts the places, and the letters with them if there are any.
template <class Place>
void sort_together(std::vector<Place>& places, Letters& letters) {
  std::vector<std::pair<Place, std::string>> pairs;
  for (std::size_t i = 0; i < places.size(); ++i)
    pairs.emplace_back(places[i], letters.empty() ? std::string() : letters[i]);
  std::sort(pairs.begin(), pairs.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
  for (std::size_t i = 0; i < places.size(); ++i) {
    places[i] = pairs[i].first;
    if (!letters.empty()) letters[i] = pairs[i].second;
  }
}

template <class T>
void add_if_new(std::vector<T>& known, T candidate) {
  if (std::find(known.begin(), known.end(), candidate) == known.end()) known.push_back(std::move(candidate));
}

}  // namespace

Site Board::turned(Site site, bool flips, int turns) const {
  if (flips) site.column = -site.column;
  for (int turn = 0; turn < turns; ++turn) {
    site = hex_ ? Site{(site.column + site.row) / 2, (site.column - 3 * site.row) / 2}
                : Site{site.column, -site.row};
  }
  return site;
}

std::vector<Board::Pose> Board::poses(const Piece& piece) const {
  Pose drawn;
  bool lettered = false;
  for (int at = 0; at < piece.shape.rows * piece.shape.columns; ++at) {
    const Square& square = piece.shape.squares[at];
    if (square.block) continue;
    drawn.sites.push_back(site(piece.shape.cell(at)));
    drawn.letters.push_back(square.given.empty() ? std::string() : square.given.front());
    lettered = lettered || !square.given.empty();
  }
  if (!lettered) drawn.letters.clear();

  const auto turns = static_cast<int>(piece.freedom == Piece::Freedom::fixed ? 1 : sides().size());
  std::vector<Pose> found;
  for (const bool flips : {false, true}) {
    if (flips && piece.freedom != Piece::Freedom::flipping) break;
    for (int turn = 0; turn < turns; ++turn) {
      Pose pose = drawn;
      for (Site& at : pose.sites) at = turned(at, flips, turn);
      sort_together(pose.sites, pose.letters);
      const Site first = pose.sites.front();
      for (Site& at : pose.sites) at = at - first;
      add_if_new(found, std::move(pose));
    }
  }
  return found;
}

std::vector<Cell> Board::lay(const Pose& pose, Cell first) const {
  std::vector<Cell> covered;
  for (const Site at : pose.sites) {
    const std::optional<Cell> under = square(site(first) + at);
    if (!under || !has(*under)) return {};
    const bool may_overlap = wraps_across_ || wraps_down_;
    if (may_overlap && std::find(covered.begin(), covered.end(), *under) != covered.end()) return {};
    covered.push_back(*under);
  }
  return covered;
}

std::vector<UsedPiece> Board::ways_to_lie(const Piece& piece, std::vector<Cell> cells) const {
  std::sort(cells.begin(), cells.end());
  std::vector<UsedPiece> ways;
  for (const Pose& pose : poses(piece)) {
    if (pose.sites.size() != cells.size()) break;
    for (const Cell first : cells) {
      UsedPiece way{piece.name, has(first) ? lay(pose, first) : std::vector<Cell>(), pose.letters};
      sort_together(way.cells, way.letters);
      if (way.cells == cells) add_if_new(ways, std::move(way));
    }
  }
  return ways;
}

Board Board::board_of(const Piece& piece) const {
  Board drawing;
  drawing.hex_ = hex_;
  drawing.take_walls(piece.shape);
  return drawing;
}

std::optional<Cell> Board::moved(Cell square, const Motion& motion) const {
  return this->square(turned(site(square), motion.flips, motion.turns) + motion.shift);
}

// Going once round the board must still lead back to the start.
bool Board::keeps_seams(bool flips, int turns) const {
  const auto leads_back = [&](Site round) { return square(turned(round, flips, turns)) == Cell{0, 0}; };
  return (!wraps_across_ || leads_back(site({0, columns_}))) && (!wraps_down_ || leads_back({rows_, 0}));
}

std::vector<Board::Motion> Board::symmetries() const {
  const std::vector<Cell> all = cells();
  std::vector<Motion> found;
  if (all.empty()) return found;
  const auto fits = [&](const Motion& motion) {
    return std::all_of(all.begin(), all.end(), [&](Cell cell) {
      const std::optional<Cell> image = moved(cell, motion);
      return image && has(*image);
    });
  };
  // The cell that comes first after turning goes to the first cell or, with a seam, to any.
  const auto targets = std::span(all).first(wraps_across_ || wraps_down_ ? all.size() : 1);
  for (const bool flips : {false, true}) {
    for (int turns = 0; turns < std::ssize(sides()); ++turns) {
      if (!keeps_seams(flips, turns)) continue;
      Site first = turned(site(all.front()), flips, turns);
      for (const Cell cell : all) first = std::min(first, turned(site(cell), flips, turns));
      for (const Cell target : targets) {
        const Motion motion{flips, turns, site(target) - first};
        const bool stands_still = !flips && turns == 0 && motion.shift == Site{};
        if (!stands_still && fits(motion)) found.push_back(motion);
      }
    }
  }
  return found;
}

// The middle is that of the grid. Rows of hexagons often have none, and then it is that of the cells.
std::optional<Board::Motion> Board::about_the_middle(bool flips, int turns) const {
  const auto about = [&](std::span<const Cell> squares) -> std::optional<Motion> {
    if (squares.empty()) return Motion{flips, turns, {}};
    Site least = site(squares.front());
    Site most = least;
    for (const Cell square : squares) {
      least = {std::min(least.row, square.row), std::min(least.column, site(square).column)};
      most = {std::max(most.row, square.row), std::max(most.column, site(square).column)};
    }
    const Site shift{flips ? 0 : least.row + most.row, least.column + most.column};
    if (hex_ && (shift.row + shift.column) % 2 != 0) return std::nullopt;
    return Motion{flips, turns, shift};
  };
  const std::vector<Cell> extremes{{0, 0}, {std::min(1, rows_ - 1), columns_ - 1}, {rows_ - 1, 0}};
  const std::optional<Motion> of_grid = about(extremes);
  return of_grid ? of_grid : about(cells());
}

std::optional<Board::Motion> Board::half_turn() const {
  return about_the_middle(false, static_cast<int>(sides().size() / 2));
}

std::optional<Board::Motion> Board::mirror() const { return about_the_middle(true, 0); }

}  // namespace wordcover
