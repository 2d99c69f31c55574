// The generalised Algorithm X on one page, as the oracle for every kernel.
#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "wordcover/matrix.hpp"

namespace reference {

using namespace wordcover::cover;
using Solution = std::vector<Option>;

class AlgorithmX {
 public:
  explicit AlgorithmX(const Matrix& matrix) : matrix_(matrix) {
    for (std::uint32_t index = 0; index < matrix.plain_count(); ++index)
      add({index}, matrix.plain_traits(index).times);
    for (std::uint32_t family = 0; family < matrix.families().size(); ++family)
      for (std::uint32_t row = 0; row < matrix.families()[family].table->size(); ++row) add({row, family}, 1);
  }

  /// Every solution whatever its cost, each sorted, in sorted order. False if there are over `most` nodes.
  bool solve(std::vector<Solution>& solutions, std::size_t most) {
    std::vector<const Row*> live;
    for (const Row& row : rows_) live.push_back(&row);
    nodes_left_ = most;
    search(live, std::vector<std::uint64_t>(matrix_.item_count()), {}, solutions);
    std::sort(solutions.begin(), solutions.end());
    return nodes_left_ > 0;
  }

 private:
  struct Row {
    Option name;
    std::uint32_t times;
    std::vector<Entry> entries;
  };

  void add(Option name, std::uint32_t times) {
    Row row{name, times};
    if (matrix_.expand(name, row.entries)) rows_.push_back(row);
  }

  // A primary item's state is its weight so far; a secondary one's is 0, or 1 + the value it was given.
  bool fits(const Row& row, const std::vector<std::uint64_t>& state) const {
    return std::all_of(row.entries.begin(), row.entries.end(), [&](const Entry& entry) {
      if (matrix_.is_primary(entry.item))
        return state[entry.item] + entry.value <= matrix_.bounds(entry.item).hi;
      return state[entry.item] == 0 ||
             (entry.value != Entry::kAlone && state[entry.item] == entry.value + 1ULL);
    });
  }

  void search(std::vector<const Row*> live, const std::vector<std::uint64_t>& state, Solution taken,
              std::vector<Solution>& solutions) {
    if (nodes_left_ == 0 || --nodes_left_ == 0) return;
    std::erase_if(live, [&](const Row* row) {
      return !fits(*row, state) || std::count(taken.begin(), taken.end(), row->name) >= row->times;
    });
    auto chosen = live.begin();
    for (Item item = 0; item < matrix_.item_count(); ++item) {
      if (!matrix_.is_primary(item) || state[item] >= matrix_.bounds(item).lo) continue;
      chosen = std::find_if(live.begin(), live.end(), [&](const Row* row) {
        return std::any_of(row->entries.begin(), row->entries.end(),
                           [&](const Entry& entry) { return entry.item == item; });
      });
      if (chosen == live.end()) return;
    }
    if (live.empty()) {
      std::sort(taken.begin(), taken.end());
      return solutions.push_back(taken);
    }
    std::vector<std::uint64_t> next = state;
    for (const Entry& entry : (*chosen)->entries)
      next[entry.item] = matrix_.is_primary(entry.item) ? next[entry.item] + entry.value : entry.value + 1ULL;
    taken.push_back((*chosen)->name);
    search(live, next, taken, solutions);
    taken.pop_back();
    live.erase(chosen);
    search(live, state, taken, solutions);
  }

  const Matrix& matrix_;
  std::vector<Row> rows_;
  std::size_t nodes_left_ = 0;
};

}  // namespace reference
