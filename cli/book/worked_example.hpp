// The small puzzles that a book's instructions solve.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "wordcover/catalogue.hpp"
#include "wordcover/generate.hpp"

namespace wordcover::cli {

/// A small and easy puzzle with the kind, the language and the board of `model`. It has none of the answers
/// that the book has `used`, if it can do without. None if the language lacks the words. Throws Cancelled.
[[nodiscard]] std::optional<Generated> worked_example(const GenerateOptions& model,
                                                      const Catalogue& catalogue,
                                                      const std::vector<std::string>& used, Budget budget);

}  // namespace wordcover::cli
