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

/// The figures of the path that always takes the easiest deduction. The same on every machine.
struct Grade {
  /// Easy needs nothing past `common_letter`; medium looks ahead among few choices; hard needs more.
  Difficulty difficulty = Difficulty::easy;
  Technique hardest = Technique::only_choice;
  std::array<std::uint32_t, kTechniques> uses{};  ///< The number of steps, by technique.
  std::uint32_t most_choices = 0;                 ///< Open at one step.
  std::uint64_t total_choices = 0;                ///< Summed over the steps.
  std::uint64_t effort = 0;  ///< The choices weighted by technique: ranks puzzles of one kind and size.
  friend bool operator==(const Grade&, const Grade&) = default;
};

/// None if the budget ran out. Throws Error if the puzzle has no solution.
[[nodiscard]] std::optional<Grade> grade(const Puzzle& puzzle, Budget budget = {});

}  // namespace wordcover
