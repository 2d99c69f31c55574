// Solving, counting and checking: their outcomes, budgets, parts and threads.
#include <doctest/doctest.h>

#include <stdexcept>

#include "matrices.hpp"
#include "wordcover/internal/random.hpp"

using namespace matrices;

TEST_CASE("solve, count and check agree with the reference on the least solutions") {
  for (const Case& example : random_cases())
    for (const Solver& solver : solvers_for(example)) {
      INFO("seed ", example.seed, " ", name(solver.kernel()));
      const Result counted = count(solver);
      CHECK(counted.outcome == Outcome::finished);
      CHECK(counted.found == example.least.size());
      CHECK(counted.best_proven == (example.matrix->has_costs() && !example.least.empty()));
      std::vector<Solution> all;
      CHECK(solve(solver, into(all), UINT64_MAX).outcome == Outcome::finished);
      CHECK(same(all, example.least));
      std::vector<Solution> first;
      CHECK(solve(solver, into(first)).outcome == (all.empty() ? Outcome::finished : Outcome::stopped));
      CHECK(first.size() == !all.empty());
      CHECK(std::includes(example.least.begin(), example.least.end(), first.begin(), first.end()));
      CHECK(check(solver).verdict == (all.empty()       ? Verdict::none
                                      : all.size() == 1 ? Verdict::unique
                                                        : Verdict::several));
    }
}

TEST_CASE("a search cut short never claims to be complete, and resumes exactly") {
  for (const Case& example : random_cases())
    for (const Solver& solver : solvers_for(example)) {
      INFO("seed ", example.seed, " ", name(solver.kernel()));
      const Verdict verdict = check(solver, {.budget = {example.seed % 60}}).verdict;
      if (verdict == Verdict::unique) CHECK(example.least.size() == 1);
      if (verdict == Verdict::none) CHECK(example.least.empty());
      Result result{.pending = Work{}.pending};
      for (std::uint64_t steps = 20; result.outcome == Outcome::undecided; steps += steps / 2)
        result = count(solver, {.budget = {steps}, .resumable = true},
                       {result.pending, result.found, result.best});
      CHECK(result.found == example.least.size());
    }
}

TEST_CASE("a cancelled search is undecided") {
  const std::atomic<bool> cancel = true;
  const Solver solver(queens(8));
  CHECK(count(solver, {.budget = {.cancel = &cancel}}).outcome == Outcome::undecided);
  CHECK(check(solver, {.budget = {.cancel = &cancel}}).verdict == Verdict::undecided);
  CHECK(Search(solver).next({.cancel = &cancel}) == Event::paused);
}

TEST_CASE("parts are disjoint, complete and even") {
  for (const Kernel kernel : {Kernel::domain, Kernel::dense, Kernel::bag}) {
    const Solver solver(queens(10), {kernel});
    std::uint64_t found = 0;
    std::uint64_t nodes = 0;
    std::uint64_t longest = 0;
    for (std::uint32_t index = 0; index < 4; ++index) {
      const Result result = count(solver, {}, part(solver, index, 4));
      found += result.found;
      nodes += result.nodes;
      longest = std::max(longest, result.nodes);
    }
    CHECK(found == 724);
    CHECK(longest <= nodes / 2);
  }
}

TEST_CASE("an estimate is exact for a small tree and near for a large one") {
  const Estimate small = estimate(Solver(queens(6)), {.budget = {1'000'000}});
  CHECK(small.exact);
  CHECK(small.solutions == 4);
  const Estimate large = estimate(Solver(queens(14)), {.budget = {3'000'000}});
  CHECK(!large.exact);
  CHECK(large.solutions == doctest::Approx(365'596).epsilon(0.3));
}

TEST_CASE("the least of each class counts symmetric solutions once") {
  const auto turn = [](Option cell) { return Option{cell.index % 8 * 8 + 7 - cell.index / 8}; };
  const auto flip = [](Option cell) { return Option{cell.index ^ 7}; };
  std::vector<Symmetry> group;
  group.reserve(8);
  for (int symmetry = 0; symmetry < 8; ++symmetry)
    group.emplace_back([=](Option cell) {
      for (int turns = symmetry % 4; turns > 0; --turns) cell = turn(cell);
      return symmetry < 4 ? cell : flip(cell);
    });
  CHECK(count(Solver(queens(8)), {.filter = least_of_each_class(group)}).found == 12);
}

TEST_CASE("seeds give different first solutions, and priority comes first") {
  std::vector<Solution> found;
  const Solver solver(queens(12));
  for (std::uint64_t seed = 0; seed < 5; ++seed) solve(solver, into(found), 1, {.seed = seed});
  std::sort(found.begin(), found.end());
  CHECK((std::adjacent_find(found.begin(), found.end()) == found.end()));

  Matrix matrix;
  const Item item = matrix.add_primary();
  for (const int priority : {1, 5, 3}) matrix.add_option({item}, {.priority = priority});
  solve(Solver(matrix), into(found), 1, {.seed = 3});
  CHECK(found.back().at(0).index == 1);
}

TEST_CASE("bad matrices and decisions are refused") {
  Matrix matrix;
  const Item item = matrix.add_primary();
  const Item coloured = matrix.add_secondary(2);
  CHECK_THROWS_AS(matrix.add_option({item, item}), std::invalid_argument);
  CHECK_THROWS_AS(matrix.add_option({{coloured, 1}}), std::invalid_argument);
  CHECK_THROWS_AS(matrix.add_option({item, {coloured, 2}}), std::invalid_argument);
  CHECK_THROWS_AS(matrix.add_primary({2, 1}), std::invalid_argument);
  CHECK_THROWS_AS(static_cast<void>(count(Solver(matrix), {.assumptions = {Decision::take({0})}})),
                  std::invalid_argument);
}

TEST_CASE("a count past 64 bits is an error") {
  Matrix matrix;
  for (int pair = 0; pair < 70; ++pair) {
    const Item item = matrix.add_primary();
    matrix.add_option({item});
    matrix.add_option({item});
  }
  CHECK_THROWS_AS(static_cast<void>(count(Solver(matrix))), std::overflow_error);
}

TEST_CASE("threads share a count, also one that is cut short and resumed") {
  for (const Kernel kernel : {Kernel::domain, Kernel::dense, Kernel::bag}) {
    const Solver solver(queens(kernel == Kernel::dense ? 12 : 11), {kernel});
    const std::uint64_t truth = kernel == Kernel::dense ? 14'200 : 2'680;
    CHECK(count(solver, {.threads = 16}).found == truth);
    Result result{.pending = Work{}.pending};
    while (result.outcome == Outcome::undecided)
      result = count(solver, {.budget = {450'000}, .threads = 3, .resumable = true},
                     {result.pending, result.found});
    CHECK(result.found == truth);
  }
}

TEST_CASE("threads visit each solution once, and stop when told") {
  const Solver solver(queens(12));
  std::vector<Solution> found;
  double share = 0;
  CHECK(visit_all(solver, into(found),
                  {.threads = 16, .on_progress = [&](const Progress& progress) { share = progress.share; }})
            .found == 14'200);
  std::sort(found.begin(), found.end());
  CHECK(std::unique(found.begin(), found.end()) - found.begin() == 14'200);
  CHECK(share <= 1);
  int left = 12'000;
  CHECK(visit_all(solver, [&](Choice) { return --left > 0; }, {.threads = 4}).outcome == Outcome::stopped);
  CHECK(left == 0);
  left = 12'000;
  const Visitor throws = [&](Choice) { return --left > 0 ? true : throw std::runtime_error("full"); };
  CHECK_THROWS_AS(visit_all(solver, throws, {.threads = 4}), std::runtime_error);
}

TEST_CASE("threads change neither the first solution nor the best one") {
  // Few solutions pass the filter, so the search is long enough for the other threads to start.
  const Filter rare = [](Choice choice) {
    std::uint64_t hash = 0;
    for (const Option option : choice) hash += wordcover::mix(option.index);
    return hash % 2003 == 7;
  };
  const Matrix plain = queens(12);
  Matrix priced;
  for (Item item = 0; item < plain.item_count(); ++item) priced.add_primary(plain.bounds(item));
  for (std::uint32_t cell = 0; cell < plain.plain_count(); ++cell)
    priced.add_option(plain.plain_entries(cell), {cell * cell % 7});
  for (const Matrix& matrix : {plain, priced}) {
    std::vector<Solution> found;
    for (const unsigned threads : {1U, 3U})
      solve(Solver(matrix), into(found), 1, {.threads = threads, .seed = 5, .filter = rare});
    REQUIRE(found.size() == 2);
    CHECK((found[0] == found[1]));
  }
}
