// The shapes and numbers of the pieces.
#include <algorithm>
#include <set>

#include "verify/review.hpp"
#include "wordcover/internal/unicode.hpp"

namespace wordcover::review {
namespace {

/// Cells in ascending order, each with its letter or nothing.
using Figure = std::vector<std::pair<Cell, std::string>>;

/// Among hexagons, columns are sheared so that they run down and to the right, and a shape shifts unchanged.
int shear(const Spec& spec, int row) { return spec.hex ? (row - (row & 1)) / 2 : 0; }

/// Whether the sheared figure comes to lie as `placed` when its first square is moved onto the cell.
bool covers(const Spec& spec, Figure figure, Cell cell, const Figure& placed) {
  const Cell first = figure[0].first;
  for (auto& [at, letter] : figure) {
    const int row = at.row - first.row + cell.row;
    const int column = at.column - first.column + cell.column - shear(spec, cell.row);
    at = wrapped(spec, {row, column + shear(spec, row)});
  }
  std::sort(figure.begin(), figure.end());
  return figure == placed;
}

bool can_lie_as(const Spec& spec, const Piece& piece, const Figure& placed) {
  const auto same_cell = [](const auto& a, const auto& b) { return a.first == b.first; };
  if (std::adjacent_find(placed.begin(), placed.end(), same_cell) != placed.end()) return false;
  Figure figure;
  for (int index = 0; index < piece.shape.rows * piece.shape.columns; ++index) {
    const Cell at = piece.shape.cell(index);
    if (piece.shape.has(at))
      figure.emplace_back(Cell{at.row, at.column - shear(spec, at.row)}, joined(piece.shape.at(at).given));
  }
  const int turns = spec.hex ? 6 : 4;
  const int views = piece.freedom == Piece::Freedom::fixed     ? 1
                    : piece.freedom == Piece::Freedom::turning ? turns
                                                               : 2 * turns;
  for (int view = 1; view <= views; ++view) {
    for (const auto& square : placed)
      if (covers(spec, figure, square.first, placed)) return true;
    // One turn, but after the last turn a reflection.
    for (auto& [at, letter] : figure)
      at = view == turns ? Cell{at.column, at.row} : Cell{at.column + (spec.hex ? at.row : 0), -at.row};
  }
  return false;
}

Figure figure_of(const Review& review, const UsedPiece& used, const Piece& piece, const std::string& what) {
  if (used.cells.empty()) breach("piece", what + " has no cells", piece.position);
  for (const Cell cell : used.cells) require_cell(review, cell, what, "piece");
  if (!used.letters.empty() && used.letters.size() != used.cells.size())
    breach("piece", what + " must have as many letters as cells", piece.position, used.cells[0]);
  Figure figure;
  for (std::size_t i = 0; i < used.cells.size(); ++i)
    figure.emplace_back(used.cells[i],
                        used.letters.empty() ? "" : joined(review.language.letters(used.letters[i])));
  std::sort(figure.begin(), figure.end());
  return figure;
}

}  // namespace

void check_pieces(Review& review) {
  const Spec& spec = review.spec;
  std::map<std::string, std::size_t> number_of;
  for (std::size_t number = 0; number < spec.pieces.size(); ++number)
    number_of[fold_case(spec.pieces[number].name)] = number;

  std::vector<std::set<Figure>> placements(spec.pieces.size());
  for (const UsedPiece& used : review.answer.pieces) {
    const auto found = number_of.find(fold_case(used.name));
    if (found == number_of.end()) breach("piece", "there is no piece named " + used.name);
    const Piece& piece = spec.pieces[found->second];
    const std::string what = "piece " + piece.name;
    const Figure figure = figure_of(review, used, piece, what);
    const Cell first = figure[0].first;
    if (!can_lie_as(spec, piece, figure))
      breach("piece", what + " cannot lie as it does from " + name_of(first), piece.position, first);
    if (!placements[found->second].insert(figure).second)
      breach("piece", what + " is placed twice in the same way", piece.position, first);
    for (const auto& [cell, letter] : figure) {
      ++review.piece_cover[spec.grid->index(cell)];
      if (letter.empty()) continue;
      if (spec.grid->at(cell).given.size() > 1)
        breach("grid", what + " puts a letter on the rebus at " + name_of(cell), spec.grid->position, cell);
      put_letter(review, cell, letter, what);
    }
  }

  for (std::size_t number = 0; number < spec.pieces.size(); ++number) {
    const Piece& piece = spec.pieces[number];
    if (!piece.copies.contains(placements[number].size()))
      breach("piece",
             "piece " + piece.name + " is used " + times(placements[number].size()) + ", but its count is " +
                 wanted(piece.copies),
             piece.position);
  }
  if (spec.piece_count && !spec.piece_count->value.contains(review.answer.pieces.size()))
    breach("pieces",
           "the number of pieces is " + std::to_string(review.answer.pieces.size()) + ", but must be " +
               wanted(spec.piece_count->value),
           spec.piece_count->position);
}

}  // namespace wordcover::review
