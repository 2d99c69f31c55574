#include "game/terms.hpp"

#include <algorithm>
#include <utility>

#include "wordcover/internal/random.hpp"

namespace wordcover::play {

Terms::Terms(Puzzle puzzle) : puzzle_(std::move(puzzle)) {
  if (puzzle_.is_matrix()) throw Error("a .dlx matrix has no moves to play or hint at; that needs a .puzzle");
  const bool filled = std::any_of(spec().rules.begin(), spec().rules.end(), [](const WordRule& rule) {
    return rule.kind == WordRule::Kind::fill || rule.kind == WordRule::Kind::slots;
  });
  if (filled) slots_ = slots_of(spec());
  for (int index = 0; index < grid().rows * grid().columns; ++index)
    if (const auto label = grid().squares[index].label) labelled_[*label].push_back(grid().cell(index));
}

const Slot* Terms::slot_on(const std::vector<Cell>& route) const {
  const auto slot =
      std::find_if(slots_.begin(), slots_.end(), [&](const Slot& known) { return known.cells == route; });
  return slot == slots_.end() ? nullptr : &*slot;
}

std::span<const Cell> Terms::twins(const Cell& cell) const {
  const auto label = grid().at(cell).label;
  return label ? std::span<const Cell>(labelled_.at(*label)) : std::span(&cell, 1);
}

Subject Terms::subject(const Origin& origin) const {
  using From = Origin::Kind;
  using Kind = Subject::Kind;
  switch (origin.kind) {
    case From::slot: {
      const Slot& slot = slots_.at(origin.index);
      return {Kind::slot, slot_phrase(slot.name), slot.cells};
    }
    case From::word:
      return {Kind::word, origin.text};
    case From::word_count: {
      const Range lengths = lengths_of(spec().rules.at(origin.index));
      return {Kind::word_count, lengths.lo == lengths.hi ? std::to_string(lengths.lo) : ""};
    }
    case From::tile: {
      const Letters& letters = spec().tiles.value().tiles.at(origin.index).letters;
      return {Kind::tile, letters.empty() ? "?" : joined(letters)};
    }
    case From::piece:
      return {Kind::piece, spec().pieces.at(origin.index).name};
    case From::label:
      return {Kind::label, std::to_string(origin.index), labelled_.at(origin.index)};
    default:
      return origin.cell ? Subject{Kind::cell, {}, {*origin.cell}} : Subject{};
  }
}

std::string Terms::cell_with_letter(Cell cell) const {
  const Letters& given = grid().at(cell).given;
  return given.empty() ? cell_phrase(cell) : "the " + joined(given) + " in " + cell_phrase(cell);
}

std::vector<Move> Terms::moves_of(const Solution& solution) {
  std::vector<Move> moves;
  for (const UsedPiece& piece : solution.pieces)
    moves.push_back(Move::place(piece.name, piece.cells, piece.letters));
  for (const UsedWord& word : solution.words) {
    moves.push_back(word.cells.empty() ? Move::spell(word.word, word.tiles)
                                       : Move::trace(word.cells, word.word));
    for (const Cell cell : word.cells) moves.back().letters.push_back(solution.grid[cell.row][cell.column]);
  }
  return moves;
}

std::string cell_phrase(Cell cell) {
  return "row " + std::to_string(std::int64_t{cell.row} + 1) + ", column " +
         std::to_string(std::int64_t{cell.column} + 1);
}

std::string slot_phrase(SlotName name) {
  return std::to_string(name.number) + (name.down ? " down" : " across");
}

std::string sentence(std::string phrase) {
  if (!phrase.empty() && phrase[0] >= 'a' && phrase[0] <= 'z') phrase[0] = static_cast<char>(phrase[0] - 32);
  return phrase += '.';
}

Range lengths_of(const WordRule& rule) {
  Range lengths;
  for (const WordTest& test : rule.set.tests)
    if (test.kind == WordTest::Kind::length && !test.negated)
      lengths = {std::max(lengths.lo, test.range.lo), std::min(lengths.hi, test.range.hi)};
  return lengths;
}

}  // namespace wordcover::play
