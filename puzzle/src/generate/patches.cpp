#include "generate/patches.hpp"

#include <algorithm>
#include <utility>

namespace wordcover::generate {

Cutter::Cutter(const Board& board) : cells_(board.cells()), neighbours_({board.rows(), board.columns()}, {}) {
  for (const Cell cell : cells_) neighbours_[cell] = board.neighbours(cell);
}

std::vector<Patch> Cutter::cut_up(int usual, Random& random) const {
  Plane<int> owner(neighbours_.size(), -1);
  std::vector<Patch> patches;
  for (const Cell start : cells_) {
    if (owner[start] >= 0) continue;
    Patch patch, edge{start};
    while (std::ssize(patch) < usual && !edge.empty()) {
      const Cell cell = random.pick(edge);
      std::erase(edge, cell);
      owner[cell] = static_cast<int>(patches.size());
      patch.push_back(cell);
      for (const Cell next : neighbours_[cell])
        if (owner[next] < 0) edge.push_back(next);
    }
    int smallest = -1;
    for (const Cell cell : patch)
      for (const Cell next : neighbours_[cell]) {
        const int other = owner[next];
        if (other != owner[cell] && other >= 0 &&
            (smallest < 0 || patches[other].size() < patches[smallest].size()))
          smallest = other;
      }
    if (std::ssize(patch) >= std::max(2, usual - 1) || smallest < 0) {
      patches.push_back(std::move(patch));
      continue;
    }
    for (const Cell cell : patch) owner[cell] = smallest;
    patches[smallest].insert(patches[smallest].end(), patch.begin(), patch.end());
  }
  return patches;
}

std::string patch_name(std::size_t index, char a) {
  return (index < 26 ? "" : patch_name(index / 26 - 1, a)) + static_cast<char>(a + index % 26);
}

}  // namespace wordcover::generate
