#include "decisions.hpp"

#include <algorithm>
#include <iterator>
#include <stdexcept>

namespace wordcover::cover {
namespace {

std::vector<Option> sorted_takes(std::span<const Decision> decisions) {
  std::vector<Option> takes;
  for (const Decision& decision : decisions)
    if (decision.kind == Decision::Kind::take) takes.push_back(decision.option);
  std::sort(takes.begin(), takes.end());
  return takes;
}

std::ptrdiff_t copies_of(Option option, const std::vector<Option>& sorted) {
  const auto [first, last] = std::equal_range(sorted.begin(), sorted.end(), option);
  return last - first;
}

bool exists(const Matrix& matrix, Option option) {
  if (option.is_plain()) return option.index < matrix.plain_count();
  return option.family < matrix.families().size() &&
         option.index < matrix.families()[option.family].table->size();
}

}  // namespace

void check_decisions(const Matrix& matrix, std::span<const Decision> decisions) {
  for (const Decision& decision : decisions) {
    if (decision.kind == Decision::Kind::take || decision.kind == Decision::Kind::forbid) {
      if (!exists(matrix, decision.option))
        throw std::invalid_argument("a decision names an option that does not exist");
    } else if (decision.item >= matrix.item_count() || matrix.is_primary(decision.item) ||
               decision.colour >= matrix.colour_count(decision.item)) {
      throw std::invalid_argument("a decision names a colour that does not exist");
    }
  }
}

std::optional<std::vector<Decision>> both(std::span<const Decision> a, std::span<const Decision> b) {
  const std::vector<Option> a_takes = sorted_takes(a);
  const std::vector<Option> b_takes = sorted_takes(b);
  std::vector<Option> takes;
  std::set_union(a_takes.begin(), a_takes.end(), b_takes.begin(), b_takes.end(), std::back_inserter(takes));
  std::vector<Decision> joined;
  std::transform(takes.begin(), takes.end(), std::back_inserter(joined), Decision::take);
  const auto add_rest = [&](std::span<const Decision> list, const std::vector<Option>& own_takes) {
    for (const Decision& decision : list) {
      if (decision.kind == Decision::Kind::forbid &&
          copies_of(decision.option, takes) > copies_of(decision.option, own_takes))
        return false;
      if (decision.kind != Decision::Kind::take &&
          (list.data() == a.data() || std::find(a.begin(), a.end(), decision) == a.end()))
        joined.push_back(decision);
    }
    return true;
  };
  if (!add_rest(a, a_takes) || !add_rest(b, b_takes)) return std::nullopt;
  return joined;
}

bool obeys(const Matrix& matrix, const std::vector<Option>& solution, std::span<const Decision> decisions) {
  const std::vector<Option> takes = sorted_takes(decisions);
  if (!std::includes(solution.begin(), solution.end(), takes.begin(), takes.end())) return false;
  const std::vector<Entry> given = colours_given(matrix, solution);
  return std::all_of(decisions.begin(), decisions.end(), [&](const Decision& decision) {
    if (decision.kind == Decision::Kind::take) return true;
    if (decision.kind == Decision::Kind::forbid)
      return copies_of(decision.option, solution) == copies_of(decision.option, takes);
    const auto entry = std::partition_point(given.begin(), given.end(),
                                            [&](const Entry& other) { return other.item < decision.item; });
    if (entry == given.end() || entry->item != decision.item) return true;
    return (entry->value == decision.colour) == (decision.kind == Decision::Kind::keep_colour);
  });
}

std::vector<Entry> colours_given(const Matrix& matrix, std::span<const Option> options) {
  std::vector<Entry> given;
  std::vector<Entry> entries;
  for (const Option option : options) {
    matrix.expand(option, entries);
    std::copy_if(entries.begin(), entries.end(), std::back_inserter(given),
                 [&](const Entry& entry) { return !matrix.is_primary(entry.item); });
  }
  std::sort(given.begin(), given.end(), [](const Entry& a, const Entry& b) { return a.item < b.item; });
  return given;
}

}  // namespace wordcover::cover
