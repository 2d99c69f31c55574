#include "domain/factor.hpp"

#include <algorithm>

#include "wordcover/internal/random.hpp"

namespace wordcover::cover {
namespace {

// Smaller groups gain nothing from a table.
constexpr std::size_t kFewestFactoredRows = 32;

bool is_coloured(const Matrix& matrix, const Entry& entry) {
  return !matrix.is_primary(entry.item) && entry.value != Entry::kAlone;
}

// The entry with its colour, if it has one, left out.
Entry shape_of(const Matrix& matrix, const Entry& entry) {
  return {entry.item, is_coloured(matrix, entry) ? 0 : entry.value};
}

Factored factor(const Matrix& matrix, std::span<const std::pair<std::uint64_t, std::uint32_t>> alike) {
  Factored group;
  const auto model = matrix.plain_entries(alike.front().second);
  for (const Entry& entry : model) {
    if (is_coloured(matrix, entry))
      group.columns.push_back(entry.item);
    else
      group.shared.push_back(entry);
  }
  group.rows.width = static_cast<std::uint32_t>(group.columns.size());
  const auto same_shape = [&](const Entry& a, const Entry& b) {
    return shape_of(matrix, a) == shape_of(matrix, b);
  };
  for (const auto& [hash, option] : alike) {
    const auto entries = matrix.plain_entries(option);
    if (!std::equal(entries.begin(), entries.end(), model.begin(), model.end(), same_shape)) continue;
    group.options.push_back(option);
    for (const Entry& entry : entries)
      if (is_coloured(matrix, entry)) group.rows.colours.push_back(static_cast<Colour>(entry.value));
    group.rows.priorities.push_back(matrix.plain_traits(option).priority);
    if (matrix.has_costs()) group.rows.costs.push_back(matrix.cost({option}));
  }
  return group;
}

}  // namespace

std::vector<Factored> factor_plain_options(const Matrix& matrix) {
  std::vector<std::pair<std::uint64_t, std::uint32_t>> by_shape;
  for (std::uint32_t option = 0; option < matrix.plain_count(); ++option) {
    const auto entries = matrix.plain_entries(option);
    const auto coloured = [&](const Entry& entry) { return is_coloured(matrix, entry); };
    if (matrix.plain_traits(option).times != 1 || std::count_if(entries.begin(), entries.end(), coloured) < 2)
      continue;
    if (const Cost cost = matrix.cost({option}); cost > kMaxCost || cost < -kMaxCost) continue;
    std::uint64_t hash = 0;
    for (const Entry& entry : entries)
      hash = mix(hash + (std::uint64_t{entry.item} << 32 | shape_of(matrix, entry).value) + kGoldenGamma);
    by_shape.emplace_back(hash, option);
  }
  std::sort(by_shape.begin(), by_shape.end());
  std::vector<Factored> groups;
  for (std::size_t first = 0, last = 0; first < by_shape.size(); first = last) {
    while (last < by_shape.size() && by_shape[last].first == by_shape[first].first) ++last;
    if (last - first >= kFewestFactoredRows)
      groups.push_back(factor(matrix, {&by_shape[first], last - first}));
  }
  std::sort(groups.begin(), groups.end(),
            [](const Factored& a, const Factored& b) { return a.options[0] < b.options[0]; });
  return groups;
}

}  // namespace wordcover::cover
