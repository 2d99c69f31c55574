// Improves a solution by solving one region of it again while the rest stays.
#pragma once

#include <memory>
#include <vector>

#include "walker.hpp"
#include "wordcover/cover.hpp"
#include "wordcover/internal/random.hpp"

namespace wordcover::cover {

/// A region is a few options that share items. It grows while regions are searched out, and shrinks when
/// they are not. A different solution of equal cost is accepted too, to cross level ground.
class Neighbourhood {
 public:
  Neighbourhood(const Solver& solver, const Request& request)
      : solver_(solver), request_(request), random_(request.seed.value_or(0)) {}

  void move_to(Choice solution, Cost cost);
  /// Searches for up to about that many steps, from the solution moved to.
  void run(std::uint64_t budget);

  [[nodiscard]] Choice solution() const { return solution_; }
  [[nodiscard]] Cost cost() const { return cost_; }
  [[nodiscard]] std::uint64_t nodes() const { return walker_ ? walker_->nodes : 0; }
  [[nodiscard]] std::uint64_t steps() const { return walker_ ? walker_->steps : 0; }

 private:
  [[nodiscard]] std::vector<std::size_t> pick_region();
  void open_region();

  const Solver& solver_;
  const Request& request_;
  Random random_;
  std::unique_ptr<Walker> walker_;
  std::vector<Option> solution_;
  Cost cost_ = 0;
  std::size_t size_in_eighths_ = 48;
  std::uint64_t region_end_ = 0;  // in steps; 0 if none is open
};

}  // namespace wordcover::cover
