// Loading a puzzle, and what a game draws of it.
#include "boundary.hpp"
#include "views.hpp"
#include "wordcover/internal/meaning.hpp"

using namespace wordcover;
using namespace wordcover::capi;

namespace {

wordcover_range range_view(Range range) { return {range.lo, range.hi}; }

const char* letters_view(Arena& arena, const Letters& letters, std::string_view between = {}) {
  std::string text;
  for (const std::string& letter : letters) text.append(text.empty() ? "" : between).append(letter);
  return arena.text(text);
}

/// `spec` supplies the counts.
const wordcover_grid* grid_view(Arena& arena, const Grid& grid, const Board& board, const Spec& spec) {
  const auto square_view = [&](const Square& square) {
    const auto index = static_cast<int>(&square - grid.squares.data());
    const auto count = [&](Range range) { return range_view(square.block ? Range{0, 0} : range); };
    const Board::Point centre = board.centre(board.cell(index));
    return wordcover_square{
        .given = letters_view(arena, square.given),
        .choices = letters_view(arena, square.choices, " "),
        .label = square.label ? std::int64_t{*square.label} : -1,
        .words = count(word_cover_at(spec, index)),
        .pieces =
            count(spec.pieces.empty() && !spec.cover_by_pieces ? Range{0, 0} : piece_cover_at(spec, index)),
        .block = square.block,
        .bar_right = square.bar_right,
        .bar_below = square.bar_below,
        .x = centre.x,
        .y = centre.y};
  };
  return arena.keep(wordcover_grid{list_view(arena, grid.squares, square_view), grid.rows, grid.columns});
}

wordcover_level level_view(Arena& arena, const Puzzle& puzzle) {
  const Spec& spec = puzzle.spec();
  const Board board(spec);
  const Display display = display_of(spec);
  const std::vector<Wanted> all_wanted = wanted_words(puzzle);
  const auto slot_view = [&](const Slot& slot) {
    const auto clue = std::find_if(spec.clues.begin(), spec.clues.end(),
                                   [&](const Clue& known) { return known.slot == slot.name; });
    return wordcover_slot{cells_view(arena, slot.cells),
                          slot.cells.size(),
                          arena.text(clue == spec.clues.end() ? "" : clue->text),
                          slot.name.number,
                          slot.name.down,
                          code(direction_of(slot.name))};
  };
  const auto wanted_view = [&](const Wanted& wanted) {
    const std::vector<Cell>& track = spec.rules[&wanted - all_wanted.data()].track;
    return wordcover_wanted{texts_view(arena, wanted.words),  wanted.words.size(),
                            range_view(wanted.count),         range_view(wanted.length),
                            texts_view(arena, wanted.within), wanted.within.size(),
                            cells_view(arena, track),         track.size()};
  };
  const auto tile_view = [&](const Tile& tile) {
    return wordcover_tile{tile.letters.empty() ? "?" : letters_view(arena, tile.letters), tile.value,
                          tile.count};
  };
  const auto piece_view = [&](const Piece& piece) {
    return wordcover_piece{arena.text(piece.name), grid_view(arena, piece.shape, board.board_of(piece), {}),
                           range_view(piece.copies), code(piece.freedom)};
  };
  const auto note_view = [&](const Note& note) {
    return wordcover_note{arena.text(note.key), arena.text(note.text)};
  };
  const auto group = [&](const char* text, const std::vector<Cell>& cells) {
    return wordcover_group{text, cells_view(arena, cells), cells.size()};
  };
  const auto region_view = [&](const Region& region) { return group(arena.text(region.name), region.cells); };
  const auto cage_view = [&](ContainsRule cage) {
    // A setter tends to write the letters as the answer has them.
    std::sort(cage.letters.begin(), cage.letters.end());
    return group(letters_view(arena, cage.letters, " "), cage.cells);
  };
  const auto link_view = [&](const Link& link) {
    return wordcover_link{arena.keep(group("", link.from)), arena.keep(group("", link.to))};
  };
  const auto mark_view = [&](const Mark& mark) {
    return wordcover_mark{arena.text(mark.key), arena.text(mark.text), {mark.cell.row, mark.cell.column}};
  };
  const std::vector<Slot>& slots = board.slots();
  const std::vector<Tile> tiles = spec.tiles ? spec.tiles->tiles : std::vector<Tile>{};
  return {.title = arena.text(spec.title),
          .author = arena.text(spec.author),
          .language = arena.text(spec.language.value),
          .grid = grid_view(arena, spec.grid.value_or(Grid{}), board, spec),
          .slots = list_view(arena, slots, slot_view),
          .slot_count = slots.size(),
          .wanted = list_view(arena, all_wanted, wanted_view),
          .wanted_count = spec.rules.size(),
          .tiles = list_view(arena, tiles, tile_view),
          .tile_count = tiles.size(),
          .pieces = list_view(arena, spec.pieces, piece_view),
          .piece_count = spec.pieces.size(),
          .notes = list_view(arena, spec.notes, note_view),
          .note_count = spec.notes.size(),
          .rules = arena.text(rules_text(puzzle)),
          .regions = list_view(arena, spec.regions, region_view),
          .region_count = spec.regions.size(),
          .cages = list_view(arena, spec.contains_in, cage_view),
          .cage_count = spec.contains_in.size(),
          .links = list_view(arena, spec.links, link_view),
          .link_count = spec.links.size(),
          .marks = list_view(arena, spec.marks, mark_view),
          .mark_count = spec.marks.size(),
          .hex = board.is_hex(),
          .wraps_across = board.wraps_across(),
          .wraps_down = board.wraps_down(),
          .shows_givens = display.givens,
          .shows_numbers = display.numbers,
          .shows_blocks = display.black_blocks};
}

}  // namespace

wordcover_status wordcover_catalogue_parse(const void* bytes, size_t size, const char* name,
                                           wordcover_warn warn, void* user, wordcover_catalogue** result,
                                           wordcover_error** error) {
  return answer(result, error, [&] {
    return make_handle<wordcover_catalogue>(
        Catalogue::parse(required_bytes(bytes, size), text_or(name), sink_of(warn, user)));
  });
}

wordcover_status wordcover_puzzle_load(const char* path, const wordcover_load_options* options,
                                       wordcover_puzzle** result, wordcover_error** error) {
  return answer(result, error, [&] {
    return make_handle<wordcover_puzzle>(Puzzle::load(required_text(path, "path"), load_options_of(options)));
  });
}

wordcover_status wordcover_puzzle_parse(const void* bytes, size_t size, const wordcover_load_options* options,
                                        wordcover_puzzle** result, wordcover_error** error) {
  return answer(result, error, [&] {
    const LoadOptions load = load_options_of(options);
    const auto parse = load.name.ends_with(".dlx") ? Puzzle::parse_dlx : Puzzle::parse;
    return make_handle<wordcover_puzzle>(parse(required_bytes(bytes, size), load));
  });
}

wordcover_status wordcover_puzzle_level(const wordcover_puzzle* puzzle, wordcover_level** result,
                                        wordcover_error** error) {
  return answer_in_arena(result, error, [&](Arena& arena) { return level_view(arena, puzzle_of(puzzle)); });
}
