#include "generate/search_directions.hpp"

#include <algorithm>

#include "generate/pack_on_lines.hpp"
#include "wordcover/internal/option_names.hpp"

namespace wordcover::generate {
namespace {

/// The most that an easy, and a medium, word search has.
constexpr std::size_t kEasyWays = 2, kMediumWays = 4;

bool is_among(const std::vector<Direction>& directions, Direction direction) {
  return std::find(directions.begin(), directions.end(), direction) != directions.end();
}

std::vector<Direction> plainest_first(BoardKind board) {
  using D = Direction;
  if (board == BoardKind::hex) return {D::right, D::downright, D::downleft, D::upright, D::left, D::upleft};
  return {D::right, D::down, D::downright, D::upright, D::left, D::up, D::upleft, D::downleft};
}

}  // namespace

std::vector<Direction> search_directions(const Order& order) {
  std::vector<Direction> directions = plainest_first(order.options.board);
  const std::vector<Direction>& chosen = order.options.directions;
  if (chosen.empty()) {
    directions.resize(order.by_level(kEasyWays, kMediumWays, directions.size()));
    return directions;
  }
  for (const Direction direction : chosen)
    if (!is_among(directions, direction))
      throw Error("no line of hexagons runs " + direction_names().at(static_cast<std::size_t>(direction)) +
                  "; they run right, left, downright, downleft, upright and upleft");
  std::erase_if(directions, [&](Direction direction) { return !is_among(chosen, direction); });
  const std::size_t count = directions.size();
  const Difficulty level = count <= kEasyWays     ? Difficulty::easy
                           : count <= kMediumWays ? Difficulty::medium
                                                  : Difficulty::hard;
  if (order.options.difficulty.value_or(level) != level)
    throw Error("these directions make a word search " + std::string(name(level)) +
                ": an easy one has up to 2, and a medium one up to 4");
  return directions;
}

std::optional<Direction> choose_anchor(const std::vector<Word>& words, std::vector<Direction>& directions) {
  if (std::none_of(words.begin(), words.end(), [&](const Word& word) { return reverse_among(words, word); }))
    return std::nullopt;
  for (const Direction direction : directions)
    if (!is_among(directions, opposite(direction))) return direction;
  const Direction anchor = directions.front();
  std::erase(directions, opposite(anchor));
  return anchor;
}

}  // namespace wordcover::generate
