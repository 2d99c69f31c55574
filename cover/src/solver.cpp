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

Solver::Plans::Plans(std::shared_ptr<const Matrix> from, Tuning tuning) : matrix(std::move(from)) {
  if (!matrix) throw std::invalid_argument("a solver needs a matrix");
  const std::vector<InstructionSet> sets = instruction_sets();
  instruction_set =
      tuning.instruction_set == InstructionSet::automatic ? sets.front() : tuning.instruction_set;
  if (std::find(sets.begin(), sets.end(), instruction_set) == sets.end())
    throw std::invalid_argument("this processor lacks " + std::string(name(instruction_set)));

  const bool automatic = tuning.kernel == Kernel::automatic;
  if (tuning.kernel != Kernel::domain) {
    if (const std::optional<Counts> counts = Counts::of(*matrix)) {
      if (automatic || tuning.kernel == Kernel::dense) dense = DensePlan::of(*counts, automatic);
      if (!dense && (automatic || tuning.kernel == Kernel::bag)) bag = BagPlan::of(*counts, automatic);
    }
  }
  kernel = dense ? Kernel::dense : bag ? Kernel::bag : Kernel::domain;
  if (kernel == Kernel::domain) static_cast<void>(domain());
  for (std::uint32_t option = 1; option < matrix->plain_count(); ++option)
    has_priorities |= matrix->plain_traits(option).priority != matrix->plain_traits(0).priority;
}

const DomainPlan& Solver::Plans::domain() const {
  std::call_once(domain_built_, [this] { domain_ = std::make_unique<const DomainPlan>(*matrix); });
  return *domain_;
}

Solver::Solver(std::shared_ptr<const Matrix> matrix, Tuning tuning)
    : plans_(std::make_shared<const Plans>(std::move(matrix), tuning)) {}
Solver::Solver(Matrix matrix, Tuning tuning)
    : Solver(std::make_shared<const Matrix>(std::move(matrix)), tuning) {}

const Matrix& Solver::matrix() const { return *plans_->matrix; }
Kernel Solver::kernel() const { return plans_->kernel; }
InstructionSet Solver::instruction_set() const { return plans_->instruction_set; }

std::unique_ptr<Walker> make_walker(const Solver& solver, Strategy strategy) {
  const Solver::Plans& plans = solver.plans();
  if (strategy.goal == Goal::all && plans.dense)
    return make_dense_walker(*plans.dense, plans.instruction_set);
  if (strategy.goal == Goal::all && plans.bag) return make_bag_walker(*plans.bag);
  return std::make_unique<DomainWalker>(plans.domain(), plans.instruction_set, strategy);
}

}  // namespace wordcover::cover
