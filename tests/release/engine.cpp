// A program written against the first release's cover engine. Do not adapt it to later changes.
#include <algorithm>
#include <atomic>
#include <iostream>
#include <memory>
#include <stdexcept>

#include "wordcover/cover.hpp"

namespace {

using namespace wordcover::cover;

constexpr std::uint32_t kSide = 6;

Matrix queens(bool with_costs = false) {
  Matrix matrix;
  const Item rows = matrix.add_primaries(kSide);
  const Item columns = matrix.add_primaries(kSide, Bounds{1, 1});
  const Item diagonals = matrix.item_count();
  for (std::uint32_t i = 0; i < 4 * kSide; ++i) matrix.add_secondary();
  for (std::uint32_t row = 0; row < kSide; ++row) {
    for (std::uint32_t column = 0; column < kSide; ++column) {
      matrix.add_option(
          {rows + row, columns + column, diagonals + row + column, diagonals + 3 * kSide + row - column},
          OptionTraits{with_costs && row == 0 ? Cost{column} : 0, 1, 0});
    }
  }
  return matrix;
}

/// No queen on the second square. Its advice is to begin with the fifth.
class Advised final : public SideConstraint {
 public:
  bool prune(Pruner& state) const override {
    if (state.is_live(Option{1})) state.rule_out(Option{1});
    const auto taken = state.taken();
    return std::find(taken.begin(), taken.end(), Option{1}) == taken.end();
  }
  void focus(const State& state, std::vector<Item>& items) const override {
    focused = true;
    if (state.used(kSide - 1) == 0) items.push_back(kSide - 1);
  }
  std::optional<Option> suggest(const State& state, std::uint64_t /*random*/) const override {
    if (!state.is_live(Option{4})) return std::nullopt;
    return Option{4};
  }
  std::optional<Cost> least_cost(const State& /*state*/) const override { return 0; }

  mutable std::atomic<bool> focused = false;
};

void ask_questions() {
  const Solver solver(queens(), Tuning{Kernel::automatic, InstructionSet::portable});
  std::cout << "fingerprint " << solver.matrix().fingerprint() << ' ' << name(solver.instruction_set())
            << '\n';
  std::cout << "count " << count(solver).found << " several " << (check(solver).verdict == Verdict::several)
            << '\n';
  const Result two = solve(
      solver, [](Choice choice) { return choice.size() == kSide; }, 2);
  std::cout << "solve " << two.found << " stopped " << (two.outcome == Outcome::stopped) << '\n';

  std::uint64_t in_parts = 0;
  for (std::uint32_t i = 0; i < 3; ++i)
    in_parts += visit_all(
                    solver, [](Choice) { return true; }, {}, part(solver, i, 3))
                    .found;
  std::cout << "parts " << in_parts << '\n';

  const Symmetry mirror = [](Option option) {
    return Option{option.index / kSide * kSide + kSide - 1 - option.index % kSide};
  };
  const Request classes{{}, Budget{}, 2, 7, least_of_each_class({mirror}), true, [](const Progress&) {}};
  std::cout << "classes " << count(solver, classes).found << '\n';
  const Estimate guess = estimate(solver, Request{.budget = {10'000'000}});
  std::cout << "estimate " << guess.solutions << " exact " << guess.exact << '\n';

  int traced = 0;
  trace(
      solver, [&](const TraceStep& step, const State&) { traced += step.kind == TraceStep::Kind::solution; },
      10'000);
  std::cout << "traced " << traced << '\n';
  std::cout << "least cost " << count(Solver(queens(true))).best.value_or(-1) << '\n';
}

void search_by_hand() {
  const Solver solver(std::make_shared<const Matrix>(queens()));
  Search search(solver, Strategy{Goal::all, std::nullopt});
  std::cout << "first " << (search.next() == Event::solution) << ' ' << search.solution().size() << '\n';
  std::cout << "resumed " << count(solver, {}, Work{search.remaining(), 1, std::nullopt}).found << '\n';
  const std::vector<Decision> corner{Decision::take(Option{0})};
  search.reset(corner);
  std::uint64_t found = 0;
  std::cout << "corner " << (search.count(found) == Event::finished) << ' ' << found << '\n';
  Probe probe(solver);
  const std::vector<Decision> second{Decision::take(Option{1}), Decision::forbid(Option{35})};
  std::cout << "probe " << probe.assume(second) << ' ' << probe.state().is_live(Option{7}) << '\n';
}

void follow_advice() {
  Matrix matrix = queens();
  const auto advice = std::make_shared<Advised>();
  matrix.add_constraint(advice);
  const Solver solver(std::move(matrix));
  std::cout << "constrained " << count(solver).found << " focused " << advice->focused << '\n';
  solve(solver, [](Choice choice) {
    std::cout << "suggested " << std::min_element(choice.begin(), choice.end())->index << '\n';
    return true;
  });
}

void use_families() {
  Matrix matrix;
  const Item first = matrix.add_primary(), second = matrix.add_primary({1, 1}, 0);
  const Item a = matrix.add_secondary(3), b = matrix.add_secondary(3), c = matrix.add_secondary(3);
  const auto table = std::make_shared<const Table>(Rows{2, {0, 1, 1, 2, 1, 0, 2, 2}, {}, {}, {}, {}});
  matrix.add_family(Family{table, {a, b}, {first}, 0, 0});
  matrix.add_family(Family{table, {b, c}, {second}, 0, 0});
  const std::vector<Colour> allowed{0, 2};
  matrix.restrict_colours(c, allowed);
  const Item weighed = matrix.add_primary({0, kUnbounded});
  matrix.set_bounds(weighed, {4, 6});
  matrix.add_option({{weighed, 2}}, {.times = 3});
  std::cout << "families " << matrix.option_count() << ' ' << count(Solver(matrix)).found << '\n';
  try {
    matrix.add_option({a});
  } catch (const std::invalid_argument&) {
    std::cout << "an option needs a primary item\n";
  }
}

}  // namespace

int main() {
  ask_questions();
  search_by_hand();
  follow_advice();
  use_families();
}
