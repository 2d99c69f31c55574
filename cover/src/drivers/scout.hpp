// Turns what an incomplete search proposes into solutions.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "find/attempts.hpp"
#include "walker.hpp"

namespace wordcover::cover {

/// A walker checks each proposal against the whole matrix, side constraints included, and fills in what it
/// left open. So a scout can only ever add a solution. It never yields one twice.
class Scout {
 public:
  struct Find {
    std::vector<Option> solution;  ///< Sorted.
    Cost cost = 0;
    std::vector<Option> proposal;
    std::vector<Subtree> others;  ///< Hold the other solutions that take the whole proposal.
  };

  /// Null if no technique suits the matrix.
  [[nodiscard]] static std::unique_ptr<Scout> of(const Solver& solver, std::optional<std::uint64_t> seed,
                                                 std::span<const Decision> assumptions);
  Scout(Solver solver, const Finder& finder, std::uint64_t seed, std::span<const Decision> assumptions);

  /// Goes on until `steps` reaches `until`. Event::finished only says that it has given up.
  [[nodiscard]] Event run(std::uint64_t until, Cost cost_limit);
  /// In the order found.
  [[nodiscard]] const std::vector<Find>& finds() const { return finds_; }
  [[nodiscard]] bool has_found(std::span<const Option> solution) const;
  /// Disjoint subtrees with the same solutions, less the first `count` finds.
  [[nodiscard]] std::vector<Subtree> without_finds(std::vector<Subtree> subtrees, std::size_t count) const;

  void set_helpers(unsigned count) { attempts_.set_helpers(count); }
  [[nodiscard]] bool heeds_costs() const { return finder_.heeds_costs(); }
  [[nodiscard]] std::uint64_t steps() const { return attempts_.steps() + (judge_ ? judge_->steps : 0); }
  [[nodiscard]] std::uint64_t nodes() const { return judge_ ? judge_->nodes : 0; }

 private:
  void begin_trial(std::vector<Option> proposal, Cost cost_limit);
  [[nodiscard]] bool go_on_with_trial(std::uint64_t until);

  Solver solver_;
  const Finder& finder_;
  std::vector<Decision> assumptions_;
  Attempts attempts_;
  std::unique_ptr<Walker> judge_;
  std::vector<Option> on_trial_;
  std::uint64_t trial_end_ = 0;  // in the judge's steps; 0 until it has taken in the proposal
  unsigned patience_;
  std::vector<Find> finds_;
};

}  // namespace wordcover::cover
