// Cuts a board into connected patches, for the pieces of a jigsaw and for cages.
#pragma once

#include <string>
#include <vector>

#include "generate/layout.hpp"

namespace wordcover::generate {

using Patch = std::vector<Cell>;

class Cutter {
 public:
  explicit Cutter(const Board& board);

  /// Patches of `usual` cells where there is room. A scrap joins its smallest neighbour.
  [[nodiscard]] std::vector<Patch> cut_up(int usual, Random& random) const;
  [[nodiscard]] int cell_count() const { return static_cast<int>(cells_.size()); }

 private:
  Patch cells_;
  Plane<Patch> neighbours_;
};

/// The alphabet from `a`, which is 'a' or 'A', and then two letters.
[[nodiscard]] std::string patch_name(std::size_t index, char a);

}  // namespace wordcover::generate
