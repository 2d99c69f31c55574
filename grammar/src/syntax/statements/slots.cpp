// `slots 3..` and `slot 17 across ...`.
#include <algorithm>
#include <set>

#include "syntax/sets.hpp"
#include "syntax/slot_names.hpp"
#include "syntax/statements.hpp"

namespace wordcover::syntax {
namespace {

void read_shortest_slot(Reader& in, std::size_t /*opening*/) {
  in.once();
  Token lengths;
  in.read(token::range(lengths));
  require(range_of(lengths).hi == Range::kAny, "'slots' sets the shortest length only, as in 'slots 3..'",
          lengths.position);
  in.spec.shortest_slot = {range_of(lengths).lo, in.position};
}

void check_shortest_slot(Checker& checker) {
  const std::optional<Stated<std::uint32_t>>& shortest = checker.spec.shortest_slot;
  if (!shortest) return;
  checker.need_grid("slots", shortest->position);
  check_number(shortest->value, shortest->position);
  require(shortest->value >= 2, "a slot has at least 2 cells", shortest->position);
}

void print_shortest_slot(Printer& out) {
  if (out.spec.shortest_slot) out.add("slots " + range_text({out.spec.shortest_slot->value, Range::kAny}));
}

void read_slot_rule(Reader& in, std::size_t /*opening*/) {
  SlotRule rule{.slot = read_slot_name(in), .position = in.position};
  const Terminal set = keyword("of")([&](const Token&) { rule.set = read_set(in); });
  const Terminal tests = keyword("where")([&](const Token&) { rule.tests = read_tests(in); });
  in.read(keyword("empty")(rule.empty) | set | (tests > -set));
  in.spec.slot_rules.push_back(std::move(rule));
}

void check_slot_name(Checker& checker, SlotName name, Position position) {
  if (checker.board().slot(name) != nullptr) return;
  const std::vector<Slot>& slots = checker.board().slots();
  const auto other = std::find_if(slots.begin(), slots.end(),
                                  [&](const Slot& slot) { return slot.name.number == name.number; });
  throw Error("the grid has no slot " + name_of(name) +
                  (other == slots.end() ? "" : "; did you mean " + name_of(other->name) + "?"),
              position);
}

void check_slot_rules(Checker& checker) {
  std::set<SlotName> ruled;
  for (const SlotRule& rule : checker.spec.slot_rules) {
    require(fills_slots(checker.spec), "'slot' needs 'fill' or 'place ... on slots'", rule.position);
    check_slot_name(checker, rule.slot, rule.position);
    if (!ruled.insert(rule.slot).second)
      throw Error(name_of(rule.slot) + " already has a rule", rule.position);
    require(rule.empty != (rule.set || !rule.tests.empty()),
            "a slot's rule gives it a word set or tests, or else leaves it empty", rule.position);
    if (rule.set) check_set(checker, *rule.set);
    check_tests(rule.tests);
  }
}

void print_slot_rules(Printer& out) {
  for (const SlotRule& rule : out.spec.slot_rules)
    out.add("slot " + name_of(rule.slot) + (rule.empty ? " empty" : tests_text(rule.tests)) +
            (rule.set ? " of " + set_text(*rule.set) : ""));
}

}  // namespace

const Statement kShortestSlot{{"slots"}, read_shortest_slot, check_shortest_slot, print_shortest_slot};
const Statement kSlotRule{{"slot"}, read_slot_rule, check_slot_rules, print_slot_rules};

}  // namespace wordcover::syntax
