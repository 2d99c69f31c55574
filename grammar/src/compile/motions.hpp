// The motions of the board that keep a spec's statements.
#pragma once

#include "compile/spots.hpp"

namespace wordcover::compiler {

struct SpecMotion {
  Cells cells;                       ///< By cell, where it goes; kNoCell for a block.
  std::vector<std::uint32_t> rules;  ///< By rule, the one that it becomes. Only sharing rules change places.
};

[[nodiscard]] Cells moved(std::span<const CellId> cells, const SpecMotion& motion);

/// Those that keep every statement that names cells. Whether words and pieces can follow is not looked at.
[[nodiscard]] std::vector<SpecMotion> motions_keeping(const Spec& spec, const Board& board);

}  // namespace wordcover::compiler
