// What a game asks of a word list. Text is read by the list's language, so case and accents do not matter.
#pragma once

#include <atomic>
#include <cstdint>
#include <string_view>
#include <vector>

#include "wordcover/error.hpp"
#include "wordcover/word_list.hpp"

namespace wordcover {

[[nodiscard]] bool is_word(const WordList& words, std::string_view text);
/// Whether some word starts with these letters, or is them.
[[nodiscard]] bool is_prefix(const WordList& words, std::string_view text);

/// In `pattern`, `?` or `.` is any one letter, `[aeiou]` one of those, and `*` any run of letters, or none.
/// Throws Error for any other sign but a space, a hyphen or an apostrophe.
[[nodiscard]] WordList words_like(const WordList& words, std::string_view pattern);

/// The words that some of the tiles spell. Each letter is a tile (`retina?`), unless there are commas between
/// the tiles (`qu,i,t,?`). `?` is a blank. Throws Error or Cancelled.
[[nodiscard]] WordList words_from_tiles(const WordList& words, std::string_view tiles,
                                        const std::atomic<bool>* cancel = nullptr);

struct TracedWord {
  std::uint32_t word = 0;  ///< Its number in the list.
  struct Step {
    int row = 0, column = 0;  ///< From 0.
    friend bool operator==(Step, Step) = default;
  };
  std::vector<Step> route;  ///< One of its routes.
};

/// The words that can be traced through neighbouring cells, using none twice, in the list's order.
/// Rows end at `/` or a line end. Each letter is a cell (`cats/dore`), unless there are spaces between the
/// cells (`qu i t/a e s`). `?` or `.` is any letter and `#` no cell. Throws Error or Cancelled.
[[nodiscard]] std::vector<TracedWord> words_on_board(const WordList& words, std::string_view board,
                                                     bool diagonals = true,
                                                     const std::atomic<bool>* cancel = nullptr);

}  // namespace wordcover
