// Chooses the kernel from the matrix's shape.
#include <algorithm>
#include <stdexcept>
#include <string>

#include "domain/domain_walker.hpp"
#include "plans.hpp"

namespace wordcover::cover {

std::string_view name(Kernel kernel) {
  switch (kernel) {
    case Kernel::dense:
      return "dense";
    case Kernel::bag:
      return "bag";
    case Kernel::domain:
      return "domain";
    default:
      return "automatic";
  }
}

Solver::Plans::Plans(std::shared_ptr<const Matrix> from, Tuning asked, Reasoning depth)
    : matrix(std::move(from)), tuning(asked), reasoning(depth) {
  if (!matrix) throw std::invalid_argument("a solver needs a matrix");
  const std::vector<InstructionSet> sets = instruction_sets();
  instruction_set =
      tuning.instruction_set == InstructionSet::automatic ? sets.front() : tuning.instruction_set;
  if (std::find(sets.begin(), sets.end(), instruction_set) == sets.end())
    throw std::invalid_argument("this processor lacks " + std::string(name(instruction_set)));

  if (tuning.kernel != Kernel::domain)
    if (const std::optional<Counts> counts = Counts::of(*matrix)) plan_counts(*counts);
  kernel = dense ? Kernel::dense : bag ? Kernel::bag : Kernel::domain;
  for (std::uint32_t option = 1; option < matrix->plain_count(); ++option)
    has_priorities |= matrix->plain_traits(option).priority != matrix->plain_traits(0).priority;
}

void Solver::Plans::plan_counts(const Counts& counts) {
  const bool automatic = tuning.kernel == Kernel::automatic;
  const bool may_be_bag = automatic || tuning.kernel == Kernel::bag;
  const std::optional<Stock> stock =
      may_be_bag && reasoning == Reasoning::full ? Stock::of(counts) : std::nullopt;
  if (stock && stock->is_only_guide) bag = BagPlan::of(counts, stock, reasoning, false);
  if (!bag && (automatic || tuning.kernel == Kernel::dense)) dense = DensePlan::of(counts, automatic);
  if (bag || dense || !may_be_bag) return;
  if (stock) bag = BagPlan::of(counts, stock, reasoning, automatic);
  // Without a stock, the rarest counts need no field.
  if (!bag) bag = BagPlan::of(counts, std::nullopt, reasoning, automatic);
}

const DomainPlan& Solver::Plans::domain() const {
  std::call_once(domain_built_, [this] { domain_ = std::make_unique<const DomainPlan>(*matrix, reasoning); });
  return *domain_;
}

const Finder* Solver::Plans::finder() const {
  std::call_once(finder_built_, [this] { finder_ = finder_for(*matrix); });
  return finder_.get();
}

Solver::Solver(std::shared_ptr<const Matrix> matrix, Tuning tuning)
    : plans_(std::make_shared<const Plans>(std::move(matrix), tuning)) {
  if (plans_->kernel == Kernel::domain) static_cast<void>(plans_->domain());
}
Solver::Solver(Matrix matrix, Tuning tuning)
    : Solver(std::make_shared<const Matrix>(std::move(matrix)), tuning) {}

const Matrix& Solver::matrix() const { return *plans_->matrix; }
Kernel Solver::kernel() const { return plans_->kernel; }
InstructionSet Solver::instruction_set() const { return plans_->instruction_set; }

std::unique_ptr<Walker> Solver::Plans::make_walker(Strategy strategy) const {
  if (strategy.goal == Goal::all && dense) return make_dense_walker(*dense, instruction_set);
  if (strategy.goal == Goal::all && bag) return make_bag_walker(*bag, instruction_set);
  return std::make_unique<DomainWalker>(domain(), instruction_set, strategy);
}

std::unique_ptr<Walker> make_walker(const Solver& solver, Strategy strategy) {
  return solver.plans().make_walker(strategy);
}

}  // namespace wordcover::cover
