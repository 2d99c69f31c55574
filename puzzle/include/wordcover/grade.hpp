// How hard a puzzle is, measured by solving it as a person would.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "wordcover/puzzle.hpp"

namespace wordcover {

/// Weakest first. Each looks at one thing that must be settled: a cell, slot, word, tile or piece.
enum class Technique : std::uint8_t {
  only_choice,    ///< There is one way left to settle it.
  common_letter,  ///< The few ways left all put the same letter in a cell.
  look_ahead,     ///< Every other way leaves something else with no way at all.
  chain,          ///< Every other way does so after the moves that it forces.
  guess,          ///< None of these helps.
};
inline constexpr std::size_t kTechniques = 5;

enum class Difficulty : std::uint8_t { easy, medium, hard };

[[nodiscard]] std::string_view name(Technique technique);
[[nodiscard]] std::string_view name(Difficulty difficulty);

/// What it takes a person to think of the words that are not listed, and to see them. All zero if there are
/// none, or they have clues. docs/generating.md gives the model.
struct Hunt {
  std::uint32_t words = 0;
  std::uint32_t parts = 0;    ///< Their cells or tiles.
  std::uint32_t rarity = 0;   ///< From 0 for everyday words to 100.
  std::uint32_t decoys = 0;   ///< Familiar words that can be traced or spelled, but are no answers.
  std::uint32_t winding = 0;  ///< From 0 for straight routes or whole tiles to 100.
  std::uint32_t given = 0;    ///< The percentage of a crossword's letters that are there from the start.
  bool has_theme = false;
  bool marks_starts = false;
  std::uint32_t points = 0;  ///< All of these weighed.
  friend bool operator==(const Hunt&, const Hunt&) = default;
};

/// The figures of the path that always takes the easiest deduction. The same on every machine.
struct Grade {
  /// The higher of what the hardest deduction and the hunt call for.
  Difficulty difficulty = Difficulty::easy;
  Technique hardest = Technique::only_choice;
  std::array<std::uint32_t, kTechniques> uses{};  ///< The number of steps, by technique.
  std::uint32_t most_choices = 0;                 ///< Open at one step.
  std::uint64_t total_choices = 0;                ///< Summed over the steps.
  std::uint64_t effort = 0;  ///< The choices weighted by technique: ranks puzzles of one kind and size.
  Hunt hunt;
  friend bool operator==(const Grade&, const Grade&) = default;
};

/// None if the budget ran out. Throws Error if the puzzle has no solution.
[[nodiscard]] std::optional<Grade> grade(const Puzzle& puzzle, Budget budget = {});

}  // namespace wordcover
