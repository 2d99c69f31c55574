/* A word wheel in the terminal: make words from a few letters to fill a small crossword.
 * usage: wheel [SEED] */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <wordcover/wordcover.h>

static wordcover_error* error;

static void must(wordcover_status status) {
  if (status == WORDCOVER_OK) return;
  fprintf(stderr, "%s\n", error ? error->report : "out of memory");
  exit(1);
}

/* Draws the board, and returns whether it is solved. */
static int draw(wordcover_game* game, const wordcover_level* level) {
  wordcover_state* state;
  must(wordcover_game_state(game, &state, &error));
  for (int i = 0; i < state->rows * state->columns; ++i) {
    const char* letter = state->letters[i];
    printf(" %s", level->grid->squares[i]->block ? " " : *letter ? letter : "_");
    if ((i + 1) % state->columns == 0) putchar('\n');
  }
  printf("Wheel:");
  for (size_t i = 0; i < level->wanted[0]->within_count; ++i) printf(" %s", level->wanted[0]->within[i]);
  putchar('\n');
  const int solved = state->solved;
  wordcover_free(state);
  return solved;
}

static void play(wordcover_game* game, const wordcover_move* move) {
  wordcover_ruling* ruling;
  must(wordcover_game_play(game, move, &ruling, &error));
  if (ruling->fault != WORDCOVER_FAULT_NONE) puts(ruling->message);
  wordcover_free(ruling);
}

/* As in most wheel games, a right word jumps to its place. */
static void guess(wordcover_game* game, const wordcover_generated* made, char* word) {
  for (char* c = word; *c; ++c)
    if (*c >= 'a' && *c <= 'z') *c += 'A' - 'a';
  for (size_t i = 0; i < made->answer->word_count; ++i) {
    const wordcover_word* answer = made->answer->words[i];
    if (strcmp(answer->text, word) != 0) continue;
    wordcover_move move = WORDCOVER_INIT(wordcover_move);
    move.kind = WORDCOVER_MOVE_WORD;
    move.text = word;
    move.cells = answer->cells;
    move.cell_count = answer->cell_count;
    play(game, &move);
    return;
  }
  int bonus = 0;
  for (size_t i = 0; i < made->bonus_word_count; ++i) bonus |= strcmp(made->bonus_words[i], word) == 0;
  puts(bonus ? "A bonus word!" : "No.");
}

static void hint(wordcover_game* game, int reveal) {
  wordcover_advice* advice = NULL;
  do { /* A game with graphics would draw a frame each time round. */
    wordcover_free(advice);
    must(wordcover_game_hint(game, WORDCOVER_FRAME_STEPS, NULL, &advice, &error));
  } while (advice->outlook == WORDCOVER_OUTLOOK_UNDECIDED);
  if (advice->hint) {
    printf("%s %s\n", advice->hint->nudge, reveal ? advice->hint->answer : advice->hint->reason);
    if (reveal) play(game, advice->hint->move);
  }
  wordcover_free(advice);
}

int main(int argc, char** argv) {
  wordcover_generator_options options = WORDCOVER_INIT(wordcover_generator_options);
  options.kind = "wheel";
  wordcover_generator* generator;
  wordcover_generated* made;
  wordcover_puzzle* puzzle;
  wordcover_level* level;
  wordcover_game* game;
  const uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
  must(wordcover_generator_new(&options, &generator, &error));
  must(wordcover_generate(generator, seed, WORDCOVER_NO_LIMIT, NULL, &made, &error));
  must(wordcover_puzzle_parse(made->text, strlen(made->text), NULL, &puzzle, &error));
  must(wordcover_puzzle_level(puzzle, &level, &error));
  must(wordcover_game_new(puzzle, WORDCOVER_NO_LIMIT, NULL, &game, &error));
  wordcover_free(generator);
  wordcover_free(puzzle);

  for (size_t i = 0; i < level->note_count; ++i)
    if (strcmp(level->notes[i]->key, "rules") == 0) puts(level->notes[i]->text);
  puts("Type a word, ? for a hint, ! for its answer, or - to undo.");
  char word[64];
  int solved;
  while (!(solved = draw(game, level)) && printf("> ") && scanf("%63s", word) == 1) {
    if (*word == '?' || *word == '!') {
      hint(game, *word == '!');
    } else if (*word == '-') {
      must(wordcover_game_undo(game, NULL, &error));
    } else {
      guess(game, made, word);
    }
  }
  if (solved) puts("Solved!");

  wordcover_free(game);
  wordcover_free(level);
  wordcover_free(made);
  return 0;
}
