/* The C interface of wordcover. docs/games.md is the guide.
 *
 * Ownership. What a function stores through a `T**` is yours: pass it to wordcover_free, in any order.
 * What you reach through it is const and lives as long as it does. The library copies what you pass in.
 *
 * Errors. A function returns WORDCOVER_OK or sets its result to NULL, and then describes the fault in
 * `*error`, unless you pass NULL for that.
 *
 * Structs. Those that you fill in start with their `size`, and zero is every other field's default: write
 * `T t = WORDCOVER_INIT(T);`, or pass NULL for options. Later versions add fields at the end of any struct
 * but wordcover_cell and wordcover_range, and add values to any enumeration.
 *
 * Text is UTF-8. Text in a result is never NULL.
 *
 * Budgets. A long call takes `steps` (or WORDCOVER_NO_LIMIT) and `cancel` (or NULL).
 *
 * Threads. Use a game or a search from one thread at a time. Everything else may be shared.
 */
#ifndef WORDCOVER_WORDCOVER_H
#define WORDCOVER_WORDCOVER_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility push(default)
#endif

#define WORDCOVER_INIT(type) \
  { .size = sizeof(type) }
#define WORDCOVER_NO_LIMIT UINT64_MAX
/* A budget that fits in a frame with room to spare. */
#define WORDCOVER_FRAME_STEPS 40000
/* The upper end of a range that has none. */
#define WORDCOVER_ANY UINT32_MAX

/* ---- Basics ---- */

typedef int32_t wordcover_status;
enum {
  WORDCOVER_OK,
  WORDCOVER_BAD_INPUT,    /* A puzzle, word list, save or request is at fault, or a file cannot be read. */
  WORDCOVER_BAD_ARGUMENT, /* The program is at fault: a NULL, a wrong `size`, an unknown constant. */
  WORDCOVER_CUT_SHORT,    /* Cancelled or out of budget, in a call that has nothing to show until it ends. */
  WORDCOVER_NO_MEMORY,    /* `*error` may then be NULL. */
  WORDCOVER_INTERNAL_ERROR
};

typedef struct wordcover_error {
  const char* message; /* The cause alone. */
  const char* report;  /* "FILE:LINE:COLUMN: error: message", then the line and a caret, as far as known. */
  const char* file;
  int32_t line, column; /* From 1; 0 if unknown. */
} wordcover_error;

typedef void (*wordcover_warn)(void* user, const wordcover_error* warning);

typedef struct wordcover_bytes {
  const char* data; /* Followed by a zero byte. */
  size_t size;
} wordcover_bytes;

typedef struct wordcover_cell {
  int32_t row, column; /* From 0. */
} wordcover_cell;

typedef struct wordcover_range {
  uint32_t lo, hi; /* Both included. */
} wordcover_range;

/* Does nothing with NULL. */
void wordcover_free(void* object);
const char* wordcover_version(void);
/* Raised by every release in which a seed gives another puzzle than before. */
uint32_t wordcover_generator_version(void);

/* Raise it from any thread to end the calls that were given it. */
typedef struct wordcover_cancel wordcover_cancel;
wordcover_status wordcover_cancel_new(wordcover_cancel** result, wordcover_error** error);
void wordcover_cancel_set(wordcover_cancel* cancel, int32_t raised);

/* ---- Words ---- */

/* Loads each word list once, for any number of puzzles. Where one is asked for, NULL gives a fresh one. */
typedef struct wordcover_lexicon wordcover_lexicon;
typedef struct wordcover_words wordcover_words;

typedef struct wordcover_lexicon_options {
  size_t size;
  const char* encoding; /* Of word files; detected by default. */
  wordcover_warn warn;  /* Called for as long as the lexicon or anything made from it lives. */
  void* user;
  int64_t no_files; /* Only bundled and added lists can be opened. */
} wordcover_lexicon_options;

typedef struct wordcover_word {
  const char* text;     /* Its letters joined. */
  const char* spelling; /* As its list wrote it. */
  const wordcover_cell* cells;
  size_t cell_count;
  const char* const* tiles; /* "?" for a blank. */
  size_t tile_count;
  uint32_t score;
  uint32_t rule; /* If a sharing rule placed it, that rule's place among the word rules, from 1. */
} wordcover_word;

typedef struct wordcover_matches {
  const wordcover_word* const* words;
  size_t count;
} wordcover_matches;

wordcover_status wordcover_lexicon_new(const wordcover_lexicon_options* options, wordcover_lexicon** result,
                                       wordcover_error** error);
/* Supplies a word file, as text or packed, from memory. A puzzle that names `name` gets it. */
wordcover_status wordcover_lexicon_add(wordcover_lexicon* lexicon, const char* name, const void* bytes,
                                       size_t size, wordcover_error** error);
/* Supplies a language pack from memory. It is then that language's dictionary. */
wordcover_status wordcover_lexicon_add_pack(wordcover_lexicon* lexicon, const void* bytes, size_t size,
                                            wordcover_error** error);

/* The added list or the file called `name`; with NULL, the dictionary. `language` is BCP 47, or NULL. */
wordcover_status wordcover_words_open(const wordcover_lexicon* lexicon, const char* name,
                                      const char* language, const wordcover_cancel* cancel,
                                      wordcover_words** result, wordcover_error** error);
wordcover_status wordcover_words_is_word(const wordcover_words* words, const char* text, int32_t* result,
                                         wordcover_error** error);
wordcover_status wordcover_words_is_prefix(const wordcover_words* words, const char* text, int32_t* result,
                                           wordcover_error** error);
/* `pattern` is like "c?t*" or "[aeiou]??". */
wordcover_status wordcover_words_like(const wordcover_words* words, const char* pattern,
                                      wordcover_matches** result, wordcover_error** error);
/* `tiles` is like "retina?" or "qu,i,t,?". */
wordcover_status wordcover_words_from_tiles(const wordcover_words* words, const char* tiles,
                                            const wordcover_cancel* cancel, wordcover_matches** result,
                                            wordcover_error** error);
/* `board` is like "cats/dore" or "qu i t/a e s". Each word comes with one of its routes. */
wordcover_status wordcover_words_on_board(const wordcover_words* words, const char* board, int32_t diagonals,
                                          const wordcover_cancel* cancel, wordcover_matches** result,
                                          wordcover_error** error);

/* ---- Catalogues ---- */

/* Everything that a player reads, in one language. docs/catalogues.md describes the file. */
typedef struct wordcover_catalogue wordcover_catalogue;

/* `name`, for messages, and `warn` may be NULL. */
wordcover_status wordcover_catalogue_parse(const void* bytes, size_t size, const char* name,
                                           wordcover_warn warn, void* user, wordcover_catalogue** result,
                                           wordcover_error** error);

/* ---- Puzzles ---- */

typedef struct wordcover_puzzle wordcover_puzzle;

typedef struct wordcover_load_options {
  size_t size;
  const wordcover_lexicon* lexicon;
  const char* folder;   /* Of word files, when parsing. */
  const char* name;     /* For messages, when parsing; one that ends in ".dlx" marks a matrix. */
  const char* encoding; /* Detected by default. */
  wordcover_warn warn;  /* Called during this call only. */
  void* user;
  const wordcover_cancel* cancel;
  uint64_t max_memory;                  /* Bytes; 4 GB by default. */
  const wordcover_catalogue* catalogue; /* By default, that of the puzzle's language. */
} wordcover_load_options;

wordcover_status wordcover_puzzle_load(const char* path, const wordcover_load_options* options,
                                       wordcover_puzzle** result, wordcover_error** error);
wordcover_status wordcover_puzzle_parse(const void* bytes, size_t size, const wordcover_load_options* options,
                                        wordcover_puzzle** result, wordcover_error** error);

typedef struct wordcover_square {
  const char* given;      /* "" if the cell is open. */
  const char* choices;    /* The letters that it may hold, with spaces between; "" for any. */
  int64_t label;          /* -1 if it has none. */
  wordcover_range words;  /* How often words must cover it, */
  wordcover_range pieces; /* and pieces. */
  int32_t block, bar_right, bar_below;
  double x, y; /* Its centre, in cell widths from the top left of the picture. */
} wordcover_square;

typedef struct wordcover_grid {
  const wordcover_square* const* squares; /* Row after row. */
  int32_t rows, columns;
} wordcover_grid;

enum {
  WORDCOVER_DIRECTION_RIGHT,
  WORDCOVER_DIRECTION_LEFT,
  WORDCOVER_DIRECTION_DOWN,
  WORDCOVER_DIRECTION_UP,
  WORDCOVER_DIRECTION_DOWNRIGHT,
  WORDCOVER_DIRECTION_DOWNLEFT,
  WORDCOVER_DIRECTION_UPRIGHT,
  WORDCOVER_DIRECTION_UPLEFT
};
typedef struct wordcover_slot {
  const wordcover_cell* cells;
  size_t cell_count;
  const char* clue;
  uint32_t number;
  int32_t down;
  int32_t direction; /* Among hexagons, slots run down to the right and to the left. */
} wordcover_slot;

/* What one word rule tells the player to look for. */
typedef struct wordcover_wanted {
  const char* const* words; /* The list to show, if the rule asks for all of its words. */
  size_t word_count;
  wordcover_range count, length;
  const char* const* within; /* The letters to make them from, if it names some: a wheel. */
  size_t within_count;
  const wordcover_cell*
      track; /* The cells, in order, that its words lie along end to end, if there are any. */
  size_t track_count;
} wordcover_wanted;

typedef struct wordcover_tile {
  const char* letters; /* "?" for a blank. */
  uint32_t value, count;
} wordcover_tile;

enum { WORDCOVER_PIECE_FIXED, WORDCOVER_PIECE_TURNING, WORDCOVER_PIECE_FLIPPING };
typedef struct wordcover_piece {
  const char* name;
  const wordcover_grid* shape;
  wordcover_range copies;
  int32_t freedom;
} wordcover_piece;

typedef struct wordcover_note {
  const char *key, *text;
} wordcover_note;

/* Cells that belong together, in the order stated. */
typedef struct wordcover_group {
  const char* text;
  const wordcover_cell* cells;
  size_t cell_count;
} wordcover_group;

/* Each cell of `from` is joined to each of `to`, both ways. */
typedef struct wordcover_link {
  const wordcover_group *from, *to;
} wordcover_link;

typedef struct wordcover_mark {
  const char *key, *text; /* "circle", "shade" and the like. */
  wordcover_cell cell;
} wordcover_mark;

/* What a game draws. */
typedef struct wordcover_level {
  const char *title, *author, *language;
  const wordcover_grid* grid; /* 0 by 0 if there is no board. */
  const wordcover_slot* const* slots;
  size_t slot_count;
  const wordcover_wanted* const* wanted;
  size_t wanted_count;
  const wordcover_tile* const* tiles;
  size_t tile_count;
  const wordcover_piece* const* pieces;
  size_t piece_count;
  const wordcover_note* const* notes;
  size_t note_count;
  const char* rules;                     /* In a player's words. */
  const wordcover_group* const* regions; /* With their names. */
  size_t region_count;
  /* With the letters that they contain, with spaces between. A cage has as many as it has cells. */
  const wordcover_group* const* cages;
  size_t cage_count;
  const wordcover_link* const* links;
  size_t link_count;
  const wordcover_mark* const* marks;
  size_t mark_count;
  int32_t hex, wraps_across, wraps_down;
  int32_t shows_givens, shows_numbers, shows_blocks;
} wordcover_level;

wordcover_status wordcover_puzzle_level(const wordcover_puzzle* puzzle, wordcover_level** result,
                                        wordcover_error** error);

/* ---- Solving ---- */

enum { WORDCOVER_MOVE_LETTER, WORDCOVER_MOVE_WORD, WORDCOVER_MOVE_SPELLING, WORDCOVER_MOVE_PIECE };
typedef struct wordcover_move {
  size_t size;
  int32_t kind;
  /* The letter (none rubs it out), the word (with none, it is read from the board), or the piece's name. */
  const char* text;
  const wordcover_cell* cells;
  size_t cell_count;
  /* Optional: the letter in each cell ("" on a plain square), or a spelling's tiles ("?" for a blank). */
  const char* const* letters;
  size_t letter_count;
} wordcover_move;

typedef struct wordcover_solution {
  const char* json;           /* The whole of it, as `wordcover solve --format json` prints it. */
  const char* const* letters; /* Row after row: a letter, "#" for a block, or "". */
  int32_t rows, columns;
  const wordcover_word* const* words;
  size_t word_count;
  const wordcover_move* const* pieces;
  size_t piece_count;
  const wordcover_cell* blanks;
  size_t blank_count;
  const uint32_t* options; /* Of a .dlx matrix, from 1. */
  size_t option_count;
  int64_t objective;
  int32_t has_objective;
} wordcover_solution;

typedef struct wordcover_search_options {
  size_t size;
  uint64_t seed;
  int32_t seeded;   /* Use `seed` to shuffle the search. */
  uint32_t threads; /* 1 by default. */
  int64_t up_to_symmetry;
} wordcover_search_options;

enum { WORDCOVER_OUTCOME_FINISHED, WORDCOVER_OUTCOME_STOPPED, WORDCOVER_OUTCOME_UNDECIDED };
typedef struct wordcover_answers {
  const wordcover_solution* const* solutions;
  size_t count;
  int32_t outcome; /* Stopped: at `limit`. Undecided: cut short, so an objective is not proven the best. */
} wordcover_answers;

typedef struct wordcover_count {
  uint64_t found; /* Exact only if `complete`. */
  int64_t objective;
  int32_t has_objective, complete;
} wordcover_count;

enum {
  WORDCOVER_VERDICT_NONE,
  WORDCOVER_VERDICT_UNIQUE,
  WORDCOVER_VERDICT_SEVERAL,
  WORDCOVER_VERDICT_UNDECIDED
};
typedef struct wordcover_uniqueness {
  const wordcover_solution* const* solutions; /* Up to two. */
  size_t count;
  int32_t verdict;
} wordcover_uniqueness;

typedef struct wordcover_violation {
  const char *rule, *message;
  const wordcover_cell* cell; /* May be NULL. */
  int32_t line, column;
} wordcover_violation;

wordcover_status wordcover_puzzle_solve(const wordcover_puzzle* puzzle, uint64_t limit,
                                        const wordcover_search_options* options, uint64_t steps,
                                        const wordcover_cancel* cancel, wordcover_answers** result,
                                        wordcover_error** error);
wordcover_status wordcover_puzzle_count(const wordcover_puzzle* puzzle,
                                        const wordcover_search_options* options, uint64_t steps,
                                        const wordcover_cancel* cancel, wordcover_count** result,
                                        wordcover_error** error);
wordcover_status wordcover_puzzle_check(const wordcover_puzzle* puzzle,
                                        const wordcover_search_options* options, uint64_t steps,
                                        const wordcover_cancel* cancel, wordcover_uniqueness** result,
                                        wordcover_error** error);
/* The first rule that an answer in JSON breaks, or NULL if it is right. */
wordcover_status wordcover_puzzle_verify(const wordcover_puzzle* puzzle, const char* json,
                                         wordcover_violation** result, wordcover_error** error);

/* Finds each solution once, a little at a time. It starts no thread. */
typedef struct wordcover_search wordcover_search;
enum { WORDCOVER_EVENT_SOLUTION, WORDCOVER_EVENT_FINISHED, WORDCOVER_EVENT_PAUSED };

/* `seed` may be NULL. */
wordcover_status wordcover_search_new(const wordcover_puzzle* puzzle, const uint64_t* seed,
                                      wordcover_search** result, wordcover_error** error);
/* Goes on to the next solution, the end, or the end of the budget. */
wordcover_status wordcover_search_step(wordcover_search* search, uint64_t steps,
                                       const wordcover_cancel* cancel, int32_t* event,
                                       wordcover_error** error);
/* The last solution; before the first, the best seen under an objective, unproven; or else NULL. */
wordcover_status wordcover_search_current(const wordcover_search* search, wordcover_solution** result,
                                          wordcover_error** error);

/* ---- Grades and hints ---- */

enum { WORDCOVER_DIFFICULTY_EASY, WORDCOVER_DIFFICULTY_MEDIUM, WORDCOVER_DIFFICULTY_HARD };
enum {
  WORDCOVER_TECHNIQUE_ONLY_CHOICE,
  WORDCOVER_TECHNIQUE_COMMON_LETTER,
  WORDCOVER_TECHNIQUE_LOOK_AHEAD,
  WORDCOVER_TECHNIQUE_CHAIN,
  WORDCOVER_TECHNIQUE_GUESS
};

typedef struct wordcover_grade {
  const uint32_t* uses; /* The number of steps, by technique. */
  size_t technique_count;
  uint64_t total_choices, effort;
  uint32_t most_choices;
  int32_t difficulty, hardest;
} wordcover_grade;

enum {
  WORDCOVER_SUBJECT_CELL,
  WORDCOVER_SUBJECT_SLOT,
  WORDCOVER_SUBJECT_WORD,
  WORDCOVER_SUBJECT_WORD_COUNT,
  WORDCOVER_SUBJECT_TILE,
  WORDCOVER_SUBJECT_PIECE,
  WORDCOVER_SUBJECT_LABEL,
  WORDCOVER_SUBJECT_OTHER
};
/* A part of the puzzle that must be settled. */
typedef struct wordcover_subject {
  const char* name;
  const wordcover_cell* cells; /* What to highlight. */
  size_t cell_count;
  int32_t kind;
} wordcover_subject;

/* A move that fits so far, but leaves `dead_end` with no way after `forced_moves` more. */
typedef struct wordcover_rival {
  const wordcover_move* move;
  const wordcover_subject* dead_end;
  uint32_t forced_moves;
} wordcover_rival;

typedef struct wordcover_hint {
  const char *nudge, *reason, *opening, *answer; /* Sentences; each gives more away. */
  const wordcover_move* move;
  const wordcover_subject* subject;
  const wordcover_rival* const* rivals;
  size_t rival_count;
  int32_t technique;
  uint32_t choices;
  const wordcover_cell* opening_cells; /* What `opening` speaks of. */
  size_t opening_cell_count;
} wordcover_hint;

/* The hints that lead from the empty board to a solution. */
typedef struct wordcover_path {
  const wordcover_hint* const* hints;
  size_t count;
  const wordcover_grade* grade; /* NULL unless it is finished and solvable. */
  int32_t outcome, solvable;
} wordcover_path;

wordcover_status wordcover_puzzle_grade(const wordcover_puzzle* puzzle, uint64_t steps,
                                        const wordcover_cancel* cancel, wordcover_grade** result,
                                        wordcover_error** error);
wordcover_status wordcover_puzzle_hints(const wordcover_puzzle* puzzle, uint64_t steps,
                                        const wordcover_cancel* cancel, wordcover_path** result,
                                        wordcover_error** error);

/* ---- Generating ---- */

typedef struct wordcover_generator wordcover_generator;

/* The fields are the options of `wordcover generate`; docs/generating.md describes them. */
typedef struct wordcover_generator_options {
  size_t size;
  const char* kind;       /* "overlap" by default. */
  const char* difficulty; /* "easy", "medium" or "hard"; by default, each in turn. */
  int32_t rows, columns, word_count, letter_count;
  const char *language, *message;
  const char* grid;                     /* Rows of `.` and `#`, which end at `/` or a line end. */
  const char *words, *accept, *exclude; /* Names of added lists, or of files in `folder`. */
  const char* folder;
  const wordcover_lexicon* lexicon;
  wordcover_warn warn; /* Called for as long as the generator lives. */
  void* user;
  const wordcover_cancel* cancel;
  const char* theme; /* A theme's name, "random" or "none". */
  const char *style, *board, *shape, *directions, *title;
  /* Words in the place of `words`, and NULL or a clue for each. */
  const char *const *entries, *const *clues;
  size_t entry_count;
  /* For quote drops, and NULL or an author for each. */
  const char *const *texts, *const *authors;
  size_t text_count;
  const char* const* avoid; /* Answers that a book has used already. */
  size_t avoid_count;
} wordcover_generator_options;

typedef struct wordcover_generated {
  const char* text; /* The .puzzle file, for wordcover_puzzle_parse. */
  const wordcover_solution* answer;
  const wordcover_grade* grade;
  const char* const* bonus_words; /* Of a wheel, and of any stored level. */
  size_t bonus_word_count;
  const char* message; /* Of a word search. */
  const char* theme;   /* Its name, or "". */
} wordcover_generated;

typedef struct wordcover_batch {
  const wordcover_generated* const* puzzles;
  size_t count; /* Less than was asked for if it was cut short. */
} wordcover_batch;

enum {
  WORDCOVER_CLUED_UNIQUE,
  WORDCOVER_CLUED_NO_SOLUTION,
  WORDCOVER_CLUED_SAME_LETTERS, /* No letter that could be given tells two solutions apart. */
  WORDCOVER_CLUED_UNDECIDED
};
typedef struct wordcover_clued {
  const char* text;                 /* If unique: the .puzzle file with the letters given. */
  const wordcover_solution* answer; /* NULL unless unique. */
  const wordcover_cell* given;
  size_t given_count;
  int32_t status;
} wordcover_clued;

wordcover_status wordcover_generator_new(const wordcover_generator_options* options,
                                         wordcover_generator** result, wordcover_error** error);
/* A puzzle with one solution: the same on every device, for one generator version. */
wordcover_status wordcover_generate(const wordcover_generator* generator, uint64_t seed, uint64_t steps,
                                    const wordcover_cancel* cancel, wordcover_generated** result,
                                    wordcover_error** error);
/* Different puzzles. `steps` is for each; `threads` never changes one. */
wordcover_status wordcover_generate_batch(const wordcover_generator* generator, uint64_t seed, uint64_t count,
                                          uint32_t threads, uint64_t steps, const wordcover_cancel* cancel,
                                          wordcover_batch** result, wordcover_error** error);

/* Makes the puzzle of wordcover_generate a little each frame. It may outlive its generator, and so may the
   calls of `warn`. */
typedef struct wordcover_generation wordcover_generation;
wordcover_status wordcover_generation_new(const wordcover_generator* generator, uint64_t seed,
                                          wordcover_generation** result, wordcover_error** error);
/* WORDCOVER_EVENT_PAUSED until the puzzle is made (SOLUTION) or given up (FINISHED). */
wordcover_status wordcover_generation_step(wordcover_generation* generation, uint64_t steps,
                                           const wordcover_cancel* cancel, int32_t* event,
                                           wordcover_error** error);
/* NULL until it is made. */
wordcover_status wordcover_generation_puzzle(const wordcover_generation* generation,
                                             wordcover_generated** result, wordcover_error** error);

/* Makes a puzzle unique by giving letters, none of them needless. */
wordcover_status wordcover_puzzle_add_clues(const wordcover_puzzle* puzzle, uint64_t seed, uint64_t steps,
                                            const wordcover_cancel* cancel, wordcover_clued** result,
                                            wordcover_error** error);

/* ---- Playing ---- */

typedef struct wordcover_game wordcover_game;

enum {
  WORDCOVER_FAULT_NONE,
  WORDCOVER_FAULT_WRONG_KIND,
  WORDCOVER_FAULT_OFF_BOARD,
  WORDCOVER_FAULT_BAD_ROUTE,
  WORDCOVER_FAULT_BAD_PIECE,
  WORDCOVER_FAULT_BAD_LETTER,
  WORDCOVER_FAULT_LETTER_CLASH,
  WORDCOVER_FAULT_NOT_A_WORD,
  WORDCOVER_FAULT_REPEATED,
  WORDCOVER_FAULT_OCCUPIED,
  WORDCOVER_FAULT_TOO_MANY,
  WORDCOVER_FAULT_NO_TILES,
  WORDCOVER_FAULT_OTHER
};
/* An illegal move is no error: the call is WORDCOVER_OK and `fault` says why. */
typedef struct wordcover_ruling {
  const char* message;
  const wordcover_cell* cell; /* Where it goes wrong, or NULL. */
  int32_t clash;              /* The index of a move in its way, or -1. */
  int32_t fault;
  const wordcover_subject* subject; /* The part of the puzzle that stands in its way. */
  const char* key;                  /* That of `message` in a catalogue: the exact reason. */
} wordcover_ruling;

enum {
  WORDCOVER_SWIPE_ANSWER, /* It now lies in its place, unless `ruling` names a wrong move in the way. */
  WORDCOVER_SWIPE_BONUS,
  WORDCOVER_SWIPE_ALREADY_FOUND,
  WORDCOVER_SWIPE_NO_WORD, /* `ruling` says why. */
  WORDCOVER_SWIPE_UNDECIDED
};
typedef struct wordcover_swipe {
  const char *word, *message;
  const wordcover_move* move; /* Of an answer; otherwise NULL. */
  const wordcover_ruling* ruling;
  int32_t kind;
} wordcover_swipe;

typedef struct wordcover_state {
  const wordcover_move* const* moves; /* Those that stand, oldest first. */
  size_t move_count;
  const char* const* letters; /* Row after row: the letter given or played, or "". */
  const uint32_t* uses_left;  /* Row after row: how many more times words may pass. */
  int32_t rows, columns, solved;
  const char* const* bonus_found; /* Oldest first. */
  size_t bonus_found_count;
} wordcover_state;

enum { WORDCOVER_OUTLOOK_POSSIBLE, WORDCOVER_OUTLOOK_IMPOSSIBLE, WORDCOVER_OUTLOOK_UNDECIDED };
typedef struct wordcover_advice {
  const wordcover_hint* hint; /* From wordcover_game_hint, if possible and not solved; otherwise NULL. */
  int32_t mistake;            /* The index of the first move after which it was impossible, or -1. */
  int32_t outlook;
} wordcover_advice;

/* Does the slow work, so call it while loading. */
wordcover_status wordcover_game_new(const wordcover_puzzle* puzzle, uint64_t steps,
                                    const wordcover_cancel* cancel, wordcover_game** result,
                                    wordcover_error** error);
/* What wordcover_game_play would say. */
wordcover_status wordcover_game_check(wordcover_game* game, const wordcover_move* move,
                                      wordcover_ruling** result, wordcover_error** error);
/* Makes the move if it is legal. */
wordcover_status wordcover_game_play(wordcover_game* game, const wordcover_move* move,
                                     wordcover_ruling** result, wordcover_error** error);
/* Removes one move and keeps the later ones. */
wordcover_status wordcover_game_take_back(wordcover_game* game, size_t index, wordcover_error** error);
/* Reverses the last play or take-back. `undone`, which may be NULL, says whether there was one. */
wordcover_status wordcover_game_undo(wordcover_game* game, int32_t* undone, wordcover_error** error);
/* Reverses the last undo, if no move was made or taken back since. `redone` may be NULL. */
wordcover_status wordcover_game_redo(wordcover_game* game, int32_t* redone, wordcover_error** error);
/* The player made a word, in any kind of puzzle: a spelling with its text, or a word with its cells. */
wordcover_status wordcover_game_swipe(wordcover_game* game, const wordcover_move* move, uint64_t steps,
                                      const wordcover_cancel* cancel, wordcover_swipe** result,
                                      wordcover_error** error);
/* The puzzle that is being played, for wordcover_puzzle_level. */
wordcover_status wordcover_game_puzzle(const wordcover_game* game, wordcover_puzzle** result,
                                       wordcover_error** error);
wordcover_status wordcover_game_state(wordcover_game* game, wordcover_state** result,
                                      wordcover_error** error);

/* Each of these three goes on from where its budget left it undecided when it is asked again. */
wordcover_status wordcover_game_can_finish(wordcover_game* game, uint64_t steps,
                                           const wordcover_cancel* cancel, int32_t* outlook,
                                           wordcover_error** error);
wordcover_status wordcover_game_find_mistake(wordcover_game* game, uint64_t steps,
                                             const wordcover_cancel* cancel, wordcover_advice** result,
                                             wordcover_error** error);
wordcover_status wordcover_game_hint(wordcover_game* game, uint64_t steps, const wordcover_cancel* cancel,
                                     wordcover_advice** result, wordcover_error** error);

wordcover_status wordcover_game_save(const wordcover_game* game, wordcover_bytes** result,
                                     wordcover_error** error);
/* Changes nothing if the save is damaged, too new, or from another puzzle. */
wordcover_status wordcover_game_restore(wordcover_game* game, const void* bytes, size_t size,
                                        wordcover_error** error);

/* ---- Stored levels ---- */

/* Puzzles with their answers, grades and bonus words, which are played without a search or a dictionary.
 * Add to one from one thread at a time. */
typedef struct wordcover_levels wordcover_levels;

wordcover_status wordcover_levels_new(wordcover_levels** result, wordcover_error** error);
/* Solves and grades the puzzle, which must have exactly one solution. */
wordcover_status wordcover_levels_add(wordcover_levels* levels, const wordcover_puzzle* puzzle,
                                      uint64_t steps, const wordcover_cancel* cancel,
                                      wordcover_error** error);
/* All of them as one file, and back. */
wordcover_status wordcover_levels_store(const wordcover_levels* levels, wordcover_bytes** result,
                                        wordcover_error** error);
wordcover_status wordcover_levels_load(const void* bytes, size_t size, wordcover_levels** result,
                                       wordcover_error** error);
size_t wordcover_levels_count(const wordcover_levels* levels);
wordcover_status wordcover_levels_get(const wordcover_levels* levels, size_t index,
                                      wordcover_generated** result, wordcover_error** error);
wordcover_status wordcover_levels_play(const wordcover_levels* levels, size_t index,
                                       const wordcover_load_options* options, wordcover_game** result,
                                       wordcover_error** error);

#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
