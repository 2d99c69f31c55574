#include "verify/review.hpp"

namespace wordcover::review {

void breach(std::string rule, std::string message, Position position, std::optional<Cell> cell) {
  throw Breach{{std::move(rule), std::move(message), cell, position}};
}

std::string keyword(const WordRule& rule) {
  return rule.kind == WordRule::Kind::fill ? "fill" : rule.kind == WordRule::Kind::spell ? "spell" : "place";
}

std::string named(Cell cell) {
  return "r" + std::to_string(std::int64_t{cell.row} + 1) + "c" +
         std::to_string(std::int64_t{cell.column} + 1);
}

std::string named(SlotName slot) { return std::to_string(slot.number) + (slot.down ? " down" : " across"); }

std::string wanted(Range range) {
  if (range.lo == range.hi) return "exactly " + std::to_string(range.lo);
  if (range.hi == Range::kAny) return "at least " + std::to_string(range.lo);
  if (range.lo == 0) return "at most " + std::to_string(range.hi);
  return std::to_string(range.lo) + " to " + std::to_string(range.hi);
}

std::string times(std::uint64_t count) {
  return count == 1 ? "once" : count == 2 ? "twice" : std::to_string(count) + " times";
}

}  // namespace wordcover::review
