// What a kind may draw on while it proposes candidates for one puzzle.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generate/meter.hpp"
#include "generate/word_pool.hpp"
#include "wordcover/internal/random.hpp"

namespace wordcover::generate {

/// This many puzzles of a batch can be in the making at once, so a puzzle cannot count on knowing the
/// answers of those just before it.
inline constexpr std::uint64_t kWindow = 32;
/// Grids cannot be filled without using shorter words again and again.
inline constexpr std::size_t kShortestRemembered = 5;

/// How often earlier puzzles used each answer. Words that share a counter are merely avoided together.
class History {
 public:
  [[nodiscard]] bool empty() const { return uses_.empty(); }
  [[nodiscard]] std::uint8_t uses(std::string_view word) const;
  void record(std::string_view word);
  void record(const Solution& answer);

  bool is_binding = false;  ///< A used word is then never drawn again, however few are left.

 private:
  std::vector<std::uint8_t> uses_;
};

class Attempt {
 public:
  Attempt(std::uint64_t seed, std::uint64_t index, const History& history, Meter budget)
      : random(mix(seed, index)), meter(budget), seed_(seed), index_(index), history_(&history) {}

  /// The list less the words that a binding history has. It may be empty.
  [[nodiscard]] WordList allowed(const WordList& words, std::size_t spared = 0) const;
  /// The same; with another history, the list less the words that the batch has used most, or all of it once
  /// proposals keep failing. Words shorter than `spared` always stay.
  [[nodiscard]] WordList fresh(const WordList& words, std::size_t spared = 0);
  /// A random word of a list that has one: if it can, one that no other puzzle of the batch has or draws.
  [[nodiscard]] Word draw(const WordList& words);
  /// Up to `count` allowed ones that are different and, if the list is long enough, not alike or nested.
  [[nodiscard]] std::vector<Word> draw(const WordList& list, std::size_t count);

  /// One of `count` things, which the puzzles of a batch take in turns, in an order that the seed picks.
  /// `skipped` moves on to those of later puzzles.
  [[nodiscard]] std::size_t turn(std::size_t count, std::uint64_t skipped = 0) const;

  /// The puzzle's place in its batch, from 0.
  [[nodiscard]] std::uint64_t index() const { return index_; }

  Random random;
  Meter meter;
  const Theme* theme = nullptr;  ///< Of this try, if the order has themes.
  unsigned setbacks = 0;         ///< The proposals that came to nothing; a kind asks for less as they mount.
  std::string obstacle;          ///< Why they did, if the kind knows.

 private:
  std::uint64_t seed_, index_;
  const History* history_;
};

/// Compiles a spec whose set `accepted` is `words`.
[[nodiscard]] Puzzle compile_with(Spec spec, const WordList& words, cover::Tuning tuning, Meter& meter);

void state_language(Spec& spec, const Language& language);

}  // namespace wordcover::generate
