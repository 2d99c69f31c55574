#include "wordcover/internal/first_release.hpp"

namespace wordcover {

std::optional<Puzzle> in_first_release(const Puzzle& puzzle) {
  if (puzzle.is_matrix() || puzzle.spec().version == 1) return std::nullopt;
  Spec spec = puzzle.spec();
  spec.version = 1;
  LoadOptions options = puzzle.load_options();
  options.warn = {};
  try {
    Puzzle former(std::move(spec), options);
    if (former.fingerprint() != puzzle.fingerprint()) return former;
  } catch (const Error&) {  // Then that release stored nothing for it.
  }
  return std::nullopt;
}

}  // namespace wordcover
