// The sentences of a hint.
#pragma once

#include "game/sheet.hpp"
#include "game/terms.hpp"

namespace wordcover::play {

/// What the sentences need beyond the hint's own data.
struct Occasion {
  const Terms& terms;
  const Sheet& sheet;  ///< Before the hint's move.
  Origin::Kind source = Origin::Kind::other;
  std::uint32_t need = 1;
};

/// Only `opening` and `answer` give the move away.
void put_into_words(Hint& hint, const Occasion& occasion);

}  // namespace wordcover::play
