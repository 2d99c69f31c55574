#include "verify/geometry.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace wordcover::review {
namespace {

/// In the order of Direction.
constexpr std::array<Cell, 8> kHeadings{
    {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

struct SlotWay {
  Direction forward;
  Direction backward;
  SlotName name;
};

std::vector<SlotWay> slot_ways(const Spec& spec) {
  using enum Direction;
  if (!spec.hex) return {{right, left, {}}, {down, up, {0, true}}};
  return {{right, left, {}},
          {downright, upleft, {0, true, SlotName::Slant::right}},
          {downleft, upright, {0, true, SlotName::Slant::left}}};
}

bool goes_on(const Spec& spec, Cell cell, Direction direction) {
  return spec.grid->has(toward(spec, cell, direction)) && !meets_bar(spec, cell, direction);
}

/// From the grid's left edge to the middle of the square, in half cells.
int half_cells(const Spec& spec, Cell square) {
  return 2 * square.column + 1 + (spec.hex ? square.row % 2 : 0);
}

/// Turns or mirrors every square about the middle of the grid, or of its cells. None if they land between.
std::vector<Cell> images_about(const Spec& spec, bool mirror, bool cells_only) {
  const Grid& grid = *spec.grid;
  std::set<int> rows;
  std::set<int> places;
  for (int index = 0; index < grid.rows * grid.columns; ++index) {
    if (cells_only && grid.squares[index].block) continue;
    rows.insert(grid.cell(index).row);
    places.insert(half_cells(spec, grid.cell(index)));
  }
  std::vector<Cell> found;
  for (int index = 0; index < grid.rows * grid.columns && !rows.empty(); ++index) {
    const Cell square = grid.cell(index);
    const int row = mirror ? square.row : *rows.begin() + *rows.rbegin() - square.row;
    const int place = *places.begin() + *places.rbegin() - half_cells(spec, square);
    const int from_first = place - 1 - (spec.hex && row % 2 != 0 ? 1 : 0);
    if (from_first % 2 != 0) return {};
    found.push_back(wrapped(spec, {row, from_first / 2}));
  }
  return found;
}

}  // namespace

Cell wrapped(const Spec& spec, Cell place) {
  const auto round = [](int index, int size) { return (index % size + size) % size; };
  return {spec.wrap_down ? round(place.row, spec.grid->rows) : place.row,
          spec.wrap_across ? round(place.column, spec.grid->columns) : place.column};
}

Cell toward(const Spec& spec, Cell cell, Direction direction) {
  Cell step = kHeadings[static_cast<std::size_t>(direction)];
  if (spec.hex && step.row != 0) {
    const bool is_shifted = cell.row % 2 != 0;
    step.column = is_shifted ? std::max(step.column, 0) : std::min(step.column, 0);
  }
  return wrapped(spec, {cell.row + step.row, cell.column + step.column});
}

std::optional<Direction> heading(const Spec& spec, Cell from, Cell to) {
  for (std::size_t index = 0; index < kHeadings.size(); ++index) {
    const auto direction = static_cast<Direction>(index);
    const bool exists = !spec.hex || kHeadings[index].column != 0;
    if (exists && toward(spec, from, direction) == to) return direction;
  }
  return std::nullopt;
}

bool is_diagonal(const Spec& spec, Direction direction) {
  const Cell step = kHeadings[static_cast<std::size_t>(direction)];
  return !spec.hex && step.row != 0 && step.column != 0;
}

bool meets_bar(const Spec& spec, Cell cell, Direction direction) {
  const bool forward = direction == Direction::right || direction == Direction::down;
  const Square& first = spec.grid->at(forward ? cell : toward(spec, cell, direction));
  if (direction == Direction::right || direction == Direction::left) return first.bar_right;
  return (direction == Direction::down || direction == Direction::up) && first.bar_below;
}

std::optional<Cell> cut_off(const Spec& spec, const std::vector<Cell>& cells) {
  if (cells.empty()) return std::nullopt;
  std::set<Cell> apart(cells.begin(), cells.end());
  for (std::vector<Cell> reached{cells[0]}; !reached.empty();) {
    const Cell cell = reached.back();
    reached.pop_back();
    if (apart.erase(cell) == 0) continue;
    for (std::size_t index = 0; index < kHeadings.size(); ++index) {
      const auto direction = static_cast<Direction>(index);
      const bool is_side = spec.hex ? kHeadings[index].column != 0 : !is_diagonal(spec, direction);
      if (is_side && goes_on(spec, cell, direction)) reached.push_back(toward(spec, cell, direction));
    }
  }
  return apart.empty() ? std::nullopt : std::optional(*apart.begin());
}

std::vector<Slot> find_slots(const Spec& spec) {
  const Grid& grid = *spec.grid;
  const std::vector<SlotWay> ways = slot_ways(spec);
  std::vector<std::vector<Slot>> by_way(ways.size());
  std::uint32_t number = 1;
  for (int index = 0; index < grid.rows * grid.columns; ++index) {
    bool is_numbered = false;
    for (std::size_t way = 0; way < ways.size(); ++way) {
      Slot slot{ways[way].name, {grid.cell(index)}};
      if (!grid.has(slot.cells[0]) || goes_on(spec, slot.cells[0], ways[way].backward)) continue;
      while (goes_on(spec, slot.cells.back(), ways[way].forward))
        slot.cells.push_back(toward(spec, slot.cells.back(), ways[way].forward));
      if (slot.cells.size() < (spec.shortest_slot ? spec.shortest_slot->value : 2)) continue;
      slot.name.number = number;
      by_way[way].push_back(std::move(slot));
      is_numbered = true;
    }
    if (is_numbered) ++number;
  }
  std::vector<Slot> slots;
  for (const std::vector<Slot>& some : by_way) slots.insert(slots.end(), some.begin(), some.end());
  return slots;
}

std::vector<Cell> images(const Spec& spec, bool mirror) {
  const std::vector<Cell> about_grid = images_about(spec, mirror, false);
  return about_grid.empty() ? images_about(spec, mirror, true) : about_grid;
}

}  // namespace wordcover::review
