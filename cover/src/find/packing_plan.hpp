// A matrix that asks for some goals to be packed together, as the ejection search reads it.
#pragma once

#include <optional>
#include <vector>

#include "find/lists.hpp"
#include "wordcover/matrix.hpp"

namespace wordcover::cover {

/// A *goal* is an item with a lower bound, such as a word or a piece. In a packing each option meets one,
/// so options only ever stand in each other's way. Goals whose options are joined by a *link*, a secondary
/// item that no others name, form a *chain*: the steps of a path. Most chains are one goal long.
struct PackingPlan {
  /// Nothing unless the matrix is a packing, small enough to list, whose chains can roam. Where all options
  /// of a goal name the same items, as in a slot, propagation does better than ejection.
  [[nodiscard]] static std::optional<PackingPlan> of(const Matrix& matrix);

  [[nodiscard]] bool has_links() const { return chains.total() > chains.size(); }

  const Matrix& matrix;
  Lists<Option> options;  ///< By item; only goals have any.
  Lists<Item> chains;
  std::vector<Item> link_after;    ///< By goal: its link to the next of its chain, or kNone.
  std::uint32_t most_entries = 0;  ///< Of one option.
};

/// Reads options without copying the plain ones.
class OptionReader {
 public:
  explicit OptionReader(const Matrix& matrix) : matrix_(matrix) {}

  /// Valid until the next call. Empty for a row that no solution can take.
  [[nodiscard]] std::span<const Entry> operator()(Option option) {
    if (option.is_plain()) return matrix_.plain_entries(option.index);
    if (!matrix_.expand(option, entries_)) entries_.clear();
    return entries_;
  }

 private:
  const Matrix& matrix_;
  std::vector<Entry> entries_;
};

}  // namespace wordcover::cover
