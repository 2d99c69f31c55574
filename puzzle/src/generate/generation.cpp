#include "wordcover/generation.hpp"

#include <optional>
#include <utility>

#include "generate/making.hpp"

namespace wordcover {

struct Generation::Impl {
  std::shared_ptr<const generate::Maker> maker;
  std::uint64_t seed = 0;
  std::optional<generate::Making> making;  ///< None once it is over.
  std::optional<Generated> puzzle;
};

Generation::Generation(const Generator& generator, std::uint64_t seed) : impl_(std::make_unique<Impl>()) {
  impl_->maker = generator.impl_;
  impl_->seed = seed;
  const generate::Meter meter({generate::kUsualSteps});
  impl_->making.emplace(*impl_->maker, generate::Attempt(seed, 0, impl_->maker->first_history(), meter));
}

Generation::Generation(Generation&&) noexcept = default;
Generation& Generation::operator=(Generation&&) noexcept = default;
Generation::~Generation() = default;

Event Generation::step(Budget budget) {
  if (!impl_->making) return impl_->puzzle ? Event::solution : Event::finished;
  if (budget.cancel && *budget.cancel) return Event::paused;
  std::optional<generate::Made> made;
  try {
    made = impl_->making->advance(budget);
  } catch (...) {
    impl_->making.reset();  // A stage that has thrown cannot be run again.
    throw;
  }
  if (!made) return Event::paused;
  impl_->making.reset();
  if (!made->puzzle) {
    if (!made->failure.empty()) impl_->maker->warn(made->failure);
    return Event::finished;
  }
  impl_->puzzle = std::move(made->puzzle);
  impl_->puzzle->seed = impl_->seed;
  return Event::solution;
}

const Generated* Generation::puzzle() const { return impl_->puzzle ? &*impl_->puzzle : nullptr; }

}  // namespace wordcover
