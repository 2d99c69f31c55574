// The shapes of lines and paths.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>

#include "verify/review.hpp"

namespace wordcover::review {
namespace {

/// In the order of Direction.
constexpr std::array<Cell, 8> kHeadings{
    {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

Cell step_between(Cell from, Cell to) { return {to.row - from.row, to.column - from.column}; }

bool is_diagonal(Cell step) { return step.row != 0 && step.column != 0; }

[[noreturn]] void breach_route(const Word& word, const std::string& fault, Cell cell) {
  breach("place", word.text + " " + fault, word.rule->statement->position, cell);
}

void check_line(const Word& word) {
  const std::vector<Cell>& route = word.route;
  if (route.size() == 1) return;
  const Cell heading = step_between(route[0], route[1]);
  for (std::size_t i = 2; i < route.size(); ++i)
    if (step_between(route[i - 1], route[i]) != heading)
      breach_route(word, "bends at " + named(route[i - 1]), route[i - 1]);
  const bool palindrome = std::equal(word.letters.begin(), word.letters.end(), word.letters.rbegin());
  for (const Direction direction : word.rule->statement->directions) {
    const Cell allowed = kHeadings[static_cast<std::size_t>(direction)];
    if (heading == allowed || (palindrome && heading == step_between(allowed, {}))) return;
  }
  breach_route(word, "runs in a direction that is not allowed", route[0]);
}

void check_path(const Word& word) {
  const WordRule& rule = *word.rule->statement;
  std::set<Cell> visited{word.route[0]};
  for (std::size_t i = 1; i < word.route.size(); ++i) {
    const Cell cell = word.route[i];
    if (!rule.king && is_diagonal(step_between(word.route[i - 1], cell)))
      breach_route(word, "steps diagonally to " + named(cell), cell);
    if (!visited.insert(cell).second && !rule.revisiting)
      breach_route(word, "comes back to " + named(cell), cell);
  }
}

}  // namespace

void check_route(const Review& review, const Word& word) {
  for (std::size_t i = 1; i < word.route.size(); ++i) {
    const Cell from = word.route[i - 1];
    const Cell to = word.route[i];
    const Cell step = step_between(from, to);
    if (std::max(std::abs(step.row), std::abs(step.column)) != 1)
      breach_route(word, "goes from " + named(from) + " to " + named(to) + ", which are not neighbours", to);
    const Square& first = review.spec.grid->at(std::min(from, to));
    if (!is_diagonal(step) && (step.row == 0 ? first.bar_right : first.bar_below))
      breach("bars", word.text + " crosses the bar between " + named(from) + " and " + named(to),
             review.spec.grid->position, to);
  }
  if (word.rule->statement->kind == WordRule::Kind::lines) {
    check_line(word);
  } else {
    check_path(word);
  }
}

void check_crossings(const Review& review) {
  std::map<std::pair<Cell, Cell>, const Word*> diagonals;  // By their upper and lower ends.
  for (const Word& word : review.words) {
    if (word.rule == nullptr) continue;
    const WordRule& rule = *word.rule->statement;
    if (rule.kind != WordRule::Kind::paths || !rule.uncrossed) continue;
    for (std::size_t i = 1; i < word.route.size(); ++i) {
      const Cell upper = std::min(word.route[i - 1], word.route[i]);
      const Cell lower = std::max(word.route[i - 1], word.route[i]);
      if (!is_diagonal(step_between(upper, lower))) continue;
      const auto crossed = diagonals.find({{upper.row, lower.column}, {lower.row, upper.column}});
      if (crossed != diagonals.end())
        breach_route(word,
                     "crosses " + (crossed->second == &word ? "itself" : crossed->second->text) +
                         " between " + named(upper) + " and " + named(lower),
                     word.route[i]);
      diagonals[{upper, lower}] = &word;
    }
  }
}

}  // namespace wordcover::review
