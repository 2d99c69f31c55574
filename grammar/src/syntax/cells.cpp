#include "syntax/cells.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "wordcover/internal/unicode.hpp"

namespace wordcover::syntax {
namespace {

/// Shorter runs are as easily read cell by cell.
constexpr std::ptrdiff_t kShortestRun = 3;

/// Each run of digits in the token, less one.
std::vector<int> indices_in(const Token& token) {
  constexpr std::string_view kDigits = "0123456789";
  std::vector<int> indices;
  for (std::size_t end = 0, start = 0; (start = token.text.find_first_of(kDigits, end)) != token.text.npos;) {
    end = std::min(token.text.find_first_not_of(kDigits, start), token.text.size());
    indices.push_back(static_cast<int>(number_of({token.text.substr(start, end - start), token.position})) -
                      1);
  }
  return indices;
}

void check_inside(const Board& board, Cell square, const std::string& name, Position position) {
  if (board.is_inside(square)) return;
  throw Error(name + " is outside the grid, which has " + counted(board.rows(), "row") + " and " +
                  counted(board.columns(), "column") + ", counted from 1",
              position);
}

std::vector<Cell> whole_row(const Board& board, int row) {
  return board.rectangle({row, 0}, {row, board.columns() - 1});
}

std::vector<Cell> whole_column(const Board& board, int column) {
  return board.rectangle({0, column}, {board.rows() - 1, column});
}

std::vector<Cell> region_named(std::span<const Region> regions, const Token& token) {
  const std::string name = fold_case(token.text);
  std::vector<std::string_view> known;
  for (const Region& region : regions) {
    if (region.name == name) return region.cells;
    known.push_back(region.name);
  }
  if (name == "row" || name == "column")
    throw Error(cited(name) + " needs a number, as in '" + name + " 2'", token.position);
  throw Error("no region named " + cited(token.text) + " is defined above" + suggestion(name, known),
              token.position);
}

std::vector<Cell> named_by(const Board& board, std::span<const Region> regions, const CellTerm& term) {
  const Position position = term.token.position;
  if (term.kind == CellTerm::Kind::region) return region_named(regions, term.token);
  const std::vector<int> at = indices_in(term.token);
  if (term.kind == CellTerm::Kind::line) {
    const bool is_row = term.token.text[0] == 'r' || term.token.text[0] == 'R';
    check_inside(board, is_row ? Cell{at[0], 0} : Cell{0, at[0]}, std::string(term.token.text), position);
    return is_row ? whole_row(board, at[0]) : whole_column(board, at[0]);
  }
  const Cell first{at[0], at[1]};
  if (at.size() == 2) return {first};
  const Cell last{at[2], at[3]};
  for (const Cell corner : {first, last}) check_inside(board, corner, name_of(corner), position);
  return board.rectangle(first, last);
}

void check_next(const Board& board, Cell cell, std::set<Cell>& seen, Position position) {
  check_inside(board, cell, name_of(cell), position);
  if (!board.has(cell)) throw Error(name_of(cell) + " is a block, not a cell", position);
  if (!seen.insert(cell).second) throw Error("this list names " + name_of(cell) + " twice", position);
}

/// One term for exactly these cells, which are not none; empty if there is no such term.
std::string lone_term(const Board& board, const std::vector<Cell>& cells) {
  const Cell first = cells.front();
  if (cells.size() == 1) return name_of(first);
  if (cells == whole_row(board, first.row)) return "row " + std::to_string(first.row + 1);
  if (cells == whole_column(board, first.column)) return "column " + std::to_string(first.column + 1);
  return cells == board.rectangle(first, cells.back()) ? name_of(first) + ".." + name_of(cells.back()) : "";
}

/// How many of the cells, from the first, lie side by side in one row or column.
std::ptrdiff_t straight_run(std::span<const Cell> cells) {
  const auto stride = [&](std::size_t to) {
    return Cell{cells[to].row - cells[to - 1].row, cells[to].column - cells[to - 1].column};
  };
  if (cells.size() < 2 || std::abs(stride(1).row) + std::abs(stride(1).column) != 1) return 1;
  std::size_t run = 2;
  while (run < cells.size() && stride(run) == stride(1)) ++run;
  return static_cast<std::ptrdiff_t>(run);
}

std::vector<std::string> cell_terms(const Board& board, std::span<const Region> regions,
                                    const std::vector<Cell>& cells) {
  for (const Region& region : regions)
    if (region.cells == cells) return {region.name};
  if (cells.empty()) return {};
  if (std::string term = lone_term(board, cells); !term.empty()) return {std::move(term)};
  std::vector<std::string> terms;
  for (auto first = cells.begin(); first != cells.end();) {
    const std::ptrdiff_t run = straight_run(std::span(cells).subspan(first - cells.begin()));
    const auto last = first + (run < kShortestRun ? 1 : run);
    terms.push_back(lone_term(board, {first, last}));
    first = last;
  }
  return terms;
}

}  // namespace

CellList read_cells(Reader& in) {
  CellList list{in.position};
  const auto add = [&list](CellTerm::Kind kind) {
    return [&list, kind](const Token& term) { list.terms.push_back({kind, term}); };
  };
  const auto term = token::corners(add(CellTerm::Kind::corners)) |
                    token::whole_line(add(CellTerm::Kind::line)) | token::region(add(CellTerm::Kind::region));
  in.read(term | block(term));
  return list;
}

std::vector<Cell> CellList::cells(const Finishing& finishing) const {
  require(finishing.spec.grid.has_value(), "this statement needs a 'grid'", position);
  std::vector<Cell> named;
  std::set<Cell> seen;
  for (const CellTerm& term : terms) {
    for (const Cell cell : named_by(finishing.board, finishing.spec.regions, term)) {
      check_next(finishing.board, cell, seen, term.token.position);
      named.push_back(cell);
    }
  }
  return named;
}

void check_cells(const Board& board, std::span<const Cell> cells, Position position) {
  std::set<Cell> seen;
  for (const Cell cell : cells) check_next(board, cell, seen, position);
}

std::string cells_text(const Board& board, std::span<const Region> regions, const std::vector<Cell>& cells) {
  const Parts terms = cell_terms(board, regions, cells);
  return terms.size() == 1 ? terms[0] : list_block(terms);
}

}  // namespace wordcover::syntax
