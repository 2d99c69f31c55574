// A matrix as each kernel reads it.
#pragma once

#include <memory>
#include <mutex>

#include "bag/bag_plan.hpp"
#include "dense/dense_plan.hpp"
#include "domain/plan.hpp"
#include "find/finder.hpp"
#include "wordcover/search.hpp"

namespace wordcover::cover {

struct Solver::Plans {
  Plans(std::shared_ptr<const Matrix> from, Tuning asked, Reasoning depth = Reasoning::full);

  /// Built on first use: a search on another kernel may never need it.
  [[nodiscard]] const DomainPlan& domain() const;
  /// Also built on first use. Null if no incomplete search suits the matrix.
  [[nodiscard]] const Finder* finder() const;

  [[nodiscard]] std::unique_ptr<Walker> make_walker(Strategy strategy) const;

  std::shared_ptr<const Matrix> matrix;
  Tuning tuning;
  Reasoning reasoning;
  InstructionSet instruction_set = InstructionSet::portable;
  Kernel kernel = Kernel::domain;
  bool has_priorities = false;
  std::unique_ptr<const DensePlan> dense;
  std::unique_ptr<const BagPlan> bag;

 private:
  void plan_counts(const Counts& counts);

  mutable std::once_flag domain_built_;
  mutable std::unique_ptr<const DomainPlan> domain_;
  mutable std::once_flag finder_built_;
  mutable std::unique_ptr<const Finder> finder_;
};

}  // namespace wordcover::cover
