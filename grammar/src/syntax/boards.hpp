// What the statements about the board allow together.
#pragma once

#include "wordcover/internal/board.hpp"

namespace wordcover::syntax {

/// The board of a spec whose grid is sound. Throws Error for `hex`, `wrap`, `link`, a region or `symmetric`
/// where it has no meaning.
[[nodiscard]] Board checked_board(const Spec& spec);

}  // namespace wordcover::syntax
