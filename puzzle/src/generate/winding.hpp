// Changes a route into another through the same cells, by backbites: an end links to a neighbour, which
// breaks its old link on that side. No step ever crosses another.
#pragma once

#include <functional>
#include <vector>

#include "generate/layout.hpp"

namespace wordcover::generate {

class Winder {
 public:
  /// `board` must outlive it. About this share of the moves that it tries are diagonal.
  Winder(const Board& board, unsigned diagonal_percent);

  /// No later step will cross one of this route's.
  void keep_clear_of(const std::vector<Cell>& route);
  /// Leaves no trace of the way that the route ran.
  void wind(std::vector<Cell>& route, Random& random);
  /// Goes on winding a route that was wound, never for the worse, until its `shortfall` is 0 or it gives up.
  bool wind_until(std::vector<Cell>& route, const std::function<int(const std::vector<Cell>&)>& shortfall,
                  Random& random, Meter& meter);

 private:
  enum class Stroke : std::uint8_t { none, falling, rising };

  void draw(Cell from, Cell to, bool is_there);
  [[nodiscard]] bool is_crossed(Cell from, Cell to) const;
  /// Whether the route has changed, other than by being reversed.
  bool bite(std::vector<Cell>& route, Random& random);

  const Board& board_;
  unsigned diagonal_percent_;
  std::vector<Direction> diagonals_;
  Plane<Stroke> strokes_;  ///< By Board::Diagonal::corner.
};

}  // namespace wordcover::generate
