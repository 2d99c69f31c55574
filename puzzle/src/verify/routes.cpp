// The route of one word: its shape, and the tests after `with`.
#include <algorithm>
#include <set>

#include "verify/review.hpp"

namespace wordcover::review {
namespace {

using Route = std::vector<Cell>;

bool lists(const std::vector<Cell>& cells, Cell cell) {
  return std::count(cells.begin(), cells.end(), cell) > 0;
}

Route reversed(const Route& route) { return {route.rbegin(), route.rend()}; }

Direction checked_step(const Spec& spec, const Word& word, Cell from, Cell to) {
  const std::optional<Direction> direction = heading(spec, from, to);
  if (!direction)
    breach_route(word, "goes from " + name_of(from) + " to " + name_of(to) + ", which are not neighbours",
                 to);
  if (meets_bar(spec, from, *direction))
    breach("bars", word.text + " crosses the bar between " + name_of(from) + " and " + name_of(to),
           spec.grid->position, to);
  return *direction;
}

void check_line(const Spec& spec, const Word& word) {
  const Route& route = word.route;
  if (route.size() == 1) return;
  std::vector<Direction> steps;
  for (std::size_t i = 1; i < route.size(); ++i)
    steps.push_back(checked_step(spec, word, route[i - 1], route[i]));
  for (std::size_t i = 1; i < steps.size(); ++i)
    if (steps[i] != steps[0]) breach_route(word, "bends at " + name_of(route[i]), route[i]);
  for (const Direction direction : word.rule->statement->directions)
    if (direction == steps[0] || (word.palindrome && direction == heading(spec, route[1], route[0]))) return;
  breach_route(word, "runs in a direction that is not allowed", route[0]);
}

bool is_knights_move(const Spec& spec, Cell from, Cell to) {
  for (const int rows : {-2, -1, 1, 2})
    for (const int columns : {-2 / rows, 2 / rows})
      if (wrapped(spec, {from.row + rows, from.column + columns}) == to) return true;
  return false;
}

bool are_linked(const Spec& spec, Cell one, Cell other) {
  return one != other && std::any_of(spec.links.begin(), spec.links.end(), [&](const Link& link) {
           return (lists(link.from, one) && lists(link.to, other)) ||
                  (lists(link.from, other) && lists(link.to, one));
         });
}

void check_path(const Spec& spec, const Word& word) {
  const WordRule& rule = *word.rule->statement;
  for (std::size_t i = 1; i < word.route.size(); ++i) {
    const Cell from = word.route[i - 1];
    const Cell to = word.route[i];
    const auto refuse = [&](const std::string& why) {
      breach_route(word, "goes from " + name_of(from) + " to " + name_of(to) + why, to);
    };
    if (rule.step == WordRule::Step::knight) {
      if (!is_knights_move(spec, from, to)) refuse(", which is no knight's move");
    } else if (rule.step == WordRule::Step::linked) {
      if (!are_linked(spec, from, to)) refuse(", which are not linked");
    } else if (is_diagonal(spec, checked_step(spec, word, from, to)) && !rule.king) {
      breach_route(word, "steps diagonally to " + name_of(to), to);
    }
  }
}

void check_shape(const Spec& spec, const Word& word) {
  const Route route = word.palindrome ? std::min(word.route, reversed(word.route)) : word.route;
  if (const auto early = std::is_sorted_until(route.begin(), route.end()); early != route.end())
    breach_route(word, "is not read row by row at " + name_of(*early), *early);
  if (const std::optional<Cell> cell = cut_off(spec, word.route))
    breach_route(word, "has " + name_of(*cell) + " apart from its other cells", *cell);
}

bool passes(const RouteTest& test, const Route& route) {
  const auto listed =
      std::count_if(route.begin(), route.end(), [&](Cell cell) { return lists(test.cells, cell); });
  const bool holds = test.kind == RouteTest::Kind::from      ? lists(test.cells, route.front())
                     : test.kind == RouteTest::Kind::to      ? lists(test.cells, route.back())
                     : test.kind == RouteTest::Kind::through ? listed > 0
                                                             : listed == std::ssize(route);
  return holds != test.negated;
}

void check_tests(const Word& word) {
  const WordRule& rule = *word.rule->statement;
  if (rule.with.empty()) return;
  for (const std::vector<RouteTest>& tests : rule.with)
    for (const Route& route : {word.route, word.palindrome ? reversed(word.route) : word.route})
      if (std::all_of(tests.begin(), tests.end(), [&](const RouteTest& test) { return passes(test, route); }))
        return;
  breach_route(word, "does not pass the tests after 'with'", word.used->cells[0]);
}

}  // namespace

void breach_route(const Word& word, const std::string& fault, Cell cell) {
  breach("place", word.text + " " + fault, word.rule->statement->position, cell);
}

bool follows_track(const Word& word, bool backwards) {
  const WordRule& rule = *word.rule->statement;
  Route track = rule.track;
  if (rule.round) track.insert(track.end(), rule.track.begin(), rule.track.end());
  const auto lies_on_track = [&](const Route& route) {
    return std::search(track.begin(), track.end(), route.begin(), route.end()) != track.end();
  };
  const Route reverse = reversed(word.route);
  return lies_on_track(backwards ? reverse : word.route) ||
         (word.palindrome && lies_on_track(backwards ? word.route : reverse));
}

void check_route(const Review& review, const Word& word) {
  const WordRule& rule = *word.rule->statement;
  if (rule.kind == WordRule::Kind::lines) check_line(review.spec, word);
  if (rule.kind == WordRule::Kind::paths) check_path(review.spec, word);
  if (rule.kind == WordRule::Kind::shapes) check_shape(review.spec, word);
  if (rule.kind == WordRule::Kind::along && !follows_track(word, false) &&
      !(rule.reversible && follows_track(word, true)))
    breach_route(word, "does not run along its track", word.used->cells[0]);
  std::set<Cell> visited;
  for (const Cell cell : word.route)
    if (!visited.insert(cell).second && !(rule.kind == WordRule::Kind::paths && rule.revisiting))
      breach_route(word, "comes back to " + name_of(cell), cell);
  check_tests(word);
}

}  // namespace wordcover::review
