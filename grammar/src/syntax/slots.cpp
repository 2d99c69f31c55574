#include "wordcover/spec.hpp"

namespace wordcover {
namespace {

Cell next_in_slot(Cell cell, bool down) {
  return down ? Cell{cell.row + 1, cell.column} : Cell{cell.row, cell.column + 1};
}

bool slot_goes_on(const Grid& grid, Cell cell, bool down) {
  return grid.has(cell) && grid.has(next_in_slot(cell, down)) &&
         !(down ? grid.at(cell).bar_below : grid.at(cell).bar_right);
}

/// The maximal run that starts at the cell; empty if none starts there.
std::vector<Cell> run_from(const Grid& grid, Cell cell, bool down) {
  const Cell before = down ? Cell{cell.row - 1, cell.column} : Cell{cell.row, cell.column - 1};
  if (!grid.has(cell) || slot_goes_on(grid, before, down)) return {};
  std::vector<Cell> run{cell};
  while (slot_goes_on(grid, run.back(), down)) run.push_back(next_in_slot(run.back(), down));
  return run;
}

}  // namespace

std::vector<Slot> slots_of(const Grid& grid, std::uint32_t shortest) {
  std::vector<Slot> slots;
  std::vector<Slot> downs;
  std::uint32_t number = 1;
  for (int index = 0; index < grid.rows * grid.columns; ++index) {
    bool numbered = false;
    for (const bool down : {false, true}) {
      std::vector<Cell> run = run_from(grid, grid.cell(index), down);
      if (run.empty() || run.size() < shortest) continue;
      (down ? downs : slots).push_back({{number, down}, std::move(run)});
      numbered = true;
    }
    if (numbered) ++number;
  }
  slots.insert(slots.end(), std::make_move_iterator(downs.begin()), std::make_move_iterator(downs.end()));
  return slots;
}

std::vector<Slot> slots_of(const Spec& spec) {
  if (!spec.grid) return {};
  return slots_of(*spec.grid, spec.shortest_slot ? spec.shortest_slot->value : 2);
}

}  // namespace wordcover
