// Stored levels.
#include "boundary.hpp"
#include "views.hpp"

using namespace wordcover;
using namespace wordcover::capi;

struct wordcover_levels {
  std::vector<Level> levels;
};

namespace {

const Level& level_at(const wordcover_levels* handle, std::size_t index) {
  const std::vector<Level>& levels = required(handle, "levels").levels;
  if (index >= levels.size())
    throw BadArgument("there is no level at index " + std::to_string(index) + " of " +
                      std::to_string(levels.size()));
  return levels[index];
}

}  // namespace

wordcover_status wordcover_levels_new(wordcover_levels** result, wordcover_error** error) {
  return answer(result, error, [] { return make_handle<wordcover_levels>(); });
}

wordcover_status wordcover_levels_add(wordcover_levels* levels, const wordcover_puzzle* puzzle,
                                      uint64_t steps, const wordcover_cancel* cancel,
                                      wordcover_error** error) {
  return guarded(error, [&] {
    std::vector<Level>& all = required(levels, "levels").levels;
    all.push_back(level_of(puzzle_of(puzzle), budget_of(steps, cancel)));
  });
}

wordcover_status wordcover_levels_store(const wordcover_levels* levels, wordcover_bytes** result,
                                        wordcover_error** error) {
  return answer_in_arena(result, error, [&](Arena& arena) {
    return bytes_view(arena, store_levels(required(levels, "levels").levels));
  });
}

wordcover_status wordcover_levels_load(const void* bytes, size_t size, wordcover_levels** result,
                                       wordcover_error** error) {
  return answer(result, error,
                [&] { return make_handle<wordcover_levels>(load_levels(required_bytes(bytes, size))); });
}

size_t wordcover_levels_count(const wordcover_levels* levels) { return levels ? levels->levels.size() : 0; }

wordcover_status wordcover_levels_get(const wordcover_levels* levels, size_t index,
                                      wordcover_generated** result, wordcover_error** error) {
  return answer_in_arena(result, error, [&](Arena& arena) {
    const Level& level = level_at(levels, index);
    return view(arena, Generated{.spec = level.spec,
                                 .answer = level.answer,
                                 .grade = level.grade,
                                 .bonus_words = level.bonus_words,
                                 .message = level.message});
  });
}

wordcover_status wordcover_levels_play(const wordcover_levels* levels, size_t index,
                                       const wordcover_load_options* options, wordcover_game** result,
                                       wordcover_error** error) {
  return answer(result, error, [&] {
    return make_handle<wordcover_game>(Game(level_at(levels, index), load_options_of(options)));
  });
}
