#include "verify/review.hpp"

namespace wordcover::review {

void breach(std::string_view rule, std::string message, Position position, std::optional<Cell> cell) {
  throw Breach{{std::string(rule), std::move(message), cell, position}};
}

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
