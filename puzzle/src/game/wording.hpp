// The sentences of a hint.
#pragma once

#include "game/decoys.hpp"
#include "game/teacher.hpp"

namespace wordcover::play {

/// `lettering` is from before the hint's move. Only `opening` and `answer` give the move away.
[[nodiscard]] Hint put_into_words(const Lesson& lesson, const Terms& terms, const Lettering& lettering,
                                  const Decoys& decoys);

}  // namespace wordcover::play
