/* A program written against the first release's C interface. Do not adapt it to later changes.
 * It is built with today's header, and with the release's, as a binary that was shipped then. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "wordcover/wordcover.h"

static wordcover_error* error;

static void must(wordcover_status status) {
  if (status == WORDCOVER_OK) return;
  fprintf(stderr, "%s\n", error ? error->report : "no memory");
  exit(1);
}

static wordcover_puzzle* parse(const char* text, const wordcover_lexicon* lexicon) {
  wordcover_load_options options = WORDCOVER_INIT(wordcover_load_options);
  options.lexicon = lexicon;
  wordcover_puzzle* puzzle;
  must(wordcover_puzzle_parse(text, strlen(text), &options, &puzzle, &error));
  return puzzle;
}

static void look_up(const wordcover_lexicon* lexicon) {
  wordcover_words* words;
  wordcover_matches *like, *spelled, *traced;
  int32_t is_word, is_prefix;
  must(wordcover_words_open(lexicon, "small", "en", NULL, &words, &error));
  must(wordcover_words_is_word(words, "Cat", &is_word, &error));
  must(wordcover_words_is_prefix(words, "x", &is_prefix, &error));
  must(wordcover_words_like(words, "?at", &like, &error));
  must(wordcover_words_from_tiles(words, "ore", NULL, &spelled, &error));
  must(wordcover_words_on_board(words, "ca/xt", 1, NULL, &traced, &error));
  printf("words %d %d %s %u %zu %zu\n", is_word, is_prefix, like->words[1]->text, like->words[1]->score,
         spelled->count, traced->words[0]->cell_count);
  void* owned[] = {words, like, spelled, traced};
  for (size_t i = 0; i < sizeof owned / sizeof *owned; ++i) wordcover_free(owned[i]);
}

static void solve(const wordcover_puzzle* puzzle) {
  wordcover_search_options options = WORDCOVER_INIT(wordcover_search_options);
  options.threads = 2;
  wordcover_cancel* cancel;
  wordcover_answers* answers;
  wordcover_count* count;
  wordcover_uniqueness* uniqueness;
  wordcover_violation* violation;
  wordcover_search* search;
  wordcover_solution* current;
  wordcover_clued* clued;
  must(wordcover_cancel_new(&cancel, &error));
  wordcover_cancel_set(cancel, 0);
  must(wordcover_puzzle_solve(puzzle, 5, &options, WORDCOVER_NO_LIMIT, cancel, &answers, &error));
  must(wordcover_puzzle_count(puzzle, NULL, WORDCOVER_NO_LIMIT, NULL, &count, &error));
  must(wordcover_puzzle_check(puzzle, NULL, WORDCOVER_NO_LIMIT, NULL, &uniqueness, &error));
  must(wordcover_puzzle_verify(puzzle, "{\"words\":[]}", &violation, &error));
  printf("%s\nsolve %zu %d count %d %d verdict %d breaks %s\n", answers->solutions[0]->json, answers->count,
         answers->outcome, (int)count->found, count->complete, uniqueness->verdict, violation->rule);
  int32_t event = WORDCOVER_EVENT_PAUSED;
  must(wordcover_search_new(puzzle, NULL, &search, &error));
  while (event == WORDCOVER_EVENT_PAUSED)
    must(wordcover_search_step(search, WORDCOVER_FRAME_STEPS, NULL, &event, &error));
  must(wordcover_search_current(search, &current, &error));
  must(wordcover_puzzle_add_clues(puzzle, 1, WORDCOVER_NO_LIMIT, NULL, &clued, &error));
  printf("search %d %d %s clued %d %zu\n", current->rows, current->columns, current->letters[5],
         clued->status, clued->given_count);
  void* owned[] = {cancel, answers, count, uniqueness, violation, search, current, clued};
  for (size_t i = 0; i < sizeof owned / sizeof *owned; ++i) wordcover_free(owned[i]);
}

static void describe(const wordcover_puzzle* puzzle) {
  wordcover_level* level;
  wordcover_grade* grade;
  wordcover_path* path;
  must(wordcover_puzzle_level(puzzle, &level, &error));
  must(wordcover_puzzle_grade(puzzle, WORDCOVER_NO_LIMIT, NULL, &grade, &error));
  must(wordcover_puzzle_hints(puzzle, WORDCOVER_NO_LIMIT, NULL, &path, &error));
  printf("level %s %s %dx%d %s slots %zu %u %s grade %d path %d %d\n", level->title, level->language,
         level->grid->rows, level->grid->columns, level->grid->squares[0]->given, level->slot_count,
         level->slots[1]->number, level->slots[0]->clue, grade->difficulty, path->outcome, path->solvable);
  void* owned[] = {level, grade, path};
  for (size_t i = 0; i < sizeof owned / sizeof *owned; ++i) wordcover_free(owned[i]);
}

static void play(const wordcover_puzzle* puzzle) {
  wordcover_game* game;
  wordcover_ruling *refused, *played;
  wordcover_advice *mistake, *advice;
  wordcover_bytes* save;
  wordcover_state* state;
  int32_t outlook, undone;
  must(wordcover_game_new(puzzle, WORDCOVER_NO_LIMIT, NULL, &game, &error));
  wordcover_cell cell = {0, 0};
  wordcover_move move = WORDCOVER_INIT(wordcover_move);
  move.kind = WORDCOVER_MOVE_LETTER;
  move.text = "o";
  move.cells = &cell;
  move.cell_count = 1;
  must(wordcover_game_check(game, &move, &refused, &error));
  cell.column = 1;
  must(wordcover_game_play(game, &move, &played, &error));
  must(wordcover_game_can_finish(game, WORDCOVER_NO_LIMIT, NULL, &outlook, &error));
  must(wordcover_game_find_mistake(game, WORDCOVER_NO_LIMIT, NULL, &mistake, &error));
  must(wordcover_game_take_back(game, 0, &error));
  must(wordcover_game_hint(game, WORDCOVER_NO_LIMIT, NULL, &advice, &error));
  must(wordcover_game_save(game, &save, &error));
  must(wordcover_game_restore(game, save->data, save->size, &error));
  must(wordcover_game_undo(game, &undone, &error));
  must(wordcover_game_state(game, &state, &error));
  printf("faults %d %d outlook %d mistake %d hint %d undone %d state %zu %s %d\n", refused->fault,
         played->fault, outlook, mistake->mistake, advice->hint->answer[0] != 0, undone, state->move_count,
         state->letters[1], state->solved);
  void* owned[] = {game, refused, played, mistake, advice, save, state};
  for (size_t i = 0; i < sizeof owned / sizeof *owned; ++i) wordcover_free(owned[i]);
}

static void generate(void) {
  wordcover_generator_options options = WORDCOVER_INIT(wordcover_generator_options);
  options.kind = "word-search";
  options.rows = options.columns = 8;
  options.word_count = 4;
  wordcover_generator* generator;
  wordcover_generated* made;
  wordcover_batch* batch;
  must(wordcover_generator_new(&options, &generator, &error));
  must(wordcover_generate(generator, 1, WORDCOVER_NO_LIMIT, NULL, &made, &error));
  must(wordcover_generate_batch(generator, 1, 2, 2, WORDCOVER_NO_LIMIT, NULL, &batch, &error));
  printf("generated %zu %zu %d\n", made->answer->word_count, batch->count,
         strcmp(made->text, batch->puzzles[0]->text));
  void* owned[] = {generator, made, batch};
  for (size_t i = 0; i < sizeof owned / sizeof *owned; ++i) wordcover_free(owned[i]);
}

int main(void) {
  const char* list = "cat;60\nore\nco\nar\nte\nbat;40\nbo\n";
  wordcover_lexicon_options options = WORDCOVER_INIT(wordcover_lexicon_options);
  options.no_files = 1;
  wordcover_lexicon* lexicon;
  must(wordcover_lexicon_new(&options, &lexicon, &error));
  must(wordcover_lexicon_add(lexicon, "small", list, strlen(list), &error));
  look_up(lexicon);
  wordcover_puzzle* puzzle =
      parse("title \"Pet\"\nclue 1 across \"Tom\"\ngrid { c.. / ... }\nfill \"small\"", lexicon);
  solve(puzzle);
  describe(puzzle);
  play(puzzle);
  generate();
  wordcover_free(puzzle);
  wordcover_free(lexicon);

  const wordcover_status status = wordcover_puzzle_parse("\ngrid", 5, NULL, &puzzle, &error);
  printf("error %d at line %d\n", status, error->line);
  wordcover_free(error);
  return wordcover_version()[0] == 0 || wordcover_generator_version() == 0;
}
