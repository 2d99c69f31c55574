// Searches, grades and paths of hints.
#include "boundary.hpp"
#include "views.hpp"

using namespace wordcover;
using namespace wordcover::capi;

struct wordcover_search {
  Solutions solutions;
};

namespace {

SearchOptions search_options_of(const wordcover_search_options* options, std::uint64_t steps,
                                const wordcover_cancel* cancel) {
  const auto given = read_struct(options, "the options");
  if (given.seed && !given.seeded) throw BadArgument("the options have a seed, but `seeded` is not set");
  return {.budget = budget_of(steps, cancel),
          .threads = std::max(given.threads, 1U),
          .seed = given.seeded ? std::optional(given.seed) : std::nullopt,
          .up_to_symmetry = given.up_to_symmetry != 0};
}

}  // namespace

wordcover_status wordcover_puzzle_solve(const wordcover_puzzle* puzzle, uint64_t limit,
                                        const wordcover_search_options* options, uint64_t steps,
                                        const wordcover_cancel* cancel, wordcover_answers** result,
                                        wordcover_error** error) {
  return answer_in_arena(result, error, [&](Arena& arena) {
    const Answers found = puzzle_of(puzzle).solve(limit, search_options_of(options, steps, cancel));
    return wordcover_answers{list_view(arena, found.solutions), found.solutions.size(), code(found.outcome)};
  });
}

wordcover_status wordcover_puzzle_count(const wordcover_puzzle* puzzle,
                                        const wordcover_search_options* options, uint64_t steps,
                                        const wordcover_cancel* cancel, wordcover_count** result,
                                        wordcover_error** error) {
  return answer_in_arena(result, error, [&](Arena&) {
    const Count count = puzzle_of(puzzle).count(search_options_of(options, steps, cancel));
    return wordcover_count{count.found, count.objective.value_or(0), count.objective.has_value(),
                           count.complete};
  });
}

wordcover_status wordcover_puzzle_check(const wordcover_puzzle* puzzle,
                                        const wordcover_search_options* options, uint64_t steps,
                                        const wordcover_cancel* cancel, wordcover_uniqueness** result,
                                        wordcover_error** error) {
  return answer_in_arena(result, error, [&](Arena& arena) {
    const Uniqueness found = puzzle_of(puzzle).check(search_options_of(options, steps, cancel));
    return wordcover_uniqueness{list_view(arena, found.solutions), found.solutions.size(),
                                code(found.verdict)};
  });
}

wordcover_status wordcover_puzzle_verify(const wordcover_puzzle* puzzle, const char* json,
                                         wordcover_violation** result, wordcover_error** error) {
  return answer(result, error, [&]() -> wordcover_violation* {
    const auto broken = puzzle_of(puzzle).verify(parse_solution(required_text(json, "json")));
    if (!broken) return nullptr;
    Arena arena;
    return arena.release(wordcover_violation{arena.text(broken->rule), arena.text(broken->message),
                                             cell_view(arena, broken->cell), broken->position.line,
                                             broken->position.column});
  });
}

wordcover_status wordcover_search_new(const wordcover_puzzle* puzzle, const uint64_t* seed,
                                      wordcover_search** result, wordcover_error** error) {
  return answer(result, error, [&] {
    return make_handle<wordcover_search>(
        Solutions(puzzle_of(puzzle), seed ? std::optional(*seed) : std::nullopt));
  });
}

wordcover_status wordcover_search_step(wordcover_search* search, uint64_t steps,
                                       const wordcover_cancel* cancel, int32_t* event,
                                       wordcover_error** error) {
  return guarded(error, [&] {
    required(event, "event") = WORDCOVER_EVENT_FINISHED;
    *event = code(required(search, "search").solutions.step(budget_of(steps, cancel)));
  });
}

wordcover_status wordcover_search_current(const wordcover_search* search, wordcover_solution** result,
                                          wordcover_error** error) {
  return answer(result, error, [&] {
    const Solution* current = required(search, "search").solutions.current();
    Arena arena;
    return current ? arena.release(view(arena, *current)) : nullptr;
  });
}

wordcover_status wordcover_puzzle_grade(const wordcover_puzzle* puzzle, uint64_t steps,
                                        const wordcover_cancel* cancel, wordcover_grade** result,
                                        wordcover_error** error) {
  return answer_in_arena(result, error, [&](Arena& arena) {
    const std::optional<Grade> found = grade(puzzle_of(puzzle), budget_of(steps, cancel));
    if (!found) throw Cancelled();
    return view(arena, *found);
  });
}

wordcover_status wordcover_puzzle_hints(const wordcover_puzzle* puzzle, uint64_t steps,
                                        const wordcover_cancel* cancel, wordcover_path** result,
                                        wordcover_error** error) {
  return answer_in_arena(result, error, [&](Arena& arena) {
    const HintPath path = hint_path(puzzle_of(puzzle), budget_of(steps, cancel));
    const bool graded = path.solvable && path.outcome == Outcome::finished;
    return wordcover_path{list_view(arena, path.hints), path.hints.size(),
                          graded ? arena.keep(view(arena, path.grade)) : nullptr, code(path.outcome),
                          path.solvable};
  });
}
