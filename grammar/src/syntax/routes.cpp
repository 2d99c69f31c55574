#include "syntax/routes.hpp"

#include <algorithm>
#include <set>

#include "syntax/cells.hpp"
#include "wordcover/internal/unicode.hpp"

namespace wordcover::syntax {
namespace {

using RuleKind = WordRule::Kind;

constexpr Keywords<8> kDirections{"right",     "left",     "down",    "up",
                                  "downright", "downleft", "upright", "upleft"};
constexpr Keywords<4> kSteps{"orthogonal", "king", "knight", "linked"};
constexpr Keywords<4> kRouteTests{"from", "to", "through", "inside"};
constexpr Keywords<8> kRouteFlags{"revisiting", "uncrossed", "untangled", "reversible",
                                  "round",      "unnested",  "chained",   "sharing"};
/// In the same order.
constexpr std::array kRouteFlagFields{&WordRule::revisiting, &WordRule::uncrossed, &WordRule::untangled,
                                      &WordRule::reversible, &WordRule::round,     &WordRule::unnested,
                                      &WordRule::chained,    &WordRule::sharing};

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

/// Why the keyword cannot follow the rule, and what to do instead; empty if it can.
std::string objection(const WordRule& rule, bool WordRule::*flag) {
  const std::string_view reason = reason_against(rule, flag);
  const auto place =
      std::find(kRouteFlagFields.begin(), kRouteFlagFields.end(), flag) - kRouteFlagFields.begin();
  return reason.empty() ? "" : cited(kRouteFlags[place]) + " " + std::string(reason);
}

void read_route_test(Reader& in) {
  std::vector<std::vector<RouteTest>>& with = in.spec.rules.back().with;
  RouteTest& test = with.back().emplace_back();
  Token kind;
  in.read(-keyword("not")(test.negated) > Terminal(std::span(kRouteTests))(kind));
  test.kind = static_cast<RouteTest::Kind>(kind.choice);
  test.position = kind.position;
  in.later([rule = in.spec.rules.size() - 1, alternative = with.size() - 1, place = with.back().size() - 1,
            list = read_cells(in)](Finishing& finishing) {
    finishing.spec.rules[rule].with[alternative][place].cells = list.cells(finishing);
  });
}

void read_route_kind(Reader& in) {
  WordRule& rule = in.spec.rules.back();
  const std::size_t index = in.spec.rules.size() - 1;
  const auto is = [&rule](RuleKind kind) { return [&rule, kind](const Token&) { rule.kind = kind; }; };
  const auto direction = [&](const Token& name) {
    const auto named = static_cast<Direction>(name.choice);
    if (std::count(rule.directions.begin(), rule.directions.end(), named) == 0)
      rule.directions.push_back(named);
  };
  const auto all_directions = [&](const Token&) {
    in.later([index](Finishing& finishing) {
      const std::span<const Direction> all = finishing.board.directions();
      finishing.spec.rules[index].directions.assign(all.begin(), all.end());
    });
  };
  const auto step = [&](const Token& name) {
    using enum WordRule::Step;
    rule.step = std::array{adjacent, adjacent, knight, linked}[name.choice];
    rule.king = kSteps[name.choice] == "king";
  };
  const auto track = [&](const Token&) {
    rule.kind = RuleKind::along;
    in.later([index, list = read_cells(in)](Finishing& finishing) {
      finishing.spec.rules[index].track = list.cells(finishing);
    });
  };
  const auto lines = keyword("lines")(is(RuleKind::lines)) >
                     (keyword("all")(all_directions) | +Terminal(std::span(kDirections))(direction));
  const auto paths = keyword("paths")(is(RuleKind::paths)) > Terminal(std::span(kSteps))(step);
  in.read((keyword("on") > (keyword("slots") | lines | paths | keyword("shapes")(is(RuleKind::shapes)))) |
          keyword("along")(track));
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

std::string route_kind_text(const Spec& spec, const Board& board, const WordRule& rule) {
  if (rule.kind == WordRule::Kind::slots) return "on slots";
  if (rule.kind == WordRule::Kind::shapes) return "on shapes";
  if (rule.kind == WordRule::Kind::along) return "along " + cells_text(board, spec.regions, rule.track);
  if (rule.kind == WordRule::Kind::paths)
    return "on paths " + (rule.step == WordRule::Step::adjacent
                              ? keyword_in(kSteps, rule.king)
                              : keyword_in(kSteps, 1 + static_cast<int>(rule.step)));
  Parts names;
  for (const Direction direction : rule.directions) names.push_back(keyword_in(kDirections, direction));
  const bool all = std::equal(rule.directions.begin(), rule.directions.end(), board.directions().begin(),
                              board.directions().end());
  return "on lines " + (all ? "all" : joined(names, " "));
}

std::string with_text(const Spec& spec, const Board& board, const WordRule& rule) {
  Parts alternatives;
  for (const std::vector<RouteTest>& tests : rule.with) {
    Parts parts;
    for (const RouteTest& test : tests)
      parts.push_back((test.negated ? "not " : "") + keyword_in(kRouteTests, test.kind) + " " +
                      cells_text(board, spec.regions, test.cells));
    alternatives.push_back(joined(parts, " and "));
  }
  return alternatives.empty() ? "" : " with " + joined(alternatives, " or ");
}

}  // namespace

void read_routes(Reader& in) {
  read_route_kind(in);
  WordRule& rule = in.spec.rules.back();
  const auto flag = [&](const Token& name) {
    const std::string reason = objection(rule, kRouteFlagFields[name.choice]);
    require(reason.empty(), reason, name.position);
    rule.*kRouteFlagFields[name.choice] = true;
  };
  const auto test = [&](const Token&) { read_route_test(in); };
  const auto alternative = [&](const Token&) {
    rule.with.emplace_back();
    read_route_test(in);
  };
  in.read(*Terminal(std::span(kRouteFlags))(flag) >
          -(keyword("with")(alternative) > *(keyword("and")(test) | keyword("or")(alternative))));
}

void check_routes(Checker& checker, const WordRule& rule) {
  const Spec& spec = checker.spec;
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

  const Board& board = checker.board();
  if (rule.untangled && rule.kind != RuleKind::paths)
    checker.doubt("'untangled' changes nothing here, since only a path can cross itself", rule.position);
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

std::string routes_text(const Printer& out, const WordRule& rule) {
  std::string text = route_kind_text(out.spec, out.board, rule);
  for (std::size_t flag = 0; flag < kRouteFlags.size(); ++flag)
    if (rule.*kRouteFlagFields[flag] && objection(rule, kRouteFlagFields[flag]).empty())
      text += " " + keyword_in(kRouteFlags, flag);
  return text + with_text(out.spec, out.board, rule);
}

}  // namespace wordcover::syntax
