// What a game draws of a puzzle.
#include <algorithm>

#include "values.hpp"
#include "wordcover/game.hpp"
#include "wordcover/internal/meaning.hpp"
#include "wordcover/internal/phrases.hpp"

namespace wordcover::bridge {
namespace {

/// By row, then by column. `spec` supplies the counts.
Json squares_value(const Grid& grid, const Board& board, const Spec& spec) {
  const bool has_pieces = !spec.pieces.empty() || spec.cover_by_pieces;
  Json rows = Json::array();
  for (int index = 0; index < std::ssize(grid.squares); ++index) {
    const Square& square = grid.squares[index];
    const Cell cell = grid.cell(index);
    const Board::Point centre = board.centre(cell);
    rows[cell.row].push_back(
        record({{"block", square.block},
                {"given", joined(square.given)},
                {"choices", square.choices},
                {"label", value(square.label)},
                {"words", value(square.block ? Range{0, 0} : word_cover_at(spec, index))},
                {"pieces", value(square.block || !has_pieces ? Range{0, 0} : piece_cover_at(spec, index))},
                {"barRight", square.bar_right},
                {"barBelow", square.bar_below},
                {"x", centre.x},
                {"y", centre.y}}));
  }
  return rows;
}

Json slots_value(const Spec& spec, const Board& board) {
  return values(board.slots(), [&](const Slot& slot) {
    const auto clue = std::find_if(spec.clues.begin(), spec.clues.end(),
                                   [&](const Clue& known) { return known.slot == slot.name; });
    return record({{"number", slot.name.number},
                   {"direction", named(direction_of(slot.name), kDirectionNames)},
                   {"cells", values(slot.cells)},
                   {"clue", clue == spec.clues.end() ? "" : clue->text}});
  });
}

Json wanted_value(const Puzzle& puzzle) {
  auto rule = puzzle.spec().rules.begin();
  return values(wanted_words(puzzle), [&](const Wanted& wanted) {
    return record({{"count", value(wanted.count)},
                   {"length", value(wanted.length)},
                   {"words", wanted.words},
                   {"within", wanted.within},
                   {"track", values(rule++->track)}});
  });
}

Json tile_value(const Tile& tile) {
  return record({{"text", tile.letters.empty() ? "?" : joined(tile.letters)},
                 {"value", tile.value},
                 {"count", tile.count}});
}

Json cage_value(ContainsRule cage) {
  // A setter tends to write the letters as the answer has them.
  std::sort(cage.letters.begin(), cage.letters.end());
  return record({{"letters", cage.letters}, {"cells", values(cage.cells)}});
}

Json region_value(const Region& region) {
  return record({{"name", region.name}, {"cells", values(region.cells)}});
}
Json link_value(const Link& link) { return Json::array({values(link.from), values(link.to)}); }
Json mark_value(const Mark& mark) {
  return record({{"key", mark.key}, {"cell", value(mark.cell)}, {"text", mark.text}});
}

}  // namespace

Json layout_of(const Puzzle& puzzle) {
  if (puzzle.is_matrix()) throw Error("a matrix has no layout");
  static constexpr std::string_view kFreedoms[] = {"fixed", "turning", "flipping"};
  const Spec& spec = puzzle.spec();
  const Board board(spec);
  const Display display = display_of(spec);
  const auto piece_value = [&](const Piece& piece) {
    return record({{"name", piece.name},
                   {"shape", squares_value(piece.shape, board.board_of(piece), {})},
                   {"copies", value(piece.copies)},
                   {"freedom", named(piece.freedom, kFreedoms)}});
  };
  Json notes = Json::object();
  for (const Note& note : spec.notes) notes[note.key] = note.text;
  return record({{"title", spec.title},
                 {"author", spec.author},
                 {"language", spec.language.value},
                 {"rules", rules_text(puzzle)},
                 {"notes", std::move(notes)},
                 {"grid", squares_value(spec.grid.value_or(Grid{}), board, spec)},
                 {"slots", slots_value(spec, board)},
                 {"wanted", wanted_value(puzzle)},
                 {"wheel", display.wheel},
                 {"tiles", values(spec.tiles.value_or(TileBag{}).tiles, tile_value)},
                 {"pieces", values(spec.pieces, piece_value)},
                 {"regions", values(spec.regions, region_value)},
                 {"cages", values(spec.contains_in, cage_value)},
                 {"links", values(spec.links, link_value)},
                 {"marks", values(spec.marks, mark_value)},
                 {"hex", board.is_hex()},
                 {"wrapsAcross", board.wraps_across()},
                 {"wrapsDown", board.wraps_down()},
                 {"showsGivens", display.givens},
                 {"showsNumbers", display.numbers},
                 {"showsBlocks", display.black_blocks}});
}

}  // namespace wordcover::bridge
