// Incomplete searches. Depth-first search never revisits an early mistake, so it packs badly; these do.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "wordcover/search.hpp"

namespace wordcover::cover {

/// One try, which ends by itself. What it proposes is unchecked: only a walker can call it a solution.
/// Where `run` is paused never changes what it does next.
class Attempt {
 public:
  virtual ~Attempt() = default;
  /// Goes on until `steps` reaches `until`. True once the attempt is over.
  [[nodiscard]] virtual bool run(std::uint64_t until) = 0;
  /// The options that fitted together and left least out, so far.
  [[nodiscard]] virtual std::vector<Option> closest() = 0;

  std::vector<Option> proposal;  ///< Once it is over; empty if it found nothing.
  std::uint64_t steps = 0;
};

/// A technique, made ready for one matrix. Immutable, so that threads can share it.
class Finder {
 public:
  virtual ~Finder() = default;
  /// Attempts depend on nothing but their arguments, and those with higher numbers try harder.
  /// They heed the assumptions that take an option, and may overlook the others.
  [[nodiscard]] virtual std::unique_ptr<Attempt> attempt(std::uint32_t number, std::uint64_t seed,
                                                         std::span<const Decision> assumptions) const = 0;
  /// If not, a later proposal is no cheaper than the first but by chance.
  [[nodiscard]] virtual bool heeds_costs() const = 0;
};

/// The technique that suits the matrix, which must outlive it; or null.
[[nodiscard]] std::unique_ptr<const Finder> finder_for(const Matrix& matrix);

// Each is null unless the matrix has the shape that the technique needs.

/// For pieces that grow from each other on a background: see roles.hpp.
[[nodiscard]] std::unique_ptr<const Finder> beam_finder(const Matrix& matrix);
/// For goals that only stand in each other's way: see packing_plan.hpp.
[[nodiscard]] std::unique_ptr<const Finder> ejection_finder(const Matrix& matrix);

}  // namespace wordcover::cover
