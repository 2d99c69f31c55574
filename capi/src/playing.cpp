// A game in progress.
#include "boundary.hpp"
#include "views.hpp"

using namespace wordcover;
using namespace wordcover::capi;

namespace {

Game& game_of(wordcover_game* handle) { return required(handle, "game").game; }

Move move_of(const wordcover_move* pointer) {
  const auto given = read_struct(&required(pointer, "move"), "the move");
  if (given.kind < WORDCOVER_MOVE_LETTER || given.kind > WORDCOVER_MOVE_PIECE)
    throw BadArgument("there is no kind of move with the number " + std::to_string(given.kind));
  Move move{static_cast<Move::Kind>(given.kind), text_or(given.text)};
  if (given.cell_count) required(given.cells, "the move's cells");
  if (given.letter_count) required(given.letters, "the move's letters");
  for (const wordcover_cell cell : std::span(given.cells, given.cell_count))
    move.cells.push_back({cell.row, cell.column});
  for (const char* letter : std::span(given.letters, given.letter_count))
    move.letters.push_back(text_or(letter));
  return move;
}

std::int32_t index_view(std::optional<std::size_t> index) {
  return index ? static_cast<std::int32_t>(*index) : -1;
}

wordcover_ruling ruling_view(Arena& arena, const Ruling& ruling) {
  return {arena.text(ruling.message), cell_view(arena, ruling.cell),       index_view(ruling.clash),
          code(ruling.fault),         subject_view(arena, ruling.subject), arena.text(ruling.key)};
}

wordcover_advice advice_view(Arena& arena, const Advice& advice) {
  return {advice.hint ? arena.keep(view(arena, *advice.hint)) : nullptr, index_view(advice.mistake),
          code(advice.outlook)};
}

wordcover_state state_view(Arena& arena, Game& game) {
  const auto& grid = game.puzzle().spec().grid;
  std::vector<std::string> letters;
  std::vector<std::uint32_t> uses_left;
  for (int index = 0; grid && index < grid->rows * grid->columns; ++index) {
    letters.push_back(game.letter(grid->cell(index)));
    uses_left.push_back(game.uses_left(grid->cell(index)));
  }
  return {.moves = list_view(arena, game.moves()),
          .move_count = game.moves().size(),
          .letters = texts_view(arena, letters),
          .uses_left = numbers_view(arena, uses_left),
          .rows = grid ? grid->rows : 0,
          .columns = grid ? grid->columns : 0,
          .solved = game.solved(),
          .bonus_found = texts_view(arena, game.bonus_found()),
          .bonus_found_count = game.bonus_found().size()};
}

}  // namespace

wordcover_status wordcover_game_new(const wordcover_puzzle* puzzle, uint64_t steps,
                                    const wordcover_cancel* cancel, wordcover_game** result,
                                    wordcover_error** error) {
  return answer(result, error, [&] {
    return make_handle<wordcover_game>(Game(puzzle_of(puzzle), budget_of(steps, cancel)));
  });
}

wordcover_status wordcover_game_check(wordcover_game* game, const wordcover_move* move,
                                      wordcover_ruling** result, wordcover_error** error) {
  return answer_in_arena(
      result, error, [&](Arena& arena) { return ruling_view(arena, game_of(game).check(move_of(move))); });
}

wordcover_status wordcover_game_play(wordcover_game* game, const wordcover_move* move,
                                     wordcover_ruling** result, wordcover_error** error) {
  return answer_in_arena(result, error,
                         [&](Arena& arena) { return ruling_view(arena, game_of(game).play(move_of(move))); });
}

wordcover_status wordcover_game_take_back(wordcover_game* game, size_t index, wordcover_error** error) {
  return guarded(error, [&] { game_of(game).take_back(index); });
}

wordcover_status wordcover_game_undo(wordcover_game* game, int32_t* undone, wordcover_error** error) {
  int32_t unwanted = 0;
  return answer(undone ? undone : &unwanted, error, [&] { return game_of(game).undo(); });
}

wordcover_status wordcover_game_redo(wordcover_game* game, int32_t* redone, wordcover_error** error) {
  int32_t unwanted = 0;
  return answer(redone ? redone : &unwanted, error, [&] { return game_of(game).redo(); });
}

wordcover_status wordcover_game_swipe(wordcover_game* game, const wordcover_move* move, uint64_t steps,
                                      const wordcover_cancel* cancel, wordcover_swipe** result,
                                      wordcover_error** error) {
  return answer_in_arena(result, error, [&](Arena& arena) {
    const Swipe swipe = game_of(game).swipe(move_of(move), budget_of(steps, cancel));
    return wordcover_swipe{arena.text(swipe.word), arena.text(swipe.message),
                           swipe.move ? arena.keep(view(arena, *swipe.move)) : nullptr,
                           arena.keep(ruling_view(arena, swipe.ruling)), code(swipe.kind)};
  });
}

wordcover_status wordcover_game_puzzle(const wordcover_game* game, wordcover_puzzle** result,
                                       wordcover_error** error) {
  return answer(result, error,
                [&] { return make_handle<wordcover_puzzle>(required(game, "game").game.puzzle()); });
}

wordcover_status wordcover_game_state(wordcover_game* game, wordcover_state** result,
                                      wordcover_error** error) {
  return answer_in_arena(result, error, [&](Arena& arena) { return state_view(arena, game_of(game)); });
}

wordcover_status wordcover_game_can_finish(wordcover_game* game, uint64_t steps,
                                           const wordcover_cancel* cancel, int32_t* outlook,
                                           wordcover_error** error) {
  return guarded(error, [&] {
    required(outlook, "outlook") = WORDCOVER_OUTLOOK_UNDECIDED;
    *outlook = code(game_of(game).can_finish(budget_of(steps, cancel)));
  });
}

wordcover_status wordcover_game_find_mistake(wordcover_game* game, uint64_t steps,
                                             const wordcover_cancel* cancel, wordcover_advice** result,
                                             wordcover_error** error) {
  return answer_in_arena(result, error, [&](Arena& arena) {
    return advice_view(arena, game_of(game).find_mistake(budget_of(steps, cancel)));
  });
}

wordcover_status wordcover_game_hint(wordcover_game* game, uint64_t steps, const wordcover_cancel* cancel,
                                     wordcover_advice** result, wordcover_error** error) {
  return answer_in_arena(result, error, [&](Arena& arena) {
    return advice_view(arena, game_of(game).hint(budget_of(steps, cancel)));
  });
}

wordcover_status wordcover_game_save(const wordcover_game* game, wordcover_bytes** result,
                                     wordcover_error** error) {
  return answer_in_arena(result, error,
                         [&](Arena& arena) { return bytes_view(arena, required(game, "game").game.save()); });
}

wordcover_status wordcover_game_restore(wordcover_game* game, const void* bytes, size_t size,
                                        wordcover_error** error) {
  return guarded(error, [&] { game_of(game).restore(required_bytes(bytes, size)); });
}
