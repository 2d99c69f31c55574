// `place ... on paths`: lists the placements where they are few, and otherwise takes for each length the
// smaller of a family a route and a chain a word.
#include "compile/paths.hpp"

#include <algorithm>

namespace wordcover::compiler {
namespace {

/// Whole words propagate best, so this many are listed whatever else would be smaller.
constexpr std::uint64_t kAlwaysListed = 50'000;
/// Routes are preferred to chains up to this many times the size.
constexpr std::uint64_t kRoutePreference = 4;
/// The dead ends that a walk may meet for each route that it is allowed.
constexpr std::uint64_t kStepsARoute = 16;

/// Visits every route of one length, whatever its letters.
class RouteWalk {
 public:
  RouteWalk(const Compilation& c, const Moves& moves, std::uint32_t length)
      : c_(c), moves_(moves), length_(length), visits_(c.spots.size()) {}

  /// UINT64_MAX if there are more than `most`, or too many dead ends.
  [[nodiscard]] std::uint64_t count(std::uint64_t most) {
    std::uint64_t routes = 0;
    steps_left_ = sum(product(most, kStepsARoute), 1 << 16);
    return walk(moves_.cells(), [&](const Cells&) { return ++routes <= most; }) ? routes : UINT64_MAX;
  }

  template <class Visit>
  bool walk(std::span<const CellId> choices, const Visit& visit) {
    for (const CellId cell : choices) {
      if (visits_[cell] == moves_.visits(cell)) continue;
      if (steps_left_-- == 0) return false;
      c_.builder.poll();
      ++visits_[cell];
      route_.push_back(cell);
      const bool goes_on = route_.size() == length_ ? visit(route_) : walk(moves_.from(cell), visit);
      route_.pop_back();
      --visits_[cell];
      if (!goes_on) return false;
    }
    return true;
  }

 private:
  const Compilation& c_;
  const Moves& moves_;
  std::uint32_t length_;
  std::vector<std::uint32_t> visits_;
  Cells route_;
  std::uint64_t steps_left_ = UINT64_MAX;
};

void offer_every_route(Compilation& c, Batch& batch, const Moves& moves, Router& router) {
  Route route;
  RouteWalk(c, moves, batch.length).walk(moves.cells(), [&](const Cells& cells) {
    set_route(c, c.spec.rules[*batch.rule], cells, route);
    router.offer(runs_backwards(cells) ? batch.without_palindromes() : batch, route);
    return true;
  });
}

struct PathPlan {
  Batch batch;
  bool stepwise = false;
  std::uint64_t bytes = 0;
};

PathPlan plan_length(const Compilation& c, Batch batch, const Moves& moves) {
  constexpr std::uint64_t kMostCounted = 2'000'000;
  const std::uint64_t as_chains =
      c.options.routes == RouteEncoding::families ? UINT64_MAX : chain_bytes(c, batch, moves);
  if (c.options.routes == RouteEncoding::chains && as_chains != UINT64_MAX)
    return {std::move(batch), true, as_chains};
  const std::uint64_t each = c.placer.bytes_a_route(batch);
  const std::uint64_t most = std::min(product(as_chains, kRoutePreference), c.builder.room()) / each;
  const std::uint64_t as_routes =
      product(RouteWalk(c, moves, batch.length).count(std::min(most, kMostCounted)), each);
  const bool stepwise = as_routes == UINT64_MAX;
  return {std::move(batch), stepwise, stepwise ? as_chains : as_routes};
}

}  // namespace

Moves::Moves(const Compilation& c, const WordRule& rule) : visits_(c.spots.size()) {
  for (CellId cell = 0; cell < c.spots.size(); ++cell) {
    c.builder.poll();
    if (c.spots[cell].fate != Fate::block) {
      cells_.push_back(cell);
      visits_[cell] = rule.revisiting ? std::max(1U, c.spots.word_capacity(cell)) : 1;
      for (const Cell next : c.board.steps(c.board.cell(cell), rule)) targets_.push_back(c.board.index(next));
    }
    starts_.push_back(targets_.size());
  }
}

void set_route(Compilation& c, const WordRule& rule, std::span<const CellId> cells, Route& route) {
  route.cells.assign(cells.begin(), cells.end());
  route.entries.clear();
  for (std::size_t i = 1; rule.uncrossed && i < cells.size(); ++i)
    c.spots.cross(cells[i - 1], cells[i], route.entries);
}

void compile_paths(Compilation& c, std::size_t rule) {
  const Moves moves(c, c.spec.rules[rule]);
  const bool automatic = c.options.routes == RouteEncoding::automatic;
  if (c.options.routes == RouteEncoding::listed && list_paths(c, rule, moves, UINT64_MAX)) return;
  const std::uint64_t room = c.builder.room() / option_bytes(8);
  const bool mostly_given = 2 * c.spots.count(Fate::given) > moves.cells().size();
  if (automatic &&
      list_paths(c, rule, moves, std::min(room, mostly_given ? 20 * kAlwaysListed : kAlwaysListed)))
    return;

  const std::size_t longest =
      c.spec.rules[rule].revisiting ? kLongestWord : std::min(kLongestWord, moves.cells().size());
  std::vector<PathPlan> plans;
  std::uint64_t bytes = 0;
  for (Batch& batch : c.placer.batches(rule, std::vector<bool>(longest + 1, true))) {
    if (batch.words.empty() || bytes > c.builder.room()) continue;
    bytes = sum(bytes, plans.emplace_back(plan_length(c, std::move(batch), moves)).bytes);
  }
  // These sizes take no account of given letters, which may make even a long list the smallest.
  const std::uint64_t as_large = std::min(room, bytes / option_bytes(8));
  if (automatic && mostly_given && as_large > 20 * kAlwaysListed && list_paths(c, rule, moves, as_large))
    return;

  c.builder.check_room(bytes);
  Router router(c, rule);
  for (PathPlan& plan : plans) {
    if (plan.stepwise) {
      chain_paths(c, plan.batch, moves);
    } else {
      offer_every_route(c, plan.batch, moves, router);
    }
  }
  router.finish();
}

}  // namespace wordcover::compiler
