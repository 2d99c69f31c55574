// A spec as it is read. What depends on the language or the grid waits here, as either may come last.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wordcover/spec.hpp"

namespace wordcover::syntax {

struct Token {
  std::string_view text;
  Position position;
  std::size_t choice = 0;  ///< For a keyword, its place in its table.
};

/// The tokens of a `{ }` block, row by row; no row is empty. A run of letters is one token.
struct Drawing {
  std::vector<std::vector<Token>> rows;
  Position position;
};

struct DraftCover {
  std::optional<Range> everywhere;
  Drawing drawing;
  std::optional<bool> by_pieces;
  Position position;
};

/// Text whose every letter counts by itself, or else the letters of one tile.
struct DraftLetters {
  std::string text;
  Position position;
  bool one_tile = false;
  std::uint32_t value = 1;
  std::uint32_t count = 1;
};

struct DraftContains {
  std::vector<DraftLetters> entries;
  Position position;
  std::optional<std::size_t> rule;  ///< Among Spec::contains_in, if it goes on with `in`.
};

struct CellTerm {
  enum class Kind : std::uint8_t { corners, line, region };
  Kind kind;
  Token token;
};

/// A list of cells and the place in the spec where it belongs, or else a drawing of regions.
struct DraftCells {
  std::function<std::vector<Cell>&(Spec&)> place;
  Position position;
  std::vector<CellTerm> terms;
  Drawing regions;
};

struct Draft {
  Spec spec;
  bool states_version_2 = false;
  std::vector<Token> added_letters;
  std::optional<Drawing> grid;
  std::optional<Drawing> bars;
  std::vector<Drawing> shapes;  ///< One for each piece.
  std::vector<DraftCover> covers;
  std::vector<DraftLetters> tiles;
  std::vector<DraftContains> contains;
  std::vector<DraftCells> cell_lists;       ///< In the order written, since a region is named before its use.
  std::vector<std::size_t> all_directions;  ///< The rules that say `lines all`.
};

/// These throw Error for a number past the limit, and for a range that runs backwards.
[[nodiscard]] std::uint32_t number_of(const Token& token);
[[nodiscard]] Range range_of(const Token& token);

/// Reads what waited, and returns the whole spec. Throws Error.
[[nodiscard]] Spec finish(Draft draft);

}  // namespace wordcover::syntax
