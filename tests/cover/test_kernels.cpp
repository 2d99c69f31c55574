// Every kernel, on every instruction set, against the reference search.
#include <doctest/doctest.h>

#include "matrices.hpp"
#include "wordcover/internal/random.hpp"

using namespace matrices;

namespace {

std::vector<Solution> drain(Search& search, std::uint64_t steps = UINT64_MAX) {
  std::vector<Solution> found;
  for (Event event{}; (event = search.next({steps})) != Event::finished;)
    if (event == Event::solution) found.push_back(sorted(search.solution()));
  return found;
}

bool obeys(const Matrix& matrix, const Solution& solution, const std::vector<Decision>& decisions) {
  std::vector<Entry> entries;
  for (const Decision& decision : decisions) {
    const auto used = std::count(solution.begin(), solution.end(), decision.option);
    const auto taken = std::count(decisions.begin(), decisions.end(), Decision::take(decision.option));
    if (decision.kind == Decision::Kind::take && used < taken) return false;
    if (decision.kind == Decision::Kind::forbid && used > taken) return false;
    if (decision.kind == Decision::Kind::take || decision.kind == Decision::Kind::forbid) continue;
    for (const Option option : solution) {
      matrix.expand(option, entries);
      for (const Entry& entry : entries)
        if (entry.item == decision.item &&
            (entry.value == decision.colour) != (decision.kind == Decision::Kind::keep_colour))
          return false;
    }
  }
  return true;
}

std::vector<Decision> random_decisions(const Case& example, wordcover::Random& random) {
  std::vector<Decision> decisions;
  for (int count = random.between(1, 3); count > 0; --count) {
    const auto item = static_cast<Item>(random.below(example.matrix->item_count()));
    if (!example.matrix->is_primary(item) && example.matrix->colour_count(item) > 0) {
      const auto colour = static_cast<Colour>(random.below(example.matrix->colour_count(item)));
      decisions.push_back(random.percent(50) ? Decision::keep_colour(item, colour)
                                             : Decision::drop_colour(item, colour));
    } else if (const Solution& solution = random.pick(example.solutions); !solution.empty()) {
      decisions.push_back(random.percent(50) ? Decision::take(random.pick(solution))
                                             : Decision::forbid(random.pick(solution)));
    }
  }
  return decisions;
}

}  // namespace

TEST_CASE("the random matrices reach every kernel with solutions to find") {
  std::map<Kernel, int> solvable;
  for (const Case& example : random_cases())
    for (const Solver& solver : solvers_for(example))
      solvable[solver.kernel()] += example.solutions.size() > 1;
  for (const Kernel kernel : {Kernel::domain, Kernel::dense, Kernel::bag}) CHECK(solvable[kernel] >= 40);
}

TEST_CASE("each solution comes once, in an order that neither instruction set nor pauses change") {
  for (const Case& example : random_cases())
    for (const Strategy strategy :
         {Strategy{Goal::all}, Strategy{Goal::first}, Strategy{Goal::first, example.seed}}) {
      std::map<Kernel, std::pair<std::vector<Solution>, std::uint64_t>> first_run;
      for (const Solver& solver : solvers_for(example, true)) {
        INFO("seed ", example.seed, " ", name(solver.kernel()), " ", name(solver.instruction_set()));
        Search search(solver, strategy);
        const std::vector<Solution> found = drain(search, first_run.count(solver.kernel()) ? 7 : UINT64_MAX);
        REQUIRE(same(found, example.solutions));
        const auto& [order, steps] =
            first_run.try_emplace(solver.kernel(), found, search.steps()).first->second;
        CHECK((found == order));
        CHECK(search.steps() == steps);
      }
    }
}

TEST_CASE("assumptions keep exactly the solutions that obey them") {
  for (const Case& example : random_cases()) {
    if (example.solutions.empty()) continue;
    for (const Solver& solver : solvers_for(example)) {
      INFO("seed ", example.seed, " ", name(solver.kernel()));
      wordcover::Random random(example.seed);
      Search search(solver, {example.seed % 3 ? Goal::all : Goal::first});
      Probe probe(solver);
      for (int round = 0; round < 4; ++round) {
        const std::vector<Decision> decisions = random_decisions(example, random);
        std::vector<Solution> truth = example.solutions;
        std::erase_if(truth,
                      [&](const Solution& solution) { return !obeys(*example.matrix, solution, decisions); });
        search.reset(decisions);
        REQUIRE(same(drain(search), truth));
        std::uint64_t counted = 0;
        search.reset(decisions);
        CHECK(search.count(counted) == Event::finished);
        CHECK(counted == truth.size());
        if (!truth.empty()) CHECK(probe.assume(decisions));
      }
    }
  }
}

TEST_CASE("what remains and what is split off hold exactly the solutions not yet seen") {
  for (const Case& example : random_cases())
    for (const Solver& solver : solvers_for(example)) {
      INFO("seed ", example.seed, " ", name(solver.kernel()));
      wordcover::Random random(example.seed);
      Search search(solver, {Goal::all});
      std::vector<Solution> found;
      std::vector<Subtree> pending(1);
      for (int round = 0; !pending.empty(); ++round) {
        search.reset(pending.back().decisions);
        pending.pop_back();
        for (int slice = random.between(1, 6); slice > 0 || round > 30; --slice) {
          const Event event = search.next({1 + random.below(40)});
          if (event == Event::finished) break;
          if (event == Event::solution) found.push_back(sorted(search.solution()));
          if (round <= 30 && random.percent(20))
            if (const auto given = search.split()) pending.push_back(*given);
        }
        for (const Subtree& subtree : search.remaining()) pending.push_back(subtree);
      }
      REQUIRE(same(found, example.solutions));
    }
}

TEST_CASE("a cost limit skips exactly the solutions above it") {
  for (const Case& example : random_cases()) {
    if (example.solutions.empty() || !example.matrix->has_costs()) continue;
    CAPTURE(example.seed);
    const auto cost_of = [&](const Solution& solution) {
      Cost sum = 0;
      for (const Option option : solution) sum += example.matrix->cost(option);
      return sum;
    };
    const Cost most = cost_of(example.solutions[example.seed % example.solutions.size()]);
    std::vector<Solution> truth = example.solutions;
    std::erase_if(truth, [&](const Solution& solution) { return cost_of(solution) > most; });
    Search search(Solver(example.matrix), {Goal::all});
    search.limit_cost(most);
    CHECK(same(drain(search), truth));
  }
}

TEST_CASE("the classics have their known counts on every kernel") {
  for (const Kernel kernel : {Kernel::automatic, Kernel::domain, Kernel::dense, Kernel::bag})
    for (const InstructionSet set : instruction_sets()) {
      CHECK(count(Solver(queens(8), {kernel, set})).found == 92);
      CHECK(count(Solver(dominoes(6, 6), {kernel, set})).found == 6728);
    }
  CHECK(count(Solver(dominoes(10, 10))).found == 258'584'046'368);
}

TEST_CASE("a solution 100,000 options deep needs no deep stack") {
  Matrix matrix;
  for (int pair = 0; pair < 100'000; ++pair) {
    const Item item = matrix.add_primary();
    matrix.add_option({item});
    matrix.add_option({item});
  }
  std::vector<Solution> found;
  CHECK(solve(Solver(std::move(matrix)), into(found)).outcome == Outcome::stopped);
  CHECK(found.at(0).size() == 100'000);
}
