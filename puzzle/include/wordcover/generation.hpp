// Makes a puzzle a little each frame.
#pragma once

#include <cstdint>
#include <memory>

#include "wordcover/generate.hpp"
#include "wordcover/solutions.hpp"

namespace wordcover {

/// The puzzle that `generator.generate(seed)` gives, however the budgets are cut. Use it from one thread at a
/// time; it starts none.
class Generation {
 public:
  /// Does none of the work yet.
  Generation(const Generator& generator, std::uint64_t seed);
  Generation(Generation&&) noexcept;
  Generation& operator=(Generation&&) noexcept;
  ~Generation();

  /// Event::paused if the budget ran out or its flag is raised: the next call goes on. Then Event::solution,
  /// or Event::finished where `generate` gives none, and the same from then on. Throws as `generate` does.
  [[nodiscard]] Event step(Budget budget = {kFrameSteps});
  /// Null until it is made.
  [[nodiscard]] const Generated* puzzle() const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace wordcover
