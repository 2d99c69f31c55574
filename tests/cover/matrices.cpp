#include "matrices.hpp"

#include <numeric>

#include "tight_matrices.hpp"
#include "wordcover/internal/random.hpp"

namespace matrices {
namespace {

using std::uint32_t;
using wordcover::Random;

enum class Shape { unit, wide_unit, weighted, anagram, coloured, families, large_families };

class Maker {
 public:
  explicit Maker(std::uint64_t seed)
      : random_(seed), shape_(static_cast<Shape>(seed % 7)), priced_(seed % 5 == 0) {}

  Matrix make() {
    if (shape_ == Shape::large_families) return crossing_tables();
    const bool wide = shape_ == Shape::wide_unit;
    for (uint32_t count = wide ? between(14, 22) : between(1, 6); count > 0; --count)
      primaries_.push_back(matrix_.add_primary(bounds(), cost(20)));
    for (uint32_t count = shape_ == Shape::anagram ? 0 : between(0, wide ? 12 : 4); count > 0; --count)
      secondaries_.push_back(matrix_.add_secondary(shape_ >= Shape::coloured ? between(0, 3) : 0));
    for (const Item item : secondaries_)
      if (matrix_.colour_count(item) > 1 && random_.percent(15))
        matrix_.restrict_colours(item, std::vector<Colour>{1});
    const Item turns = matrix_.add_primary({between(0, 1), between(1, 4)});
    if (shape_ != Shape::anagram) matrix_.set_bounds(turns, {0, 1});
    for (Item& word : words_)
      word = matrix_.add_primary({shape_ == Shape::families && random_.percent(5), between(1, 2)}, cost(10));
    for (uint32_t count = wide ? between(60, 220) : between(0, shape_ == Shape::anagram ? 60 : 14); count > 0;
         --count) {
      std::vector<Entry> entries = some_entries({});
      if (shape_ == Shape::anagram) entries.emplace_back(turns);
      if (random_.percent(20)) entries.emplace_back(random_.pick(words_));
      const uint32_t times = shape_ >= Shape::weighted && random_.percent(30) ? between(0, 3) : 1;
      matrix_.add_option(entries, {cost(60), times, random_.percent(30) ? random_.between(-2, 2) : 0});
    }
    if (shape_ == Shape::families) add_families();
    if (priced_ && random_.percent(50)) matrix_.add_cost_carriers({primaries_.front(), primaries_.back()});
    return std::move(matrix_);
  }

 private:
  uint32_t between(int lo, int hi) { return static_cast<uint32_t>(random_.between(lo, hi)); }
  Cost cost(unsigned chance) { return priced_ && random_.percent(chance) ? random_.between(-4, 6) : 0; }

  Bounds bounds() {
    if (shape_ == Shape::wide_unit) return random_.percent(85) ? Bounds{} : Bounds{between(1, 2), 2};
    const uint32_t lo = between(shape_ == Shape::anagram, shape_ == Shape::unit ? 2 : 3);
    if (random_.percent(shape_ == Shape::anagram ? 90 : 50)) return {lo, lo};
    return {lo, random_.percent(15) ? kUnbounded : lo + between(1, 2)};
  }

  std::vector<Entry> some_entries(const std::vector<Item>& columns) {
    std::vector<Entry> entries;
    random_.shuffle(primaries_);
    const std::size_t count = shape_ == Shape::wide_unit ? between(4, 6) : between(1, 3);
    for (std::size_t at = 0; at < std::min(count, primaries_.size()); ++at)
      entries.emplace_back(primaries_[at], shape_ >= Shape::weighted && random_.percent(25) ? 2 : 1);
    for (const Item item : secondaries_) {
      if (!random_.percent(shape_ == Shape::wide_unit ? 8 : 30) ||
          std::count(columns.begin(), columns.end(), item))
        continue;
      const uint32_t colours = matrix_.colour_count(item);
      entries.emplace_back(item, colours == 0 || random_.percent(15)
                                     ? Entry::kAlone
                                     : static_cast<uint32_t>(random_.below(colours)));
    }
    return entries;
  }

  std::shared_ptr<const Table> table(uint32_t size, uint32_t width, uint32_t colours) {
    Rows rows{width};
    for (uint32_t row = 0; row < size; ++row) {
      for (uint32_t column = 0; column < width; ++column)
        rows.colours.push_back(static_cast<Colour>(random_.below(colours)));
      rows.costs.push_back(cost(70));
      rows.priorities.push_back(random_.between(0, 2));
      if (random_.percent(40)) rows.entries.emplace_back(random_.pick(words_));
      rows.entry_ends.push_back(static_cast<uint32_t>(rows.entries.size()));
    }
    return std::make_shared<const Table>(std::move(rows));
  }

  void add_families() {
    for (uint32_t count = between(1, 4); count > 0; --count) secondaries_.push_back(matrix_.add_secondary(3));
    std::vector<Item> cells;
    std::copy_if(secondaries_.begin(), secondaries_.end(), std::back_inserter(cells),
                 [&](Item item) { return matrix_.colour_count(item) == 3; });
    std::shared_ptr<const Table> shared;
    for (uint32_t count = between(1, 4); count > 0; --count) {
      if (!shared || random_.percent(40)) shared = table(between(0, 7), between(1, 3), 3);
      Family family{shared, {}, {}, cost(30)};
      while (family.columns.size() < shared->width()) family.columns.push_back(random_.pick(cells));
      family.entries = some_entries(family.columns);
      matrix_.add_family(family);
    }
  }

  // Large enough for bitsets, with alphabets on both sides of the packed form's limit.
  Matrix crossing_tables() {
    const uint32_t colours = random_.pick(std::vector<uint32_t>{6, 9, 31, 32, 33, 70, 300});
    const uint32_t width = between(3, 8);
    for (Item& word : words_) word = matrix_.add_primary({0, 1});
    std::vector<Item> cells(colours < 10 ? width + 3 : 3 * width - 3);
    for (Item& cell : cells) cell = matrix_.add_secondary(colours);
    const auto shared = table(between(40, 700), width, colours);
    const bool written_out = random_.percent(25);
    for (std::size_t first = 0; first + width <= cells.size(); first += colours < 10 ? 1 : width - 2) {
      const Family family{
          shared, {cells.data() + first, cells.data() + first + width}, {matrix_.add_primary()}};
      for (uint32_t row = 0; written_out && row < shared->size(); ++row) {
        std::vector<Entry> entries = family.entries;
        for (uint32_t column = 0; column < width; ++column)
          entries.emplace_back(family.columns[column], shared->colours(row)[column]);
        matrix_.add_option(entries, {shared->cost(row)});
      }
      if (!written_out) matrix_.add_family(family);
    }
    return std::move(matrix_);
  }

  Random random_;
  Shape shape_;
  bool priced_;
  Matrix matrix_;
  std::vector<Item> primaries_;
  std::vector<Item> secondaries_;
  std::vector<Item> words_ = std::vector<Item>(6);
};

std::vector<Solution> least_of(const Matrix& matrix, const std::vector<Solution>& solutions) {
  std::map<Cost, std::vector<Solution>> by_cost;
  for (const Solution& solution : solutions)
    by_cost[std::accumulate(solution.begin(), solution.end(), Cost{0}, [&](Cost sum, Option option) {
      return sum + matrix.cost(option);
    })].push_back(solution);
  return by_cost.empty() ? std::vector<Solution>{} : by_cost.begin()->second;
}

}  // namespace

const std::vector<Case>& random_cases() {
  static const std::vector<Case> cases = [] {
    std::vector<Case> made;
    const char* asked = std::getenv("WORDCOVER_TEST_SEEDS");
    const auto add = [&](std::uint64_t seed, Matrix matrix) {
      Case next{seed, std::make_shared<const Matrix>(std::move(matrix))};
      if (!reference::AlgorithmX(*next.matrix).solve(next.solutions, 8'000)) return;
      next.least = least_of(*next.matrix, next.solutions);
      made.push_back(std::move(next));
    };
    const std::uint64_t seeds = asked ? std::strtoull(asked, nullptr, 10) : 700;
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
      if (seed % 7 == 6 && seed % 3 != 0) continue;  // the large ones are slow to solve by the reference
      add(seed, Maker(seed).make());
    }
    for (std::uint64_t seed = seeds; seed < seeds + seeds / 3; ++seed)
      add(seed, seed % 2 ? nearly_all_tiles(seed) : caged_letters(seed));
    return made;
  }();
  return cases;
}

std::vector<Solver> solvers_for(const Case& example, bool every_instruction_set) {
  std::vector<Solver> solvers;
  for (const Kernel kernel : {Kernel::domain, Kernel::dense, Kernel::bag})
    for (const InstructionSet set : instruction_sets()) {
      Solver solver(example.matrix, {kernel, set});
      if (solver.kernel() == kernel) solvers.push_back(solver);
      if (!every_instruction_set) break;
    }
  return solvers;
}

Solution sorted(Choice choice) {
  Solution solution(choice.begin(), choice.end());
  std::sort(solution.begin(), solution.end());
  return solution;
}

Visitor into(std::vector<Solution>& solutions) {
  return [&solutions](Choice choice) {
    solutions.push_back(sorted(choice));
    return true;
  };
}

bool same(std::vector<Solution> found, const std::vector<Solution>& sorted_truth) {
  std::sort(found.begin(), found.end());
  return found == sorted_truth;
}

Matrix queens(uint32_t size) {
  Matrix matrix;
  const Item rows = matrix.add_primaries(size);
  const Item columns = matrix.add_primaries(size);
  const Item rising = matrix.add_primaries(2 * size, {0, 1});
  const Item falling = matrix.add_primaries(2 * size, {0, 1});
  for (uint32_t row = 0; row < size; ++row)
    for (uint32_t column = 0; column < size; ++column)
      matrix.add_option({rows + row, columns + column, rising + row + column, falling + size + row - column});
  return matrix;
}

Matrix dominoes(uint32_t rows, uint32_t columns) {
  Matrix matrix;
  matrix.add_primaries(rows * columns);
  for (Item cell = 0; cell < rows * columns; ++cell) {
    if ((cell + 1) % columns != 0) matrix.add_option({cell, cell + 1});
    if (cell + columns < rows * columns) matrix.add_option({cell, cell + columns});
  }
  return matrix;
}

}  // namespace matrices
