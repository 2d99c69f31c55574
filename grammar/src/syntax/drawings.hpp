// The `{ }` blocks that are drawn row by row.
#pragma once

#include "syntax/checker.hpp"
#include "syntax/printer.hpp"
#include "syntax/reader.hpp"

namespace wordcover::syntax {

/// The tokens of a block, row by row; no row is empty. A run of letters is one token.
struct Drawing {
  Position position;
  std::vector<std::vector<Token>> rows;
  bool row_is_open = false;

  void add(const Token& entry);
};

[[nodiscard]] inline auto drawing_of(const Terminal& entry, Drawing& drawing) {
  const auto add = [&drawing](const Token& found) { drawing.add(found); };
  const auto end_row = [&drawing](const Token&) { drawing.row_is_open = false; };
  return token::open_brace > *(token::row_break(end_row) | entry(add)) > token::close_brace;
}

/// One token for each square of the grid. Throws Error if the sizes differ.
[[nodiscard]] std::vector<Token> laid_over(const std::optional<Grid>& grid, const Drawing& drawing);

/// The squares of the board or of a piece: read, checked and printed.
[[nodiscard]] Grid grid_of(const Language& language, const Drawing& drawing);
void check_squares(Checker& checker, const Grid& grid);
[[nodiscard]] Parts drawn_rows(const Grid& grid, const Language& language);

}  // namespace wordcover::syntax
