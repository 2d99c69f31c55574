// `repeat` and `distinct`.
#include "syntax/statements.hpp"

namespace wordcover::syntax {
namespace {

void read_repeat(Reader& in, std::size_t /*opening*/) {
  in.once();
  in.spec.repeat = {Range::kAny, in.position};
  in.read(token::number(in.spec.repeat->value) | keyword("any"));
}

void check_repeat(Checker& checker) {
  if (repeat_of(checker.spec) == Range::kAny || !checker.spec.repeat) return;
  check_number(checker.spec.repeat->value, checker.spec.repeat->position);
}

void print_repeat(Printer& out) {
  const std::uint32_t most = repeat_of(out.spec);
  if (out.spec.repeat) out.add("repeat " + (most == Range::kAny ? "any" : std::to_string(most)));
}

void read_distinct(Reader& in, std::size_t /*opening*/) {
  in.once();
  in.spec.distinct = {0, in.position};
  in.read(token::number(in.spec.distinct->value));
}

void check_distinct(Checker& checker) {
  const std::optional<Stated<std::uint32_t>>& run = checker.spec.distinct;
  if (!run) return;
  check_number(run->value, run->position);
  require(run->value >= 1, "a run has at least 1 letter", run->position);
}

void print_distinct(Printer& out) {
  if (out.spec.distinct) out.add("distinct " + std::to_string(out.spec.distinct->value));
}

}  // namespace

const Statement kRepeat{{"repeat"}, read_repeat, check_repeat, print_repeat};
const Statement kDistinct{{"distinct"}, read_distinct, check_distinct, print_distinct};

}  // namespace wordcover::syntax
