// Lists of decisions, apart from any kernel.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "wordcover/search.hpp"

namespace wordcover::cover {

/// Throws std::invalid_argument for a decision on an option, item or colour that does not exist.
void check_decisions(const Matrix& matrix, std::span<const Decision> decisions);

/// Names the solutions that obey both lists; nothing if the lists contradict each other outright.
[[nodiscard]] std::optional<std::vector<Decision>> both(std::span<const Decision> a,
                                                        std::span<const Decision> b);

/// Whether the solution, which is sorted, lies in the subtree that the decisions name.
[[nodiscard]] bool obeys(const Matrix& matrix, const std::vector<Option>& solution,
                         std::span<const Decision> decisions);

/// The options' entries on secondary items, ascending by item.
[[nodiscard]] std::vector<Entry> colours_given(const Matrix& matrix, std::span<const Option> options);

}  // namespace wordcover::cover
