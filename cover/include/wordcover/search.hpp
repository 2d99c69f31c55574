// One search that can be paused, resumed and divided.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "wordcover/matrix.hpp"
#include "wordcover/state.hpp"

namespace wordcover::cover {

/// One assumption, or one step on the way to a subtree. The order within a list does not matter.
struct Decision {
  enum class Kind : std::uint8_t {
    take,         ///< The option is used; listed k times, it is used at least k times.
    forbid,       ///< The option is used no more often than the list takes it.
    keep_colour,  ///< No option gives the item another colour, or uses it alone.
    drop_colour,  ///< No option gives the item this colour.
  };
  Kind kind = Kind::take;
  Option option;
  Item item = 0;
  Colour colour = 0;

  static Decision take(Option option) { return {Kind::take, option}; }
  static Decision forbid(Option option) { return {Kind::forbid, option}; }
  static Decision keep_colour(Item item, Colour colour) { return {Kind::keep_colour, {}, item, colour}; }
  static Decision drop_colour(Item item, Colour colour) { return {Kind::drop_colour, {}, item, colour}; }
  friend bool operator==(const Decision&, const Decision&) = default;
};

/// The solutions that obey some decisions. It names them by the matrix's own numbers, so it means the same
/// to every kernel, machine and release.
struct Subtree {
  std::vector<Decision> decisions;
  double share = 1;  ///< A guess at its part of the whole search; only progress reports use it.
};

/// A step is a unit of work of very roughly 10 ns, counted alike on every machine and instruction set.
/// A search stops at the first node after its budget is spent.
struct Budget {
  std::uint64_t steps = UINT64_MAX;
  const std::atomic<bool>* cancel = nullptr;  ///< Set it from any thread, or from a signal handler.
};

enum class Kernel : std::uint8_t { automatic, dense, bag, domain };
enum class InstructionSet : std::uint8_t { automatic, avx512, avx2, portable };

[[nodiscard]] std::string_view name(Kernel kernel);
[[nodiscard]] std::string_view name(InstructionSet set);
/// What this machine can run, fastest first. The choice never changes an answer or its order.
[[nodiscard]] std::vector<InstructionSet> instruction_sets();

struct Tuning {
  Kernel kernel = Kernel::automatic;  ///< A kernel that cannot hold the matrix gives way to `domain`.
  InstructionSet instruction_set = InstructionSet::automatic;  ///< One that the machine lacks throws.
};

/// A matrix made ready for searching. Immutable and cheap to copy: prepare once, ask many questions.
class Solver {
 public:
  explicit Solver(std::shared_ptr<const Matrix> matrix, Tuning tuning = {});
  Solver(Matrix matrix, Tuning tuning = {});

  [[nodiscard]] const Matrix& matrix() const;
  [[nodiscard]] Kernel kernel() const;
  [[nodiscard]] InstructionSet instruction_set() const;

  struct Plans;  ///< Private to the search.
  [[nodiscard]] const Plans& plans() const { return *plans_; }

 private:
  std::shared_ptr<const Plans> plans_;
};

enum class Goal : std::uint8_t {
  first,  ///< Reach a first solution soon, with restarts. Going on from it still finds all the others.
  all,    ///< Walk the whole tree soon.
};

struct Strategy {
  Goal goal = Goal::first;
  std::optional<std::uint64_t> seed;  ///< Shuffles options of equal priority.
};

enum class Event : std::uint8_t { solution, finished, paused };

/// Yields each solution exactly once, whatever its cost. The same calls give the same answers on every
/// machine, however the budgets are cut. Use it from one thread at a time; it starts none.
class Search {
 public:
  explicit Search(const Solver& solver, Strategy strategy = {}, std::span<const Decision> assumptions = {});
  Search(Search&&) noexcept;
  Search& operator=(Search&&) noexcept;
  ~Search();

  /// Starts again under other assumptions: far cheaper than a new Search.
  void reset(std::span<const Decision> assumptions);
  /// Skips the solutions that cost more, from now on.
  void limit_cost(Cost most);

  /// Goes on to the next solution, or to the end of the tree or of the budget.
  [[nodiscard]] Event next(Budget budget = {});
  /// Like `next`, but adds solutions to `found` instead of stopping at them.
  [[nodiscard]] Event count(std::uint64_t& found, Budget budget = {});

  /// After Event::solution: its options in no particular order, one taken k times listed k times.
  [[nodiscard]] std::span<const Option> solution() const;
  [[nodiscard]] Cost cost() const;

  /// Disjoint subtrees that hold exactly the solutions not yet yielded.
  [[nodiscard]] std::vector<Subtree> remaining() const;
  /// Gives away the untried branches nearest the root, if there are any. Needs Goal::all.
  [[nodiscard]] std::optional<Subtree> split();

  /// Since construction.
  [[nodiscard]] std::uint64_t nodes() const;
  [[nodiscard]] std::uint64_t steps() const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

/// Works out what follows from assumptions without branching.
class Probe {
 public:
  explicit Probe(const Solver& solver);
  Probe(Probe&&) noexcept;
  Probe& operator=(Probe&&) noexcept;
  ~Probe();

  /// Replaces the assumptions. False if propagation refutes them; `state` then means nothing.
  [[nodiscard]] bool assume(std::span<const Decision> assumptions);
  [[nodiscard]] const State& state() const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace wordcover::cover
