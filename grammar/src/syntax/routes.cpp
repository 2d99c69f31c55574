#include "syntax/routes.hpp"

#include <algorithm>
#include <set>

#include "syntax/cells.hpp"
#include "wordcover/internal/unicode.hpp"

namespace wordcover::syntax {
namespace {

using RuleKind = WordRule::Kind;

std::string_view reason_against(const WordRule& rule, bool WordRule::*flag) {
  const bool along = rule.kind == RuleKind::along;
  const bool paths = rule.kind == RuleKind::paths;
  if (flag == &WordRule::reversible || flag == &WordRule::round)
    return along ? "" : "is for a track; place the words 'along CELLS'";
  if (!takes_routes(rule))
    return "is not for slots or tiles; place the words 'on lines', 'on paths' or 'on shapes'";
  if (along && flag != &WordRule::sharing)
    return "has no meaning 'along' a track, where words lie end to end; place them 'on lines' or 'on paths'";
  if (flag == &WordRule::revisiting || flag == &WordRule::uncrossed) {
    if (!paths) return "is for paths only; leave it out, or place the words 'on paths'";
  }
  if ((flag == &WordRule::uncrossed || flag == &WordRule::untangled) && rule.step == WordRule::Step::knight)
    return "is about diagonal steps, which a knight never takes; leave it out, or use 'paths king'";
  return "";
}

void check_directions(const Board& board, const WordRule& rule) {
  const std::set different(rule.directions.begin(), rule.directions.end());
  require(!different.empty() && different.size() == rule.directions.size(),
          "lines need directions, each named once", rule.position);
  require(
      std::includes(board.directions().begin(), board.directions().end(), different.begin(), different.end()),
      "with 'hex', no line runs straight 'up' or 'down'; use 'downright', 'downleft', 'upright' or 'upleft'",
      rule.position);
}

void check_no_rebus(const Grid& grid, const WordRule& rule) {
  for (const Square& square : grid.squares) {
    if (square.given.size() <= 1) continue;
    const std::string letters = fold_case(joined(square.given));
    throw Error("a grid with a rebus takes words on slots only; to make " + cited(letters) +
                    " one letter, add 'letters { " + letters + " }' and draw it without parentheses",
                rule.position);
  }
}

}  // namespace

std::string objection(const WordRule& rule, bool WordRule::*flag) {
  const std::string_view reason = reason_against(rule, flag);
  const auto place =
      std::find(kRouteFlagFields.begin(), kRouteFlagFields.end(), flag) - kRouteFlagFields.begin();
  return reason.empty() ? "" : cited(kRouteFlags[place]) + " " + std::string(reason);
}

void check_routes(const Spec& spec, const Board& board, const WordRule& rule) {
  require(rule.step == WordRule::Step::adjacent || rule.kind == RuleKind::paths, "only paths have steps",
          rule.position);
  for (const auto flag : kRouteFlagFields) {
    // The first release let programs set these two where they mean nothing.
    const bool ignored =
        (flag == &WordRule::revisiting || flag == &WordRule::uncrossed) && rule.kind != RuleKind::paths;
    if (const std::string reason = rule.*flag && !ignored ? objection(rule, flag) : ""; !reason.empty())
      throw Error(reason, rule.position);
  }
  require(rule.with.empty() || takes_routes(rule),
          "'with' is not for slots or tiles; to pick a slot's words, use 'slot'", rule.position);
  if (!takes_routes(rule)) return;

  check_no_rebus(*spec.grid, rule);
  if (rule.kind == RuleKind::lines) check_directions(board, rule);
  if (rule.kind == RuleKind::along) check_cells(board, rule.track, rule.position);
  require(rule.step != WordRule::Step::knight || !spec.hex,
          "'paths knight' has no meaning with 'hex'; 'link' the cells, and use 'paths linked'",
          rule.position);
  require(rule.step != WordRule::Step::linked || !spec.links.empty(),
          "'paths linked' needs a 'link CELLS to CELLS'", rule.position);
  for (const std::vector<RouteTest>& tests : rule.with) {
    require(!tests.empty(), "each alternative after 'with' needs a test", rule.position);
    for (const RouteTest& test : tests) check_cells(board, test.cells, test.position);
  }
}

}  // namespace wordcover::syntax
