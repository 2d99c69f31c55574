// A board's cages, regions, tracks and links, sorted by the way in which each is best shown.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "wordcover/internal/board.hpp"
#include "wordcover/puzzle.hpp"

namespace wordcover::draw {

/// Cells to outline.
struct Zone {
  enum class Kind : std::uint8_t {
    cage,    ///< Dashed, with its letters.
    box,     ///< Solid: one of many that all hold the same letters.
    region,  ///< Coloured, with its name.
    group    ///< Cells that are linked to all others but not to each other.
  };
  Kind kind = Kind::cage;
  std::vector<Cell> cells;  ///< Ascending.
  std::string label;
  int depth = 0;  ///< Zones that overlap differ in it, and nest.
};

/// The letters of a whole row or column, which go in the margin.
struct LineLetters {
  bool is_column = false;
  int index = 0;
  Letters letters;
};

struct Track {
  enum class Kind : std::uint8_t {
    prose,     ///< One word from block to block, which may run on into the next row.
    straight,  ///< A whole row or column, with an arrow in the margin.
    winding    ///< A ribbon.
  };
  Kind kind = Kind::winding;
  std::vector<Cell> cells;
  bool round = false;
  bool reversible = false;
  std::string name;
  int depth = 0;          ///< Ribbons that overlap differ in it.
  bool retraces = false;  ///< An earlier track has the same ribbon, the other way.
};

struct Features {
  std::vector<Zone> zones;
  std::vector<LineLetters> lines;
  std::vector<Track> tracks;
  std::vector<std::pair<Cell, Cell>> links;  ///< Each once.
  std::vector<std::string> legend;           ///< Sentences for what the board has no room for.
};

[[nodiscard]] Letters alphabetical(Letters letters, const Language& language);

[[nodiscard]] Features features_of(const Puzzle& puzzle, const Board& board);

}  // namespace wordcover::draw
