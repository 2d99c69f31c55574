// Sizes up a tree by short trial walks: to guess its size, and to cut it into even parts.
#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "decisions.hpp"
#include "plans.hpp"
#include "walker.hpp"
#include "wordcover/cover.hpp"
#include "wordcover/internal/parts.hpp"
#include "wordcover/internal/random.hpp"

namespace wordcover::cover {
namespace {

constexpr std::uint64_t kTrialSteps = 3'000;
constexpr std::uint64_t kExactTrialSteps = 5'000'000;
constexpr std::uint64_t kLeastProbingSteps = 2'000'000;
constexpr std::size_t kSubtreesAPart = 64;
constexpr std::size_t kMostSubtrees = 65'536;

struct Trial {
  bool finished = false;
  std::uint64_t found = 0;
  std::uint64_t nodes = 0;
  std::uint64_t steps = 0;  // after the first node
};

// Settles the subtree's first node, then walks for `steps` more.
Trial try_subtree(Walker& walker, std::span<const Decision> decisions, std::uint64_t steps,
                  const Request& request = {}) {
  Trial trial;
  const auto walk_until = [&](std::uint64_t until) {
    while (!trial.finished && walker.steps < until) {
      const Event event =
          walker.run(std::min(until, walker.steps + kSliceSteps), request.filter ? nullptr : &trial.found);
      trial.found += event == Event::solution && request.filter(walker.solution);
      trial.finished = event == Event::finished;
      if (is_cancelled(request.budget)) return;
    }
  };
  walker.reset(decisions);
  const std::uint64_t nodes_before = walker.nodes;
  while (!trial.finished && walker.nodes == nodes_before) walk_until(walker.steps + 1);
  const std::uint64_t steps_before = walker.steps;
  walk_until(steps_before + steps);
  trial.nodes = walker.nodes - nodes_before;
  trial.steps = walker.steps - steps_before;
  return trial;
}

struct Sized {
  Subtree subtree;
  double size = 0;
  bool small = false;  // not to be cut again
};

Sized size_up(Walker& walker, Subtree subtree) {
  const Trial trial = try_subtree(walker, subtree.decisions, kTrialSteps);
  const double done = trial.finished ? 1 : std::max(1 - walker.share_left(), 1e-15);
  return {std::move(subtree), static_cast<double>(trial.steps + 1) / done, trial.finished};
}

// A trial can miss most of a subtree, and a share knows nothing of it, so each picks every other cut.
std::vector<Sized> cut(Walker& walker, std::size_t wanted) {
  std::vector<Sized> pieces{size_up(walker, {})};
  for (std::size_t round = 0; pieces.size() < wanted && round < 4 * wanted; ++round) {
    const auto worth = [&](const Sized& piece) {
      return piece.small ? -1 : round % 2 ? piece.size : piece.subtree.share;
    };
    const auto largest = std::max_element(
        pieces.begin(), pieces.end(), [&](const Sized& a, const Sized& b) { return worth(a) < worth(b); });
    if (largest->small) break;
    const Trial first_node = try_subtree(walker, largest->subtree.decisions, 0);
    std::vector<Subtree> branches = walker.remaining();
    largest->small = first_node.found > 0 || branches.empty();
    if (largest->small) continue;
    const double share = largest->subtree.share;
    pieces.erase(largest);
    for (Subtree& branch : branches) {
      branch.share *= share;
      pieces.push_back(size_up(walker, std::move(branch)));
    }
  }
  return pieces;
}

Solver::Plans plans_for_cutting(const Solver& solver) {
  return {solver.plans().matrix, solver.plans().tuning, Reasoning::basic};
}

}  // namespace

Kernel cutting_kernel(const Solver& solver) { return plans_for_cutting(solver).kernel; }

Work part(const Solver& solver, std::uint32_t index, std::uint32_t parts) {
  if (index >= parts) throw std::invalid_argument("there is no such part");
  if (parts == 1) return {};
  std::vector<Sized> pieces = cut(*plans_for_cutting(solver).make_walker({Goal::all}),
                                  std::min(kSubtreesAPart * parts, kMostSubtrees));
  std::stable_sort(pieces.begin(), pieces.end(),
                   [](const Sized& a, const Sized& b) { return a.size > b.size; });
  Work work{.pending = {}};
  double total = 0;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    // Dealt to and fro, so that no part always gets the largest of a round.
    const std::size_t seat = at / parts % 2 ? parts - 1 - at % parts : at % parts;
    if (seat != index) continue;
    total += pieces[at].size;
    work.pending.push_back({std::move(pieces[at].subtree.decisions), pieces[at].size});
  }
  for (Subtree& subtree : work.pending) subtree.share /= total;
  return work;
}

// Knuth's estimator (1975), but each step down walks a little and then picks among what is left.
Estimate estimate(const Solver& solver, const Request& request) {
  if (request.budget.steps == UINT64_MAX && !request.budget.cancel)
    throw std::invalid_argument("an estimate needs a budget");
  check_decisions(solver.matrix(), request.assumptions);
  const auto walker = make_walker(solver, {Goal::all});
  const Trial start = try_subtree(*walker, request.assumptions,
                                  std::min(request.budget.steps / 4, kExactTrialSteps), request);
  const std::vector<Subtree> rest = walker->remaining();
  Estimate sum{.exact = rest.empty()};
  Random random(request.seed.value_or(0));
  // A cancelled estimate is still wanted, and a handful of probes would be worthless.
  const std::uint64_t least_steps = walker->steps + kLeastProbingSteps;
  const auto is_stopped = [&] { return walker->steps >= least_steps && is_cancelled(request.budget); };
  while (!sum.exact && (sum.probes == 0 || (walker->steps < request.budget.steps && !is_stopped()))) {
    ++sum.probes;
    double weight = 1;
    for (std::vector<Subtree> left = rest; !left.empty(); left = walker->remaining()) {
      const double total =
          std::accumulate(left.begin(), left.end(), 0.0,
                          [](double so_far, const Subtree& subtree) { return so_far + subtree.share; });
      double point = total * static_cast<double>(random.next() >> 11) * 0x1p-53;
      auto picked = left.begin();
      while (picked + 1 != left.end() && (point -= picked->share) >= 0) ++picked;
      weight *= picked->share > 0 ? total / picked->share : 1;
      const Trial trial = try_subtree(*walker, picked->decisions, kTrialSteps, request);
      sum.solutions += weight * static_cast<double>(trial.found);
      sum.nodes += weight * static_cast<double>(trial.nodes);
      sum.steps += weight * static_cast<double>(trial.steps);
      if (sum.probes == 1 && is_stopped()) break;
    }
  }
  const auto probes = static_cast<double>(std::max<std::uint64_t>(sum.probes, 1));
  sum.solutions = static_cast<double>(start.found) + sum.solutions / probes;
  sum.nodes = static_cast<double>(start.nodes) + sum.nodes / probes;
  sum.steps = static_cast<double>(start.steps) + sum.steps / probes;
  sum.steps_spent = walker->steps;
  return sum;
}

}  // namespace wordcover::cover
