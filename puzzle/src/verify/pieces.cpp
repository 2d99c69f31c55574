// The shapes and numbers of the pieces.
#include <algorithm>
#include <set>

#include "verify/review.hpp"
#include "wordcover/internal/unicode.hpp"

namespace wordcover::review {
namespace {

/// Cells in ascending order, each with its letter or nothing.
using Figure = std::vector<std::pair<Cell, std::string>>;

/// Sorted, and moved so that its first cell is the origin.
Figure at_origin(Figure figure) {
  std::sort(figure.begin(), figure.end());
  const Cell first = figure[0].first;
  for (auto& [cell, letter] : figure) cell = {cell.row - first.row, cell.column - first.column};
  return figure;
}

bool can_lie_as(const Piece& piece, const Figure& placed) {
  Figure figure;
  for (int index = 0; index < piece.shape.rows * piece.shape.columns; ++index)
    if (!piece.shape.squares[index].block)
      figure.emplace_back(piece.shape.cell(index), joined(piece.shape.squares[index].given));
  const Figure goal = at_origin(placed);
  const int views = piece.freedom == Piece::Freedom::fixed     ? 1
                    : piece.freedom == Piece::Freedom::turning ? 4
                                                               : 8;
  for (int view = 1; view <= views; ++view) {
    if (at_origin(figure) == goal) return true;
    // A quarter turn, but after the fourth view a reflection.
    for (auto& [cell, letter] : figure) cell = {cell.column, view == 4 ? cell.row : -cell.row};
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
    if (!can_lie_as(piece, figure))
      breach("piece", what + " cannot lie as it does from " + named(first), piece.position, first);
    if (!placements[found->second].insert(figure).second)
      breach("piece", what + " is placed twice in the same way", piece.position, first);
    for (const auto& [cell, letter] : figure) {
      ++review.piece_cover[spec.grid->index(cell)];
      if (letter.empty()) continue;
      if (spec.grid->at(cell).given.size() > 1)
        breach("grid", what + " puts a letter on the rebus at " + named(cell), spec.grid->position, cell);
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
