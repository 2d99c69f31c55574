// `symmetric`: a cell's "empty" option empties its image too.
#include "compile/compilation.hpp"

namespace wordcover::compiler {
namespace {

bool always_has_letter(Fate fate) { return fate == Fate::given || fate == Fate::lettered; }

void pair_cells(Compilation& c, const Board::Motion& motion, const std::string& name, Position position) {
  c.builder.begin("symmetric", position);
  for (const Cell cell : c.board.cells()) {
    Spot& spot = c.spots[c.board.index(cell)];
    const std::optional<Cell> image = c.board.moved(cell, motion);
    const Fate other = image ? c.spots[c.board.index(*image)].fate : Fate::block;
    if (spot.fate == Fate::undecided && other == Fate::undecided) {
      spot.when_empty.emplace_back(c.spots[c.board.index(*image)].letter, c.vocabulary.empty());
      continue;
    }
    const bool needs_letter = always_has_letter(other);
    if (other == Fate::undecided ||
        (spot.fate != Fate::undecided && always_has_letter(spot.fate) == needs_letter))
      continue;
    // The image is settled, so the cell must follow it. If the cell is settled too, nothing meets this item.
    const std::uint32_t empties = needs_letter && spot.fate == Fate::undecided ? 0 : 1;
    const Tag tag =
        c.builder.describe(name + '.' + name_of(cell), {Origin::Kind::other, cell, 0, {}, position});
    spot.when_empty.emplace_back(c.builder.primary(tag, {empties, empties}));
  }
}

}  // namespace

void compile_symmetric(Compilation& c) {
  if (c.spec.symmetric) pair_cells(c, *c.board.half_turn(), "turned", *c.spec.symmetric);
  if (c.spec.symmetric_mirror) pair_cells(c, *c.board.mirror(), "mirrored", *c.spec.symmetric_mirror);
}

}  // namespace wordcover::compiler
