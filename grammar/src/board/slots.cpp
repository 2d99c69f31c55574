// The slots of a board, numbered as in a printed crossword.
#include <algorithm>
#include <array>

#include "wordcover/internal/board.hpp"

namespace wordcover {
namespace {

constexpr std::array kSquareSlotWays{Direction::right, Direction::down};
constexpr std::array kHexSlotWays{Direction::right, Direction::downright, Direction::downleft};

SlotName slot_name(std::uint32_t number, Direction direction) {
  using Slant = SlotName::Slant;
  const Slant slant = direction == Direction::downright  ? Slant::right
                      : direction == Direction::downleft ? Slant::left
                                                         : Slant::none;
  return {number, direction != Direction::right, slant};
}

}  // namespace

Direction direction_of(SlotName slot) {
  if (!slot.down) return Direction::right;
  if (slot.slant == SlotName::Slant::none) return Direction::down;
  return slot.slant == SlotName::Slant::right ? Direction::downright : Direction::downleft;
}

std::string name_of(SlotName slot) {
  constexpr std::array kDownwards{" down", " downright", " downleft"};
  return std::to_string(slot.number) +
         (slot.down ? kDownwards[static_cast<std::size_t>(slot.slant)] : " across");
}

std::span<const Direction> Board::slot_directions() const {
  return hex_ ? std::span<const Direction>(kHexSlotWays) : kSquareSlotWays;
}

void Board::find_slots() {
  std::uint32_t number = 1;
  for (int at = 0; at < size(); ++at) {
    const std::size_t before = slots_.size();
    for (const Direction way : slot_directions()) {
      if (!has(cell(at)) || next(cell(at), opposite(way))) continue;
      std::vector<Cell> run = line(cell(at), way);
      if (run.size() >= shortest_slot_) slots_.push_back({slot_name(number, way), std::move(run)});
    }
    if (slots_.size() > before) ++number;
  }
  std::stable_sort(slots_.begin(), slots_.end(),
                   [](const Slot& a, const Slot& b) { return direction_of(a.name) < direction_of(b.name); });
}

const Slot* Board::slot(SlotName name) const {
  const auto found = std::partition_point(slots_.begin(), slots_.end(), [&](const Slot& slot) {
    return std::pair(direction_of(slot.name), slot.name.number) < std::pair(direction_of(name), name.number);
  });
  return found != slots_.end() && found->name == name ? &*found : nullptr;
}

const Slot* Board::slot_on(std::span<const Cell> route) const {
  const auto found = std::find_if(slots_.begin(), slots_.end(), [&](const Slot& slot) {
    return std::equal(route.begin(), route.end(), slot.cells.begin(), slot.cells.end());
  });
  return found == slots_.end() ? nullptr : &*found;
}

std::vector<Cell> Board::ring() const {
  for (const Direction way : slot_directions()) {
    std::vector<bool> seen(size());
    for (const Cell start : cells()) {
      if (seen[index(start)] || !crosses_seam(start, opposite(way))) continue;
      std::vector<Cell> run = line(start, way);
      if (run.size() >= shortest_slot_ && next(run.back(), way) == start) return run;
      for (const Cell member : run) seen[index(member)] = true;
    }
  }
  return {};
}

std::vector<Slot> slots_of(const Grid& grid, std::uint32_t shortest) { return Board(grid, shortest).slots(); }

std::vector<Slot> slots_of(const Spec& spec) { return Board(spec).slots(); }

}  // namespace wordcover
