// Which routes a rule allows.
#include <algorithm>

#include "wordcover/internal/meaning.hpp"

namespace wordcover {
namespace {

using Flaw = RouteFault::Kind;
using CellRoute = std::span<const Cell>;

template <class Container, class T>
bool is_in(const Container& all, const T& one) {
  return std::find(all.begin(), all.end(), one) != all.end();
}

bool holds(const RouteTest& test, CellRoute route) {
  const auto is_listed = [&](Cell cell) { return is_in(test.cells, cell); };
  switch (test.kind) {
    case RouteTest::Kind::from:
      return is_listed(route.front());
    case RouteTest::Kind::to:
      return is_listed(route.back());
    case RouteTest::Kind::through:
      return std::any_of(route.begin(), route.end(), is_listed);
    case RouteTest::Kind::inside:
      break;
  }
  return std::all_of(route.begin(), route.end(), is_listed);
}

/// For the step to route[at], on a line or a path.
std::optional<Flaw> step_flaw(const Board& board, const WordRule& rule, CellRoute route, std::size_t at) {
  const Cell from = route[at - 1];
  const bool on_path = rule.kind == WordRule::Kind::paths;
  if (on_path && is_in(board.steps(from, rule), route[at])) return std::nullopt;
  if (rule.step == WordRule::Step::knight) return Flaw::not_a_knights_move;
  if (rule.step == WordRule::Step::linked) return Flaw::not_linked;
  const std::optional<Direction> way = board.direction(from, route[at]);
  if (!way) return Flaw::not_adjacent;
  if (board.is_barred(from, *way)) return Flaw::barred;
  if (on_path) return Flaw::diagonal;
  if (way != board.direction(route[0], route[1])) return Flaw::bends;
  return is_in(rule.directions, *way) ? std::nullopt : std::optional(Flaw::direction);
}

/// How many of the route's cells follow the track, going `way` (1 or -1) along it.
std::size_t cells_on_track(const WordRule& rule, CellRoute route, std::ptrdiff_t way) {
  const std::ptrdiff_t size = std::ssize(rule.track);
  std::ptrdiff_t place = std::find(rule.track.begin(), rule.track.end(), route[0]) - rule.track.begin();
  std::size_t count = 0;
  for (; count < route.size() && place >= 0 && place < size && rule.track[place] == route[count]; ++count)
    place = rule.round ? (place + way + size) % size : place + way;
  return count;
}

std::optional<RouteFault> shape_fault(const Board& board, const WordRule& rule, CellRoute route) {
  if (fills_slots(rule))
    return board.slot_on(route) ? std::nullopt : std::optional(RouteFault{Flaw::not_a_slot});
  const bool takes_steps = rule.kind == WordRule::Kind::lines || rule.kind == WordRule::Kind::paths;
  const std::optional<std::size_t> tangle =
      rule.uncrossed || rule.untangled ? board.tangle(route) : std::nullopt;
  for (std::size_t at = 1; at < route.size(); ++at) {
    if (!rule.revisiting && is_in(route.first(at), route[at])) return RouteFault{Flaw::revisits, at};
    if (rule.kind == WordRule::Kind::shapes && route[at] < route[at - 1])
      return RouteFault{Flaw::out_of_order, at};
    if (!takes_steps) continue;
    if (const std::optional<Flaw> flaw = step_flaw(board, rule, route, at)) return RouteFault{*flaw, at};
    if (tangle == at) return RouteFault{Flaw::tangled, at};
  }
  if (rule.kind == WordRule::Kind::shapes && !board.is_connected(route))
    return RouteFault{Flaw::not_connected};
  if (rule.kind == WordRule::Kind::along) {
    const std::size_t reach =
        std::max(cells_on_track(rule, route, 1), rule.reversible ? cells_on_track(rule, route, -1) : 0);
    if (reach < route.size()) return RouteFault{Flaw::off_track, reach};
  }
  return std::nullopt;
}

}  // namespace

bool passes_tests(const WordRule& rule, std::span<const Cell> route) {
  const auto passes = [&](const RouteTest& test) { return holds(test, route) != test.negated; };
  return rule.with.empty() || std::any_of(rule.with.begin(), rule.with.end(), [&](const auto& tests) {
           return std::all_of(tests.begin(), tests.end(), passes);
         });
}

std::optional<RouteFault> route_fault(const Board& board, const WordRule& rule, std::span<const Cell> route,
                                      bool palindrome) {
  const std::vector<Cell> reverse(route.rbegin(), route.rend());
  const std::optional<RouteFault> fault = shape_fault(board, rule, route);
  if (fault && !(palindrome && !shape_fault(board, rule, reverse))) return fault;
  if (passes_tests(rule, route) || (palindrome && passes_tests(rule, reverse))) return std::nullopt;
  return RouteFault{Flaw::fails_tests};
}

}  // namespace wordcover
