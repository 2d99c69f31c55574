#include "sheet/frame.hpp"

#include <algorithm>
#include <cmath>

namespace wordcover::draw {

Frame::Frame(const Board& board, bool mirrored) : board_(board), mirrored_(mirrored) {}

Frame::Frame(const Sheet& sheet, Part part) : Frame(sheet.board, sheet.mirrored) {
  Board::Point arrows;
  if (board_.wraps_across()) arrows.x = kArrowRoom;
  if (board_.wraps_down()) arrows.y = kArrowRoom;
  for (const Track& track : sheet.features.tracks) {
    const bool one_row = track.cells.front().row == track.cells.back().row;
    if (track.kind == Track::Kind::prose && !one_row) arrows.x = std::max(arrows.x, kArrowRoom);
    if (track.kind == Track::Kind::straight) (one_row ? arrows.x : arrows.y) = 2.2 * kArrowRoom;
  }
  after_ = before_ = {kRim + arrows.x, kRim + arrows.y};
  if (part == Part::key) return;
  Board::Point letters;
  for (const LineLetters& line : sheet.features.lines) {
    double& room = line.is_column ? letters.y : letters.x;
    room = std::max(room, kLetterPitch * static_cast<double>(line.letters.size()) + 2 * kRim);
  }
  before_ = {before_.x + letters.x, before_.y + letters.y};
}

Figure Frame::blank() const {
  return {(before_.x + board_.extent().x + after_.x) * kCell,
          (before_.y + board_.extent().y + after_.y) * kCell};
}

Point Frame::at(Board::Point point) const {
  const double x = mirrored_ ? after_.x + board_.extent().x - point.x : before_.x + point.x;
  return Point{x, before_.y + point.y} * kCell;
}

std::vector<Point> Frame::at(const Board::Polyline& line) const {
  std::vector<Point> points;
  points.reserve(line.size());
  for (const Board::Point point : line) points.push_back(at(point));
  return points;
}

Point Frame::way(Direction direction) const {
  const std::span<const Direction> sides = board_.sides();
  if (std::find(sides.begin(), sides.end(), direction) == sides.end()) {
    const bool down = direction == Direction::downright || direction == Direction::downleft;
    const bool right = direction == Direction::downright || direction == Direction::upright;
    return heading(
        {}, way(down ? Direction::down : Direction::up) + way(right ? Direction::right : Direction::left));
  }
  const auto [from, to] = board_.edge({}, direction);
  return heading(centre({}), (at(from) + at(to)) * 0.5);
}

Point Frame::nook(Cell square, int across, int down) const {
  const Point half = board_.is_hex() ? Point{0.42, 0.37} : Point{0.5, 0.5};
  return centre(square) + Point{half.x * (mirrored_ ? -across : across), half.y * down} * kCell;
}

void Frame::fill(Figure& figure, Cell square, Paint paint, double inset, double rounding) const {
  figure.polygon(at(board_.outline(square, inset)), std::move(paint), rounding);
}

void Frame::enclose(Figure& figure, std::span<const Cell> squares, Paint paint, double inset,
                    double rounding) const {
  // The loops are one path, so that a fill leaves the holes open.
  Figure loops;
  for (const Board::Polyline& loop : board_.outline(squares, inset)) loops.polygon(at(loop), {}, rounding);
  figure.merge(loops, std::move(paint));
}

void Frame::join(Figure& figure, Cell from, Cell to, Paint paint, double gap) const {
  const Point start = centre(from);
  const Point end = centre(to);
  const Point along = heading(start, end);
  const double length = dot(end - start, along);
  const std::vector<Cell> others = board_.rectangle(from, to);
  const bool blocked = std::any_of(others.begin(), others.end(), [&](Cell other) {
    const Point offset = centre(other) - start;
    return dot(offset, along) > 1 && dot(offset, along) < length - 1 &&
           std::abs(dot(offset, sideways(along))) < 0.2 * kCell;
  });
  Point bow = blocked ? sideways(along) * (0.62 * kCell) : Point{};
  // Towards the middle, so that it stays in the picture.
  if (dot(bow, at({board_.extent().x / 2, board_.extent().y / 2}) - start) < 0) bow = bow * -1;
  const Point first = start + along * (length / 5) + bow;
  const Point second = end - along * (length / 5) + bow;
  const Point leaves = start + heading(start, first) * gap;
  const Point arrives = end + heading(end, second) * gap;
  if (blocked) {
    figure.paths.push_back({"MC", {leaves, first, second, arrives}, std::move(paint)});
  } else {
    figure.line({leaves, arrives}, std::move(paint));
  }
}

}  // namespace wordcover::draw
