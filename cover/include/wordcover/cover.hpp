// The generalised Algorithm X: include this to build a matrix and ask about its solutions.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "wordcover/matrix.hpp"
#include "wordcover/search.hpp"

namespace wordcover::cover {

using Choice = std::span<const Option>;
/// Called by one thread at a time. Returning false ends the search as Outcome::stopped.
using Visitor = std::function<bool(Choice)>;
/// Decides whether a solution counts. Called from several threads at once.
using Filter = std::function<bool(Choice)>;

enum class Outcome : std::uint8_t {
  finished,   ///< The whole tree was searched.
  stopped,    ///< As many solutions as were asked for were found.
  undecided,  ///< The budget ran out or the search was cancelled.
};

/// How far an exhaustive search has come: enough to go on with it later, or elsewhere.
struct Work {
  std::vector<Subtree> pending{Subtree{}};
  std::uint64_t found = 0;   ///< With costs: the solutions seen at `best`.
  std::optional<Cost> best;  ///< With costs: the least seen.
};

struct Progress {
  double share = 0;  ///< A guess, from 0 to 1.
  std::uint64_t found = 0;
};

struct Request {
  std::vector<Decision> assumptions;
  Budget budget;         ///< Steps are summed over all threads.
  unsigned threads = 1;  ///< At most; more than the caller's start only once the search proves long.
  std::optional<std::uint64_t> seed;
  Filter filter;
  bool resumable = false;  ///< Fill in Result::pending, whose size is the square of the search's depth.
  std::function<void(const Progress&)> on_progress;  ///< Called now and then, by one thread at a time.
};

struct Result {
  Outcome outcome = Outcome::undecided;
  /// Exact only if `finished`. With costs and `undecided`, it counts those at `best`, which is not proven.
  std::uint64_t found = 0;
  std::optional<Cost> best;  ///< With costs, if a solution was seen.
  bool best_proven = false;
  std::vector<Subtree> pending;  ///< What a resumable `count` or `visit_all` left undecided.
  std::uint64_t nodes = 0;
  std::uint64_t steps = 0;
};

/// Visits up to `limit` solutions; with costs, least ones only. Unless `limit` is UINT64_MAX, they and
/// their order are the same at any thread count. With costs, a search that is cut short before the proof
/// visits the best solution seen and is undecided.
Result solve(const Solver& solver, const Visitor& visit, std::uint64_t limit = 1,
             const Request& request = {});

/// Counts the solutions in `work`, on top of those it has found; with costs, the least ones.
[[nodiscard]] Result count(const Solver& solver, const Request& request = {}, Work work = {});

/// Visits the solutions in `work` that cost at most `work.best`, or all of them if that is not set.
Result visit_all(const Solver& solver, const Visitor& visit, const Request& request = {}, Work work = {});

enum class Verdict : std::uint8_t { none, unique, several, undecided };

struct Uniqueness {
  Verdict verdict = Verdict::undecided;        ///< `none` and `unique` come from a finished search only.
  std::vector<std::vector<Option>> solutions;  ///< Up to two.
  Result result;
};
[[nodiscard]] Uniqueness check(const Solver& solver, const Request& request = {});

/// Part `index` (from 0) of `parts` disjoint ones of about equal size, the same on every machine.
[[nodiscard]] Work part(const Solver& solver, std::uint32_t index, std::uint32_t parts);

/// A guess at an exhaustive search, from random probes. Costs are not taken into account.
struct Estimate {
  double solutions = 0;
  double nodes = 0;
  double steps = 0;
  std::uint64_t probes = 0;
  std::uint64_t steps_spent = 0;
  bool exact = false;  ///< The search was small enough to finish.
};
/// Probes until the request's budget, which must be finite or cancellable, is spent.
[[nodiscard]] Estimate estimate(const Solver& solver, const Request& request);

/// A permutation of the options that maps solutions to solutions.
using Symmetry = std::function<Option(Option)>;
/// Keeps the least solution of each class. `group` lists every symmetry but, if you like, the identity.
[[nodiscard]] Filter least_of_each_class(std::vector<Symmetry> group);

struct TraceStep {
  enum class Kind : std::uint8_t {
    choose,    ///< The search picks `item`, which has `branches` options or colours left.
    decide,    ///< It makes `decision`; the depth of the next steps is one more.
    force,     ///< `decision` follows, as `item` has no other way.
    fail,      ///< A dead end; at `item`, if one is to blame.
    solution,  ///< The options taken are a solution.
  };
  Kind kind = Kind::choose;
  std::uint32_t depth = 0;
  std::optional<Item> item;
  std::uint64_t branches = 0;
  Decision decision;
};
/// Walks the whole tree with the domain kernel, costs aside, and reports each step with the state after it.
Result trace(const Solver& solver, const std::function<void(const TraceStep&, const State&)>& observe,
             std::uint64_t node_limit, Budget budget = {});

}  // namespace wordcover::cover
