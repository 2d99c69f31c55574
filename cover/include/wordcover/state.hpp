// A look at a search in progress, advice for it, and rules that items cannot express.
#pragma once

#include <optional>
#include <vector>

#include "wordcover/matrix.hpp"

namespace wordcover::cover {

/// What is taken and what is still possible at one node. "Live" means not yet ruled out.
class State {
 public:
  virtual ~State() = default;
  /// The weight that the taken options put on a primary item.
  [[nodiscard]] virtual std::uint32_t used(Item primary) const = 0;
  [[nodiscard]] virtual bool allows(Item secondary, Colour colour) const = 0;
  /// The one colour left, if exactly one is.
  [[nodiscard]] virtual std::optional<Colour> colour(Item secondary) const = 0;
  /// Whether the option can still be taken (once more).
  [[nodiscard]] virtual bool is_live(Option option) const = 0;
  /// The live rows of a family, ascending.
  [[nodiscard]] virtual std::vector<std::uint32_t> live_rows(std::uint32_t family) const = 0;
  /// The options taken so far, forced ones included.
  [[nodiscard]] virtual std::span<const Option> taken() const = 0;
};

/// A state that a side constraint may narrow. What follows from a change is worked out after `prune`.
class Pruner : public State {
 public:
  virtual void keep_colour(Item secondary, Colour colour) = 0;
  virtual void drop_colour(Item secondary, Colour colour) = 0;
  virtual void rule_out(Option option) = 0;
};

/// Guides the search, and never changes a count. It keeps no state, so one instance serves all threads.
class Adviser {
 public:
  virtual ~Adviser() = default;
  /// Appends the primary items that the search should settle next, if it has a view. A search for all
  /// solutions branches on the one with fewest options, a search for a first solution on the option of
  /// highest priority among them. Items that are met already are skipped.
  virtual void focus(const State& /*state*/, std::vector<Item>& /*items*/) const {}
  /// A live option that a search for a first solution should take next, if it has a view; asked before
  /// `focus`. `random` is 0 until a seed or a restart calls for variety.
  [[nodiscard]] virtual std::optional<Option> suggest(const State& /*state*/,
                                                      std::uint64_t /*random*/) const {
    return std::nullopt;
  }
};

/// A rule beyond the items. It keeps no state, so one instance serves all threads.
/// It is an Adviser only because release 1.0 took advice this way.
class SideConstraint : public Adviser {
 public:
  /// Called at every node once propagation has settled. Returns false if no solution lies below, and must
  /// be exact when no option is live any more. It may remove only what no solution below uses.
  [[nodiscard]] virtual bool prune(Pruner& state) const = 0;
  /// A lower bound on the total cost of the solutions below, if it knows one.
  [[nodiscard]] virtual std::optional<Cost> least_cost(const State& /*state*/) const { return std::nullopt; }
};

}  // namespace wordcover::cover
