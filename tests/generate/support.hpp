#pragma once

#include <doctest/doctest.h>

#include <set>
#include <string>
#include <vector>

#include "wordcover/generate.hpp"

namespace wordcover::test {

/// One for all tests, so that each dictionary is loaded once.
inline Lexicon& shared_lexicon() {
  static Lexicon lexicon;
  return lexicon;
}

/// All but the crossword, whose clues carry its proof and its difficulty.
inline std::vector<PuzzleKind> graded_kinds() {
  std::vector<PuzzleKind> kinds = puzzle_kinds();
  std::erase(kinds, PuzzleKind::crossword);
  return kinds;
}

/// Supplies a word file with these words, and returns its name.
inline std::string word_file(const std::string& words) {
  static int files = 0;
  std::string name = "list" + std::to_string(++files), lines = words;
  for (char& c : lines) c = c == ' ' ? '\n' : c;
  shared_lexicon().add(name, lines);
  return name;
}

inline Generator generator_for(GenerateOptions options) {
  options.lexicon = shared_lexicon();
  return Generator(std::move(options));
}

inline std::vector<Generated> batch_of(const Generator& generator, const BatchOptions& options) {
  std::vector<Generated> puzzles;
  generator.batch(options, [&](Generated puzzle) { puzzles.push_back(std::move(puzzle)); });
  REQUIRE(puzzles.size() == options.count);
  return puzzles;
}

inline Generated made(GenerateOptions options, std::uint64_t seed = 1) {
  return batch_of(generator_for(std::move(options)), {.seed = seed})[0];
}

inline Puzzle parsed(const std::string& text) { return Puzzle::parse(text, {.lexicon = shared_lexicon()}); }

/// Reads the puzzle's file again and proves that it has the answer and no other.
inline Puzzle proven(const Generated& generated) {
  const std::string text = to_text(generated.spec);
  CAPTURE(text);
  Puzzle puzzle = parsed(text);
  const Uniqueness found = puzzle.check();
  REQUIRE(found.verdict == Verdict::unique);
  CHECK(found.solutions[0] == generated.answer);
  CHECK_FALSE(puzzle.verify(generated.answer));
  return puzzle;
}

inline std::set<std::string> words_in(const Solution& answer) {
  std::set<std::string> words;
  for (const UsedWord& word : answer.words) words.insert(word.word);
  return words;
}

/// Takes each given letter out in turn, and returns how many there are.
inline int check_no_letter_is_needless(const Spec& spec) {
  int given = 0;
  for (std::size_t index = 0; index < spec.grid->squares.size(); ++index) {
    if (spec.grid->squares[index].given.empty()) continue;
    Spec fewer = spec;
    fewer.grid->squares[index].given.clear();
    CHECK(parsed(to_text(fewer)).check().verdict == Verdict::several);
    ++given;
  }
  return given;
}

/// The rows, columns and diagonals, each way round, between blanks.
inline std::string lines_of(const Solution& answer) {
  const int rows = static_cast<int>(answer.grid.size());
  const int columns = rows == 0 ? 0 : static_cast<int>(answer.grid[0].size());
  const auto inside = [&](int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  };
  std::string text;
  for (const int step : {0, 1, 2, 3, 5, 6, 7, 8}) {
    const int down = step / 3 - 1, right = step % 3 - 1;
    for (int start = 0; start < rows * columns; ++start) {
      int row = start / columns, column = start % columns;
      if (inside(row - down, column - right)) continue;
      for (; inside(row, column); row += down, column += right) text += answer.grid[row][column];
      text += ' ';
    }
  }
  return text;
}

inline bool has(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

}  // namespace wordcover::test
