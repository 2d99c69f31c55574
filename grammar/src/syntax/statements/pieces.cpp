// `piece` and `pieces`.
#include <set>

#include "syntax/drawings.hpp"
#include "syntax/statements.hpp"
#include "wordcover/internal/unicode.hpp"

namespace wordcover::syntax {
namespace {

constexpr Keywords<3> kFreedoms{"fixed", "turning", "flipping"};

void read_piece(Reader& in, std::size_t /*opening*/) {
  Piece& piece = in.spec.pieces.emplace_back(Piece{.position = in.position});
  Token name;
  Drawing drawing{in.position};
  in.read(token::key(name) > -token::range(piece.copies) > -keyword(kFreedoms, piece.freedom) >
          drawing_of(token::square, drawing));
  piece.name = name.text;
  in.later([index = in.spec.pieces.size() - 1, drawn = std::move(drawing)](Finishing& finishing) {
    finishing.spec.pieces[index].shape = grid_of(finishing.language, drawn);
  });
}

void check_pieces(Checker& checker) {
  std::set<std::string> names;
  for (const Piece& piece : checker.spec.pieces) {
    checker.need_grid("piece", piece.position);
    if (!consists_of(piece.name, is_key_character))
      throw Error(cited(piece.name) + " cannot be a name", piece.position);
    if (!names.insert(fold_case(piece.name)).second)
      throw Error("the name " + cited(piece.name) + " is already defined", piece.position);
    check_range(piece.copies, piece.position);
    check_squares(checker, piece.shape);
    bool has_square = false;
    for (const Square& square : piece.shape.squares) {
      require(square.given.size() <= 1 && square.choices.empty() && !square.label && !square.bar_right &&
                  !square.bar_below,
              "a piece is drawn from '.', '#' and single letters", piece.position);
      has_square = has_square || !square.block;
    }
    require(has_square, "a piece needs at least one square", piece.position);
  }
}

std::string piece_text(const Piece& piece, const Language& language) {
  std::string text = "piece " + piece.name;
  if (piece.copies != Range{1, 1}) text += " " + range_text(piece.copies);
  if (piece.freedom != Piece::Freedom::fixed) text += " " + keyword_in(kFreedoms, piece.freedom);
  return text + " { " + joined(drawn_rows(piece.shape, language), " / ") + " }";
}

void print_pieces(Printer& out) {
  for (const Piece& piece : out.spec.pieces) out.add(piece_text(piece, out.language));
}

void read_piece_count(Reader& in, std::size_t /*opening*/) {
  in.once();
  in.spec.piece_count = {Range{}, in.position};
  in.read(token::range(in.spec.piece_count->value));
}

void check_piece_count(Checker& checker) {
  const std::optional<Stated<Range>>& count = checker.spec.piece_count;
  if (!count) return;
  check_range(count->value, count->position);
  if (checker.spec.pieces.empty()) checker.doubt("there is no 'piece' for this to count", count->position);
}

void print_piece_count(Printer& out) {
  if (out.spec.piece_count) out.add("pieces " + range_text(out.spec.piece_count->value));
}

}  // namespace

const Statement kPiece{{"piece"}, read_piece, check_pieces, print_pieces};
const Statement kPieceCount{{"pieces"}, read_piece_count, check_piece_count, print_piece_count};

}  // namespace wordcover::syntax
