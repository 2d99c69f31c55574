// What the drivers ask of a kernel.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

#include "wordcover/search.hpp"

namespace wordcover::cover {

inline constexpr Cost kNoCostLimit = INT64_MAX;
/// Drivers look up, for cancellation and for other threads, after this many steps.
inline constexpr std::uint64_t kSliceSteps = 20'000;

constexpr std::uint64_t saturating_add(std::uint64_t a, std::uint64_t b) {
  return a > UINT64_MAX - b ? UINT64_MAX : a + b;
}

inline bool is_cancelled(const Budget& budget) {
  return budget.cancel != nullptr && budget.cancel->load(std::memory_order_relaxed);
}

/// A cache can count past what any walk could visit.
inline void add_solutions(std::uint64_t& total, std::uint64_t more) {
  if (__builtin_add_overflow(total, more, &total))
    throw std::overflow_error("there are more than 18,446,744,073,709,551,615 solutions");
}

/// One kernel's depth-first walk. Where `run` is paused never changes what it does next.
class Walker {
 public:
  virtual ~Walker() = default;

  /// The decisions are valid for the matrix. The work that they cause is done by `run`.
  virtual void reset(std::span<const Decision> assumptions) = 0;
  /// Goes on until `steps` reaches `until`. With `found`, solutions are added to it and not stopped at.
  virtual Event run(std::uint64_t until, std::uint64_t* found) = 0;
  /// Shares are of the subtree that `reset` named.
  [[nodiscard]] virtual std::vector<Subtree> remaining() const = 0;
  [[nodiscard]] virtual std::optional<Subtree> split() = 0;
  [[nodiscard]] virtual double share_left() const = 0;

  std::vector<Option> solution;
  Cost cost = 0;
  Cost cost_limit = kNoCostLimit;
  std::uint64_t nodes = 0;
  std::uint64_t steps = 0;
};

/// Goal::all walks with the solver's kernel; Goal::first with the domain kernel, which alone restarts.
[[nodiscard]] std::unique_ptr<Walker> make_walker(const Solver& solver, Strategy strategy);

}  // namespace wordcover::cover
