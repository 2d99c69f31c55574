// `crisscross`.
#include <algorithm>

#include "syntax/statements.hpp"

namespace wordcover::syntax {
namespace {

void read_crisscross(Reader& in, std::size_t /*opening*/) {
  in.once();
  in.spec.crisscross = in.position;
}

void check_crisscross(Checker& checker) {
  const Spec& spec = checker.spec;
  if (!spec.crisscross) return;
  require(!spec.hex,
          "'crisscross' has no meaning with 'hex'; draw the blocks, and place the words 'on slots'",
          *spec.crisscross);
  checker.need_grid("crisscross", *spec.crisscross);
  for (const WordRule& rule : spec.rules) {
    const bool reads_forward = std::all_of(rule.directions.begin(), rule.directions.end(), [](Direction d) {
      return d == Direction::right || d == Direction::down;
    });
    require(rule.kind == WordRule::Kind::spell || (rule.kind == WordRule::Kind::lines && reads_forward),
            "a crisscross places words only 'on lines' with 'right' or 'down'", rule.position);
  }
  require(!spec.shortest_slot, "a crisscross has no slots; filter its words by length", *spec.crisscross);
  for (const Square& square : spec.grid->squares)
    require(square.given.size() <= 1 && !square.bar_right && !square.bar_below,
            "a crisscross cannot have bars or a rebus", *spec.crisscross);
}

void print_crisscross(Printer& out) {
  if (out.spec.crisscross) out.add("crisscross");
}

}  // namespace

const Statement kCrisscross{{"crisscross"}, read_crisscross, check_crisscross, print_crisscross};

}  // namespace wordcover::syntax
