// Through the shared library and its header alone.
#include <doctest/doctest.h>

#include <fstream>
#include <string>
#include <thread>
#include <vector>

#include "wordcover/wordcover.h"

namespace {

template <class T>
class Held {
 public:
  Held() = default;
  Held(const Held&) = delete;
  Held& operator=(const Held&) = delete;
  ~Held() { wordcover_free(object_); }

  T** out() {
    wordcover_free(object_);
    object_ = nullptr;
    return &object_;
  }
  operator T*() const { return object_; }
  T* operator->() const { return object_; }

 private:
  T* object_ = nullptr;
};

using Text = std::string;
constexpr std::uint64_t kAll = WORDCOVER_NO_LIMIT;
constexpr const char* kCorner =
    "title \"Corner\"\ngrid { ... / ##. / ##. / ##. }\nfill { cab, hot, tree, moss }\nclue 2 down \"Oak\"";

struct Fixture {
  void ok(wordcover_status status) const {
    INFO(Text(error ? error->report : ""));
    REQUIRE(status == WORDCOVER_OK);
  }
  void parse(const Text& text, const wordcover_load_options* options = nullptr) {
    ok(wordcover_puzzle_parse(text.data(), text.size(), options, puzzle.out(), error.out()));
  }

  Held<wordcover_error> error;
  Held<wordcover_puzzle> puzzle;
};

}  // namespace

TEST_CASE_FIXTURE(Fixture, "bad input comes with its place, and a bad argument with its name") {
  wordcover_load_options options = WORDCOVER_INIT(wordcover_load_options);
  options.name = "level.puzzle";
  const Text text = "grid 2x2\nfil { at }";
  CHECK(wordcover_puzzle_parse(text.data(), text.size(), &options, puzzle.out(), error.out()) ==
        WORDCOVER_BAD_INPUT);
  CHECK_FALSE(puzzle);
  CHECK(error->line == 2);
  CHECK(Text(error->report).starts_with("level.puzzle:2:1: error: "));
  CHECK(wordcover_puzzle_load("no such file", nullptr, puzzle.out(), nullptr) == WORDCOVER_BAD_INPUT);

  Held<wordcover_game> game;
  CHECK(wordcover_game_new(nullptr, kAll, nullptr, game.out(), error.out()) == WORDCOVER_BAD_ARGUMENT);
  CHECK(Text(error->message) == "puzzle is NULL");
  CHECK(wordcover_puzzle_parse("", 0, nullptr, nullptr, error.out()) == WORDCOVER_BAD_ARGUMENT);
}

TEST_CASE_FIXTURE(Fixture, "options from a newer header pass unless they use a new field") {
  struct {
    wordcover_load_options known;
    std::uint64_t added;
  } newer{};
  CHECK(wordcover_puzzle_parse("", 0, &newer.known, puzzle.out(), error.out()) == WORDCOVER_BAD_ARGUMENT);
  newer.known.size = sizeof newer;
  parse(kCorner, &newer.known);
  newer.added = 1;
  CHECK(wordcover_puzzle_parse("", 0, &newer.known, puzzle.out(), error.out()) == WORDCOVER_BAD_ARGUMENT);
}

TEST_CASE_FIXTURE(Fixture, "a pack from memory is its language's dictionary") {
  Held<wordcover_lexicon> lexicon;
  ok(wordcover_lexicon_new(nullptr, lexicon.out(), error.out()));
  std::ifstream file(WORDCOVER_SOURCE_DIR "/fuzz/seeds/language_pack/format-1.wclang", std::ios::binary);
  const Text pack{std::istreambuf_iterator<char>(file), {}};
  CHECK(wordcover_lexicon_add_pack(lexicon, pack.data(), pack.size() / 2, nullptr) == WORDCOVER_BAD_INPUT);
  ok(wordcover_lexicon_add_pack(lexicon, pack.data(), pack.size(), error.out()));
  Held<wordcover_words> words;
  ok(wordcover_words_open(lexicon, nullptr, "fi", nullptr, words.out(), error.out()));
  std::int32_t yes = 0;
  ok(wordcover_words_is_word(words, "sää", &yes, error.out()));
  CHECK(yes);
}

TEST_CASE_FIXTURE(Fixture, "lists from memory serve queries and puzzles, with warnings and without files") {
  int warnings = 0;
  wordcover_lexicon_options lexicon_options = WORDCOVER_INIT(wordcover_lexicon_options);
  lexicon_options.no_files = 1;
  lexicon_options.warn = [](void* count, const wordcover_error*) { ++*static_cast<int*>(count); };
  lexicon_options.user = &warnings;
  Held<wordcover_lexicon> lexicon;
  ok(wordcover_lexicon_new(&lexicon_options, lexicon.out(), error.out()));
  const Text latin1 = "cat;70\ncot\ncaf\xE9\n";
  ok(wordcover_lexicon_add(lexicon, "list", latin1.data(), latin1.size(), error.out()));

  Held<wordcover_words> words;
  CHECK(wordcover_words_open(lexicon, __FILE__, nullptr, nullptr, words.out(), nullptr) ==
        WORDCOVER_BAD_INPUT);
  ok(wordcover_words_open(lexicon, "list", nullptr, nullptr, words.out(), error.out()));
  CHECK(warnings == 1);
  std::int32_t yes = 0;
  ok(wordcover_words_is_word(words, "ca", &yes, error.out()));
  CHECK_FALSE(yes);
  ok(wordcover_words_is_prefix(words, "ca", &yes, error.out()));
  CHECK(yes);
  Held<wordcover_matches> matches;
  ok(wordcover_words_like(words, "c?t*", matches.out(), error.out()));
  REQUIRE(matches->count == 2);
  CHECK(matches->words[0]->score == 70);
  ok(wordcover_words_from_tiles(words, "fac?", nullptr, matches.out(), error.out()));
  REQUIRE(matches->count == 2);
  CHECK(Text(matches->words[0]->spelling) == "café");
  ok(wordcover_words_on_board(words, "co/xt", 0, nullptr, matches.out(), error.out()));
  REQUIRE(matches->count == 1);
  CHECK(matches->words[0]->cells[2].row == 1);

  wordcover_load_options options = WORDCOVER_INIT(wordcover_load_options);
  options.lexicon = lexicon;
  parse("grid 1x3\nfill \"list\"\nmaximize score", &options);
  Held<wordcover_count> count;
  ok(wordcover_puzzle_count(puzzle, nullptr, kAll, nullptr, count.out(), error.out()));
  CHECK(count->complete);
  CHECK(count->found == 1);
  CHECK(count->objective == 70);
}

TEST_CASE_FIXTURE(Fixture, "a level says what to draw") {
  Held<wordcover_level> level;
  parse(kCorner);
  ok(wordcover_puzzle_level(puzzle, level.out(), error.out()));
  CHECK(Text(level->title) == "Corner");
  CHECK(level->grid->squares[3]->block);
  REQUIRE(level->slot_count == 2);
  CHECK(Text(level->slots[1]->clue) == "Oak");

  parse(
      "grid { a 7 }\ntiles { t=3 ? } use any\nplace all of { at } on lines right\ncover 1..2 by words\n"
      "piece P turning { a. }");
  ok(wordcover_puzzle_level(puzzle, level.out(), error.out()));
  CHECK(Text(level->grid->squares[0]->given) == "A");
  CHECK(level->grid->squares[0]->words.hi == 2);
  CHECK(level->grid->squares[1]->label == 7);
  CHECK(Text(level->wanted[0]->words[0]) == "AT");
  CHECK(level->tile_count == 2);
  CHECK(level->pieces[0]->shape->columns == 2);
  CHECK(level->pieces[0]->freedom == WORDCOVER_PIECE_TURNING);
}

TEST_CASE_FIXTURE(Fixture, "solve, check, verify, grade and step agree") {
  parse(kCorner);
  Held<wordcover_answers> answers;
  ok(wordcover_puzzle_solve(puzzle, 5, nullptr, kAll, nullptr, answers.out(), error.out()));
  REQUIRE(answers->count == 1);
  CHECK(answers->outcome == WORDCOVER_OUTCOME_FINISHED);
  CHECK(Text(answers->solutions[0]->letters[5]) == "R");
  Held<wordcover_uniqueness> uniqueness;
  ok(wordcover_puzzle_check(puzzle, nullptr, kAll, nullptr, uniqueness.out(), error.out()));
  CHECK(uniqueness->verdict == WORDCOVER_VERDICT_UNIQUE);
  Held<wordcover_violation> violation;
  ok(wordcover_puzzle_verify(puzzle, answers->solutions[0]->json, violation.out(), error.out()));
  CHECK_FALSE(violation);
  ok(wordcover_puzzle_verify(puzzle, "{}", violation.out(), error.out()));
  CHECK(violation);

  Held<wordcover_grade> grade;
  Held<wordcover_path> path;
  ok(wordcover_puzzle_grade(puzzle, kAll, nullptr, grade.out(), error.out()));
  ok(wordcover_puzzle_hints(puzzle, kAll, nullptr, path.out(), error.out()));
  CHECK(grade->hardest == WORDCOVER_TECHNIQUE_LOOK_AHEAD);
  CHECK(path->grade->effort == grade->effort);
  CHECK(Text(path->hints[0]->rivals[0]->dead_end->name) == "2 down");

  Held<wordcover_search> search;
  ok(wordcover_search_new(puzzle, nullptr, search.out(), error.out()));
  puzzle.out();
  std::int32_t event = WORDCOVER_EVENT_PAUSED;
  while (event == WORDCOVER_EVENT_PAUSED) ok(wordcover_search_step(search, 1, nullptr, &event, error.out()));
  Held<wordcover_solution> solution;
  ok(wordcover_search_current(search, solution.out(), error.out()));
  CHECK(Text(solution->json) == answers->solutions[0]->json);
}

TEST_CASE_FIXTURE(Fixture, "a game is played, questioned, saved and won") {
  parse(kCorner);
  Held<wordcover_game> game;
  ok(wordcover_game_new(puzzle, kAll, nullptr, game.out(), error.out()));
  const std::vector<wordcover_cell> top{{0, 0}, {0, 1}, {0, 2}};
  wordcover_move move{sizeof move, WORDCOVER_MOVE_WORD, "dog", top.data(), top.size()};
  Held<wordcover_ruling> ruling;
  ok(wordcover_game_check(game, &move, ruling.out(), error.out()));
  CHECK(ruling->fault == WORDCOVER_FAULT_NOT_A_WORD);
  move.text = "cab";
  ok(wordcover_game_play(game, &move, ruling.out(), error.out()));
  CHECK(ruling->fault == WORDCOVER_FAULT_NONE);
  move.kind = 9;
  CHECK(wordcover_game_play(game, &move, ruling.out(), nullptr) == WORDCOVER_BAD_ARGUMENT);

  std::int32_t outlook = 0;
  ok(wordcover_game_can_finish(game, kAll, nullptr, &outlook, error.out()));
  CHECK(outlook == WORDCOVER_OUTLOOK_IMPOSSIBLE);
  Held<wordcover_advice> advice;
  ok(wordcover_game_find_mistake(game, kAll, nullptr, advice.out(), error.out()));
  CHECK(advice->mistake == 0);
  Held<wordcover_bytes> save;
  ok(wordcover_game_save(game, save.out(), error.out()));
  ok(wordcover_game_take_back(game, 0, error.out()));
  for (int turn = 0; turn < 2; ++turn) {
    ok(wordcover_game_hint(game, kAll, nullptr, advice.out(), error.out()));
    ok(wordcover_game_play(game, advice->hint->move, ruling.out(), error.out()));
  }
  Held<wordcover_state> state;
  ok(wordcover_game_state(game, state.out(), error.out()));
  CHECK(state->solved);

  CHECK(wordcover_game_restore(game, save->data, save->size / 2, nullptr) == WORDCOVER_BAD_INPUT);
  ok(wordcover_game_restore(game, save->data, save->size, error.out()));
  ok(wordcover_game_state(game, state.out(), error.out()));
  CHECK(Text(state->letters[2]) == "B");
  std::int32_t undone = 0;
  ok(wordcover_game_undo(game, &undone, error.out()));
  CHECK(undone);
}

TEST_CASE_FIXTURE(Fixture, "a generator takes words, texts and a board without files") {
  const auto text_for = [&](const wordcover_generator_options& options) {
    Held<wordcover_generator> generator;
    ok(wordcover_generator_new(&options, generator.out(), error.out()));
    Held<wordcover_generated> made;
    ok(wordcover_generate(generator, 1, kAll, nullptr, made.out(), error.out()));
    return std::string(made->text);
  };
  const char* const entries[] = {"rain", "rainbow"};
  wordcover_generator_options search = WORDCOVER_INIT(wordcover_generator_options);
  search.kind = "word-search";
  search.board = "hex";
  search.directions = "left";
  search.title = "Weather";
  search.entries = entries;
  search.entry_count = 2;
  const std::string text = text_for(search);
  for (const char* part : {"title \"Weather\"", "\nhex\n", "{ rain, rainbow } on lines left unnested"})
    CHECK(text.find(part) != std::string::npos);

  const char* const texts[] = {"Waste not, want not"};
  const char* const authors[] = {"Anon"};
  wordcover_generator_options drop = WORDCOVER_INIT(wordcover_generator_options);
  drop.kind = "quote-drop";
  drop.texts = texts;
  drop.authors = authors;
  drop.text_count = 1;
  CHECK(text_for(drop).find("note source \"Anon\"") != std::string::npos);
}

TEST_CASE_FIXTURE(Fixture, "generated and clued puzzles are unique") {
  const auto verdict_of = [&](const char* text) {
    parse(text);
    Held<wordcover_uniqueness> uniqueness;
    ok(wordcover_puzzle_check(puzzle, nullptr, kAll, nullptr, uniqueness.out(), error.out()));
    return uniqueness->verdict;
  };
  wordcover_generator_options options = WORDCOVER_INIT(wordcover_generator_options);
  Held<wordcover_generator> generator;
  options.kind = "sudoku";
  CHECK(wordcover_generator_new(&options, generator.out(), nullptr) == WORDCOVER_BAD_INPUT);
  options.kind = "fill-in";
  options.grid = "...../.#.#./...../.#.#./.....";
  options.difficulty = "easy";
  ok(wordcover_generator_new(&options, generator.out(), error.out()));
  Held<wordcover_generated> made;
  CHECK(wordcover_generate(generator, 1, 10, nullptr, made.out(), nullptr) == WORDCOVER_CUT_SHORT);
  ok(wordcover_generate(generator, 1, kAll, nullptr, made.out(), error.out()));
  CHECK(made->answer->word_count == 6);
  CHECK(made->grade->difficulty == WORDCOVER_DIFFICULTY_EASY);
  CHECK(verdict_of(made->text) == WORDCOVER_VERDICT_UNIQUE);
  Held<wordcover_batch> batch;
  ok(wordcover_generate_batch(generator, 1, 2, 2, kAll, nullptr, batch.out(), error.out()));
  REQUIRE(batch->count == 2);
  CHECK(Text(batch->puzzles[0]->text) == made->text);

  Held<wordcover_generation> generation;
  ok(wordcover_generation_new(generator, 1, generation.out(), error.out()));
  Held<wordcover_generated> by_frames;
  int32_t event = WORDCOVER_EVENT_PAUSED;
  while (event == WORDCOVER_EVENT_PAUSED) {
    ok(wordcover_generation_puzzle(generation, by_frames.out(), error.out()));
    CHECK(static_cast<wordcover_generated*>(by_frames) == nullptr);
    ok(wordcover_generation_step(generation, WORDCOVER_FRAME_STEPS, nullptr, &event, error.out()));
  }
  REQUIRE(event == WORDCOVER_EVENT_SOLUTION);
  ok(wordcover_generation_puzzle(generation, by_frames.out(), error.out()));
  CHECK(Text(by_frames->text) == made->text);

  CHECK(verdict_of("grid 1x3\nfill { cat, cot }") == WORDCOVER_VERDICT_SEVERAL);
  Held<wordcover_clued> clued;
  ok(wordcover_puzzle_add_clues(puzzle, 0, kAll, nullptr, clued.out(), error.out()));
  CHECK(clued->given_count == 1);
  CHECK(verdict_of(clued->text) == WORDCOVER_VERDICT_UNIQUE);
}

TEST_CASE_FIXTURE(Fixture, "another thread cancels a count that would not end") {
  parse("grid 20x20\npiece domino any turning { .. }\npiece dot any { . }");
  Held<wordcover_cancel> cancel;
  ok(wordcover_cancel_new(cancel.out(), error.out()));
  std::thread other([&] { wordcover_cancel_set(cancel, 1); });
  Held<wordcover_count> count;
  const wordcover_status status =
      wordcover_puzzle_count(puzzle, nullptr, kAll, cancel, count.out(), error.out());
  other.join();
  ok(status);
  CHECK_FALSE(count->complete);
}

TEST_CASE_FIXTURE(Fixture, "a level has the board of version 2, and its rules in a program's own catalogue") {
  const Text sentences = "catalogue.language = en\nrules.cages = Mind the cages.\n";
  Held<wordcover_catalogue> catalogue;
  ok(wordcover_catalogue_parse(sentences.data(), sentences.size(), "own", nullptr, nullptr, catalogue.out(),
                               error.out()));
  wordcover_load_options options = WORDCOVER_INIT(wordcover_load_options);
  options.catalogue = catalogue;
  parse(
      "grid 2x2\nhex\nregion top = row 1\nplace any of { ox, ax } along top\ncontains \"xo\" in top\n"
      "link r1c1 to row 2\nplace any of { at } on paths linked",
      &options);
  Held<wordcover_level> level;
  ok(wordcover_puzzle_level(puzzle, level.out(), error.out()));
  CHECK(Text(level->rules).ends_with("Mind the cages."));
  CHECK(level->hex);
  CHECK(level->grid->squares[2]->x == level->grid->squares[0]->x + 0.5);
  CHECK(level->slots[level->slot_count - 1]->direction == WORDCOVER_DIRECTION_DOWNLEFT);
  CHECK(Text(level->regions[0]->text) == "top");
  CHECK(Text(level->cages[0]->text) == "O X");
  CHECK(level->links[0]->to->cell_count == 2);
  CHECK(level->wanted[0]->track_count == 2);
  Held<wordcover_answers> answers;
  ok(wordcover_puzzle_solve(puzzle, 1, nullptr, kAll, nullptr, answers.out(), error.out()));
  CHECK(answers->solutions[0]->words[0]->rule == 1);
}

TEST_CASE_FIXTURE(Fixture, "a stored level is swiped, undone and redone") {
  parse("grid { .... / ###. / ###. }\nfill { team, mat } where within \"mate\"");
  Held<wordcover_levels> levels;
  Held<wordcover_bytes> file;
  ok(wordcover_levels_new(levels.out(), error.out()));
  ok(wordcover_levels_add(levels, puzzle, kAll, nullptr, error.out()));
  ok(wordcover_levels_store(levels, file.out(), error.out()));
  ok(wordcover_levels_load(file->data, file->size, levels.out(), error.out()));
  CHECK(wordcover_levels_count(levels) == 1);
  Held<wordcover_generated> stored;
  CHECK(wordcover_levels_get(levels, 1, stored.out(), error.out()) == WORDCOVER_BAD_ARGUMENT);
  ok(wordcover_levels_get(levels, 0, stored.out(), error.out()));
  CHECK(stored->answer->word_count == 2);
  REQUIRE(stored->bonus_word_count > 0);

  Held<wordcover_game> game;
  ok(wordcover_levels_play(levels, 0, nullptr, game.out(), error.out()));
  ok(wordcover_game_puzzle(game, puzzle.out(), error.out()));
  Held<wordcover_swipe> swipe;
  const auto swiped = [&](const char* word) {
    wordcover_move move = WORDCOVER_INIT(wordcover_move);
    move.kind = WORDCOVER_MOVE_SPELLING;
    move.text = word;
    ok(wordcover_game_swipe(game, &move, kAll, nullptr, swipe.out(), error.out()));
    return swipe->kind;
  };
  CHECK(swiped("mtea") == WORDCOVER_SWIPE_NO_WORD);
  CHECK(Text(swipe->ruling->key) == "ruling.word.not_here");
  CHECK(swiped(stored->bonus_words[0]) == WORDCOVER_SWIPE_BONUS);
  CHECK(swiped("team") == WORDCOVER_SWIPE_ANSWER);
  CHECK(swipe->move->cell_count == 4);
  std::int32_t redone = 0;
  ok(wordcover_game_undo(game, nullptr, error.out()));
  ok(wordcover_game_redo(game, &redone, error.out()));
  CHECK(redone);
  CHECK(swiped("team") == WORDCOVER_SWIPE_ALREADY_FOUND);
  Held<wordcover_state> state;
  ok(wordcover_game_state(game, state.out(), error.out()));
  CHECK(state->bonus_found_count == 1);
}
