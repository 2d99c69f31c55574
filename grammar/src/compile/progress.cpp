#include "compile/progress.hpp"

#include <algorithm>

namespace wordcover::compiler {

std::size_t Progress::tests_in(const WordRule& rule) {
  std::size_t count = 0;
  for (const std::vector<RouteTest>& tests : rule.with) count += tests.size();
  return count;
}

Progress::Progress(const Compilation& c, const WordRule& rule, const Moves& moves, std::uint32_t length,
                   bool palindrome)
    : rule_(rule) {
  for (std::size_t alternative = 0; alternative < rule.with.size(); ++alternative) {
    for (const RouteTest& statement : rule.with[alternative]) {
      Test& test = tests_.emplace_back(Test{&statement, alternative, std::vector<bool>(c.spots.size())});
      for (const Cell cell : statement.cells) test.lists[c.board.index(cell)] = true;
    }
  }
  if (tests_.empty()) return;

  states_.assign(length, std::vector<std::set<State>>(c.spots.size()));
  for (const CellId cell : moves.cells()) states_[0][cell].insert(after(0, 0, cell));
  for (std::uint32_t position = 1; position < length; ++position)
    for (const CellId from : moves.cells())
      for (const State state : states_[position - 1][from])
        for (const CellId to : moves.from(from)) states_[position][to].insert(after(state, position, to));

  for (std::uint32_t position = length; position-- > 0;) {
    c.builder.poll();
    for (const CellId cell : moves.cells()) {
      std::erase_if(states_[position][cell], [&](State state) {
        if (position + 1 == length)
          return !passes(state, cell, false) && !(palindrome && passes(state, cell, true));
        const auto goes_on = [&](CellId to) {
          return states_[position + 1][to].contains(after(state, position + 1, to));
        };
        return std::none_of(moves.from(cell).begin(), moves.from(cell).end(), goes_on);
      });
    }
  }
}

const std::set<Progress::State>& Progress::at(std::uint32_t position, CellId cell) const {
  static const std::set<State> kOnlyState{0};
  return tests_.empty() ? kOnlyState : states_[position][cell];
}

Progress::State Progress::after(State before, std::uint32_t position, CellId cell) const {
  State state = before;
  for (std::size_t i = 0; i < tests_.size(); ++i) {
    const RouteTest::Kind kind = tests_[i].statement->kind;
    const bool is_listed = tests_[i].lists[cell];
    const bool is_noted = kind == RouteTest::Kind::inside
                              ? !is_listed
                              : is_listed && (kind == RouteTest::Kind::through || position == 0);
    if (is_noted) state |= 1U << i;
  }
  return state;
}

bool Progress::passes(State state, CellId last, bool reversed) const {
  std::vector<bool> alternatives(rule_.with.size(), true);
  for (std::size_t i = 0; i < tests_.size(); ++i) {
    const RouteTest::Kind kind = tests_[i].statement->kind;
    const bool is_noted = (state >> i & 1U) != 0;
    const bool asks_about_last = kind == (reversed ? RouteTest::Kind::from : RouteTest::Kind::to);
    const bool holds =
        asks_about_last ? tests_[i].lists[last] : is_noted != (kind == RouteTest::Kind::inside);
    if (holds == tests_[i].statement->negated) alternatives[tests_[i].alternative] = false;
  }
  return std::find(alternatives.begin(), alternatives.end(), true) != alternatives.end();
}

}  // namespace wordcover::compiler
