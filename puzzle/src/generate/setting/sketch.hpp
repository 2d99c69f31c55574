// A grid with its theme entries, before the other blocks are chosen.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "generate/layout.hpp"

namespace wordcover::generate {

inline constexpr int kShortestEntry = 3;

/// Two entries of one length that a half turn takes onto each other, or one that lies across the centre.
struct ThemePair {
  Word first;
  std::optional<Word> second;
};

/// In the order of their first entries. Throws Error, naming the entries, if they cannot lie symmetrically.
[[nodiscard]] std::vector<ThemePair> pair_up(const std::vector<Word>& entries, Size size);

enum class Fate : std::uint8_t { undecided, open, block };

/// Its fates look the same upside down.
struct Sketch {
  Plane<Fate> fates;
  LetterPlane letters;
  int awkwardness = 0;                  ///< How far the entries are from where a setter would put them.
  const ThemePair* left_out = nullptr;  ///< If set, the sketch is unfinished.
};

/// A random one of the better ways to place the entries. A British grid gets the holes of its lattice too.
[[nodiscard]] Sketch sketch_theme(const std::vector<ThemePair>& pairs, Size size, CrosswordStyle style,
                                  Random& random);

[[nodiscard]] inline Cell upside_down(Cell cell, Size size) {
  return {size.rows - 1 - cell.row, size.columns - 1 - cell.column};
}

}  // namespace wordcover::generate
