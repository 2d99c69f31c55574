// The search, step by step, in the puzzle's own names.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "wordcover/puzzle.hpp"

namespace wordcover {

enum class TraceFormat : std::uint8_t { text, dot };

/// Walks the search tree, whatever the objective, and passes it to `write` a line at a time. The result is
/// finished unless the node limit or the budget ended the walk.
cover::Result write_trace(const Puzzle& puzzle, TraceFormat format, std::uint64_t node_limit, Budget budget,
                          const std::function<void(std::string_view)>& write);

/// The option's entries as a .dlx file writes them: "A 2|B X:red".
[[nodiscard]] std::string entries_text(const Puzzle& puzzle, cover::Option option);

}  // namespace wordcover
