#include "generate/winding.hpp"

#include <algorithm>

namespace wordcover::generate {
namespace {

constexpr std::size_t kBitesPerCell = 40;

}  // namespace

Winder::Winder(const Board& board, unsigned diagonal_percent)
    : board_(board),
      diagonal_percent_(diagonal_percent),
      strokes_({board.rows(), board.columns()}, Stroke::none) {
  const auto sides = board.sides();
  for (const Direction direction : board.directions())
    if (std::find(sides.begin(), sides.end(), direction) == sides.end()) diagonals_.push_back(direction);
}

void Winder::draw(Cell from, Cell to, bool is_there) {
  if (const auto diagonal = board_.diagonal(from, to))
    strokes_[diagonal->corner] = !is_there          ? Stroke::none
                                 : diagonal->rising ? Stroke::rising
                                                    : Stroke::falling;
}

bool Winder::is_crossed(Cell from, Cell to) const {
  const auto diagonal = board_.diagonal(from, to);
  return diagonal && strokes_[diagonal->corner] == (diagonal->rising ? Stroke::falling : Stroke::rising);
}

void Winder::keep_clear_of(const std::vector<Cell>& route) {
  for (std::size_t i = 1; i < route.size(); ++i) draw(route[i - 1], route[i], true);
}

bool Winder::bite(std::vector<Cell>& route, Random& random) {
  if (random.percent(50)) std::reverse(route.begin(), route.end());
  const bool is_diagonal = !diagonals_.empty() && random.percent(diagonal_percent_);
  const Cell end = route.back();
  const std::optional<Cell> next =
      board_.next(end, is_diagonal ? random.pick(diagonals_) : random.pick(board_.sides()));
  const auto link = next ? std::find(route.begin(), route.end(), *next) : route.end();
  if (route.end() - link <= 2 || is_crossed(end, *link)) return false;
  draw(link[0], link[1], false);
  draw(end, *link, true);
  std::reverse(link + 1, route.end());
  return true;
}

void Winder::wind(std::vector<Cell>& route, Random& random) {
  keep_clear_of(route);
  for (std::size_t move = 0; move < kBitesPerCell * route.size(); ++move) bite(route, random);
}

bool Winder::wind_until(std::vector<Cell>& route,
                        const std::function<int(const std::vector<Cell>&)>& shortfall, Random& random,
                        Meter& meter) {
  int least = shortfall(route);
  std::size_t moves = 0;
  for (; least > 0 && moves < kBitesPerCell * route.size(); ++moves) {
    const std::vector<Cell> before = route;
    const Plane<Stroke> strokes = strokes_;
    if (!bite(route, random)) continue;
    if (const int now = shortfall(route); now <= least) {
      least = now;
    } else {
      route = before;
      strokes_ = strokes;
    }
  }
  meter.charge(4 * moves * route.size());
  return least == 0;
}

}  // namespace wordcover::generate
