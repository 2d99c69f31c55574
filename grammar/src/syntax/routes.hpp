// The keywords that may follow a `place` rule's routes, and what goes together.
#pragma once

#include <array>

#include "syntax/keywords.hpp"

namespace wordcover::syntax {

inline constexpr Keywords<8> kRouteFlags{"revisiting", "uncrossed", "untangled", "reversible",
                                         "round",      "unnested",  "chained",   "sharing"};
/// In the same order.
inline constexpr std::array kRouteFlagFields{
    &WordRule::revisiting, &WordRule::uncrossed, &WordRule::untangled, &WordRule::reversible,
    &WordRule::round,      &WordRule::unnested,  &WordRule::chained,   &WordRule::sharing};

/// Why the keyword cannot follow the rule, and what to do instead; empty if it can.
[[nodiscard]] std::string objection(const WordRule& rule, bool WordRule::*flag);
/// Throws Error unless the rule's routes, keywords and tests have a meaning on the spec's board.
void check_routes(const Spec& spec, const Board& board, const WordRule& rule);

}  // namespace wordcover::syntax
