// Generators and clues.
#include "boundary.hpp"
#include "views.hpp"
#include "wordcover/internal/option_names.hpp"

using namespace wordcover;
using namespace wordcover::capi;

struct wordcover_generator {
  Generator generator;
};
struct wordcover_generation {
  Generation generation;
};

namespace {

PuzzleKind kind_named(const std::string& text) {
  if (const auto kind = puzzle_kind(text)) return *kind;
  std::string known;
  for (const PuzzleKind kind : puzzle_kinds()) known.append(known.empty() ? "" : ", ").append(name(kind));
  throw Error("there is no kind of puzzle called '" + text + "'; the kinds are " + known);
}

Difficulty difficulty_named(const std::string& text) {
  for (const Difficulty level : {Difficulty::easy, Difficulty::medium, Difficulty::hard})
    if (name(level) == text) return level;
  throw Error("the difficulty must be easy, medium or hard, not '" + text + "'");
}

/// Each of the `count` texts with what is noted beside it, if anything is.
template <class Pair>
std::vector<Pair> pairs_of(const char* const* texts, const char* const* notes, std::size_t count,
                           const char* name) {
  std::vector<Pair> pairs;
  for (std::size_t at = 0; at < count; ++at)
    pairs.push_back({std::string(required_text((&required(texts, name))[at], name)),
                     text_or(notes ? notes[at] : nullptr)});
  return pairs;
}

}  // namespace

wordcover_status wordcover_generator_new(const wordcover_generator_options* options,
                                         wordcover_generator** result, wordcover_error** error) {
  return answer(result, error, [&] {
    const auto given = read_struct(options, "the options", offsetof(wordcover_generator_options, theme));
    GenerateOptions request{.kind = kind_named(text_or(given.kind, "overlap")),
                            .rows = given.rows,
                            .columns = given.columns,
                            .word_count = given.word_count,
                            .letter_count = given.letter_count,
                            .message = text_or(given.message),
                            .language = text_or(given.language, "en"),
                            .words = text_or(given.words),
                            .accept = text_or(given.accept),
                            .exclude = text_or(given.exclude),
                            .lexicon = lexicon_of(given.lexicon),
                            .folder = text_or(given.folder),
                            .warn = sink_of(given.warn, given.user)};
    request.theme = text_or(given.theme);
    if (given.style) request.style = style_named(given.style);
    if (given.board) request.board = board_named(given.board);
    if (given.directions) request.directions = directions_named(given.directions, request.board);
    request.shape = text_or(given.shape);
    request.title = text_or(given.title);
    request.entries = pairs_of<CluedWord>(given.entries, given.clues, given.entry_count, "an entry");
    request.texts = pairs_of<Quotation>(given.texts, given.authors, given.text_count, "a text");
    if (given.avoid) {
      std::vector<std::string> used;
      for (std::size_t at = 0; at < given.avoid_count; ++at)
        used.emplace_back(required_text(given.avoid[at], "a word to avoid"));
      request.avoid = std::move(used);
    }
    if (given.difficulty) request.difficulty = difficulty_named(given.difficulty);
    if (given.grid) request.grid = parse_spec("grid { " + text_or(given.grid) + " }", "grid").grid;
    return make_handle<wordcover_generator>(Generator(std::move(request), flag_of(given.cancel)));
  });
}

wordcover_status wordcover_generate(const wordcover_generator* generator, uint64_t seed, uint64_t steps,
                                    const wordcover_cancel* cancel, wordcover_generated** result,
                                    wordcover_error** error) {
  return answer_in_arena(result, error, [&](Arena& arena) {
    const auto made = required(generator, "generator").generator.generate(seed, budget_of(steps, cancel));
    if (!made) throw Cancelled();
    return view(arena, *made);
  });
}

wordcover_status wordcover_generate_batch(const wordcover_generator* generator, uint64_t seed, uint64_t count,
                                          uint32_t threads, uint64_t steps, const wordcover_cancel* cancel,
                                          wordcover_batch** result, wordcover_error** error) {
  return answer_in_arena(result, error, [&](Arena& arena) {
    std::vector<Generated> made;
    required(generator, "generator")
        .generator.batch({seed, count, budget_of(steps, cancel), std::max(threads, 1U)},
                         [&](Generated one) { made.push_back(std::move(one)); });
    return wordcover_batch{list_view(arena, made), made.size()};
  });
}

wordcover_status wordcover_generation_new(const wordcover_generator* generator, uint64_t seed,
                                          wordcover_generation** result, wordcover_error** error) {
  return answer(result, error, [&] {
    return make_handle<wordcover_generation>(Generation(required(generator, "generator").generator, seed));
  });
}

wordcover_status wordcover_generation_step(wordcover_generation* generation, uint64_t steps,
                                           const wordcover_cancel* cancel, int32_t* event,
                                           wordcover_error** error) {
  return guarded(error, [&] {
    required(event, "event") = WORDCOVER_EVENT_FINISHED;
    *event = code(required(generation, "generation").generation.step(budget_of(steps, cancel)));
  });
}

wordcover_status wordcover_generation_puzzle(const wordcover_generation* generation,
                                             wordcover_generated** result, wordcover_error** error) {
  return answer(result, error, [&] {
    const Generated* puzzle = required(generation, "generation").generation.puzzle();
    Arena arena;
    return puzzle ? arena.release(view(arena, *puzzle)) : nullptr;
  });
}

wordcover_status wordcover_puzzle_add_clues(const wordcover_puzzle* puzzle, uint64_t seed, uint64_t steps,
                                            const wordcover_cancel* cancel, wordcover_clued** result,
                                            wordcover_error** error) {
  return answer_in_arena(result, error, [&](Arena& arena) {
    const Clued clued = add_clues(puzzle_of(puzzle), seed, budget_of(steps, cancel));
    const bool unique = clued.status == Clued::Status::unique;
    return wordcover_clued{arena.text(unique ? to_text(clued.spec) : ""),
                           unique ? arena.keep(view(arena, clued.answer)) : nullptr,
                           cells_view(arena, clued.given), clued.given.size(), code(clued.status)};
  });
}
