// Loading a puzzle, and what a game draws of it.
#include "boundary.hpp"
#include "views.hpp"

using namespace wordcover;
using namespace wordcover::capi;

namespace {

LoadOptions load_options_of(const wordcover_load_options* options) {
  const auto given = read_struct(options, "the options");
  LoadOptions load{.lexicon = lexicon_of(given.lexicon),
                   .folder = text_or(given.folder),
                   .name = text_or(given.name),
                   .encoding = text_or(given.encoding),
                   .warn = sink_of(given.warn, given.user),
                   .cancel = flag_of(given.cancel)};
  if (given.max_memory) load.max_memory = given.max_memory;
  return load;
}

wordcover_range range_view(Range range) { return {range.lo, range.hi}; }

const char* letters_view(Arena& arena, const Letters& letters, std::string_view between = {}) {
  std::string text;
  for (const std::string& letter : letters) text.append(text.empty() ? "" : between).append(letter);
  return arena.text(text);
}

/// `spec` supplies the counts.
const wordcover_grid* grid_view(Arena& arena, const Grid& grid, const Spec& spec) {
  const Range by_pieces = spec.pieces.empty() ? Range{0, 0} : Range{1, 1};
  const auto square_view = [&](const Square& square) {
    const auto index = static_cast<int>(&square - grid.squares.data());
    const auto count = [&](const std::optional<CoverRule>& rule, Range otherwise) {
      return range_view(square.block ? Range{0, 0} : rule ? rule->at(index) : otherwise);
    };
    return wordcover_square{.given = letters_view(arena, square.given),
                            .choices = letters_view(arena, square.choices, " "),
                            .label = square.label ? std::int64_t{*square.label} : -1,
                            .words = count(spec.cover_by_words, {}),
                            .pieces = count(spec.cover_by_pieces, by_pieces),
                            .block = square.block,
                            .bar_right = square.bar_right,
                            .bar_below = square.bar_below};
  };
  return arena.keep(wordcover_grid{list_view(arena, grid.squares, square_view), grid.rows, grid.columns});
}

wordcover_level level_view(Arena& arena, const Puzzle& puzzle) {
  const Spec& spec = puzzle.spec();
  const auto slot_view = [&](const Slot& slot) {
    const auto clue = std::find_if(spec.clues.begin(), spec.clues.end(),
                                   [&](const Clue& known) { return known.slot == slot.name; });
    return wordcover_slot{cells_view(arena, slot.cells), slot.cells.size(),
                          arena.text(clue == spec.clues.end() ? "" : clue->text), slot.name.number,
                          slot.name.down};
  };
  const auto wanted_view = [&](const Wanted& wanted) {
    return wordcover_wanted{texts_view(arena, wanted.words),  wanted.words.size(),
                            range_view(wanted.count),         range_view(wanted.length),
                            texts_view(arena, wanted.within), wanted.within.size()};
  };
  const auto tile_view = [&](const Tile& tile) {
    return wordcover_tile{tile.letters.empty() ? "?" : letters_view(arena, tile.letters), tile.value,
                          tile.count};
  };
  const auto piece_view = [&](const Piece& piece) {
    return wordcover_piece{arena.text(piece.name), grid_view(arena, piece.shape, {}),
                           range_view(piece.copies), code(piece.freedom)};
  };
  const auto note_view = [&](const Note& note) {
    return wordcover_note{arena.text(note.key), arena.text(note.text)};
  };
  const std::vector<Slot> slots = slots_of(spec);
  const std::vector<Tile> tiles = spec.tiles ? spec.tiles->tiles : std::vector<Tile>{};
  return {.title = arena.text(spec.title),
          .author = arena.text(spec.author),
          .language = arena.text(spec.language.value),
          .grid = grid_view(arena, spec.grid.value_or(Grid{}), spec),
          .slots = list_view(arena, slots, slot_view),
          .slot_count = slots.size(),
          .wanted = list_view(arena, wanted_words(puzzle), wanted_view),
          .wanted_count = spec.rules.size(),
          .tiles = list_view(arena, tiles, tile_view),
          .tile_count = tiles.size(),
          .pieces = list_view(arena, spec.pieces, piece_view),
          .piece_count = spec.pieces.size(),
          .notes = list_view(arena, spec.notes, note_view),
          .note_count = spec.notes.size()};
}

}  // namespace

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
