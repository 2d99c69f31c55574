// Make puzzles that are proven to have one solution. docs/generating.md describes each kind.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wordcover/grade.hpp"
#include "wordcover/puzzle.hpp"
#include "wordcover/sheets.hpp"

namespace wordcover {

/// Raised by every release in which a seed gives another puzzle than before.
inline constexpr std::uint32_t kGeneratorVersion = 2;

enum class PuzzleKind : std::uint8_t {
  overlap,
  tiling,
  word_search,
  fill_in,
  crisscross,
  codeword,
  wheel,
  jigsaw,
  anagram,
  crossword,
  cages,
  quote_drop,
};

[[nodiscard]] std::vector<PuzzleKind> puzzle_kinds();
/// As the command line and `note kind` write it: "word-search".
[[nodiscard]] std::string_view name(PuzzleKind kind);
[[nodiscard]] std::optional<PuzzleKind> puzzle_kind(std::string_view name);

enum class CrosswordStyle : std::uint8_t { free_form, american, british };
enum class BoardKind : std::uint8_t { square, hex };

/// An option that the kind has no use for is an error. Zero and empty mean the kind's default.
struct GenerateOptions {
  PuzzleKind kind = PuzzleKind::overlap;
  std::optional<Difficulty> difficulty;  ///< If not set, the puzzles of a batch take the levels in turn.
  int rows = 0;
  int columns = 0;
  int word_count = 0;        ///< For word-search, crisscross, crossword, wheel and anagram.
  int letter_count = 0;      ///< For wheel.
  std::string message;       ///< For word-search: hidden in unused cells.
  std::optional<Grid> grid;  ///< The pattern of blocks, or the shape of a word search.
  std::string language = "en";

  /// Word lists, by the name that `lexicon` opens from `folder`. A puzzle spells out a short list, and
  /// refers to a long one by this name.
  std::string words;    ///< What answers are made from; by default, the language's passed list.
  std::string accept;   ///< What a solver might think of; by default, the dictionary.
  std::string exclude;  ///< Never answers, nor readable along a line.
  Lexicon lexicon;
  std::filesystem::path folder;

  WarningSink warn;
  cover::Tuning tuning;
  std::vector<std::string> added_letters;  ///< As in a `letters` statement.
  /// For overlap, tiling, word-search, crisscross and anagram: the name of one of LanguagePack::themes,
  /// "random" or "none".
  std::string theme;

  std::optional<CrosswordStyle> style;  ///< For crossword.
  BoardKind board = BoardKind::square;  ///< For overlap, tiling and word-search.
  std::string shape;                    ///< For word-search: "heart", say, drawn at its size.
  std::vector<Direction> directions;    ///< For word-search; by default, those of the level.
  std::vector<Quotation> texts;         ///< For quote-drop; a batch takes them in order.
  /// What answers are made from, with any clues. If there are some, `words` is not opened, and only names
  /// them in messages. A kind that prints no clues warns of them.
  std::vector<CluedWord> entries;
  std::string title;  ///< Of each puzzle, in the place of a theme's.
  /// Answers that a book has used already. If it is set, even empty, no puzzle has one of them or an answer
  /// of an earlier puzzle of its batch; but a short list is placed whole, and a filled grid may repeat words
  /// of up to four letters.
  std::optional<std::vector<std::string>> avoid;
};

struct Generated {
  Spec spec;  ///< A finished search found `answer` and no other solution. `to_text` gives its file.
  Solution answer;
  Grade grade;
  std::vector<std::string> bonus_words;  ///< Of a wheel: its letters' other words.
  std::string message;                   ///< Of a word search: the hidden letters.
  std::uint64_t seed = 0;
  std::uint64_t number = 1;  ///< Its place in the seed's batch, from 1.
};

struct BatchOptions {
  std::uint64_t seed = 0;
  std::uint64_t count = 1;
  Budget budget;         ///< The steps are for each puzzle.
  unsigned threads = 1;  ///< Never changes a puzzle.
};

/// Immutable, cheap to copy and safe to share between threads. The same options, lists and seed give the
/// same puzzle on every platform, as long as kGeneratorVersion is the same.
class Generator {
 public:
  /// Loads the lists. Throws Error for a request that cannot be met, or Cancelled.
  explicit Generator(GenerateOptions options, const std::atomic<bool>* cancel = nullptr);

  /// The first puzzle of the seed's batch. None if it was cancelled or the budget ran out; a budget
  /// without a number of steps has the generator's own, so the call always ends. A budget never changes
  /// the puzzle. Throws Error if the request turns out to be one that cannot be met.
  [[nodiscard]] std::optional<Generated> generate(std::uint64_t seed, Budget budget = {}) const;

  /// Visits different puzzles, in order and on the caller's thread, and returns how many: fewer than asked
  /// for if `generate` would have given none. No puzzle depends on how many follow it.
  std::uint64_t batch(const BatchOptions& options, const std::function<void(Generated)>& visit) const;

 private:
  friend class Generation;
  struct Impl;
  std::shared_ptr<const Impl> impl_;
};

struct Clued {
  /// How many of the puzzle's solutions are tried as its answer.
  static constexpr std::uint64_t kSolutionsTried = 500;

  enum class Status : std::uint8_t {
    unique,        ///< `spec` has `answer` as its one solution, and would not without any one of `given`.
    no_solution,   ///< The puzzle has none.
    same_letters,  ///< Letters single out no solution that was tried: not `answer` from `rival`, say.
    undecided,     ///< It was cancelled or the budget ran out.
  };
  Status status = Status::undecided;
  Spec spec;
  std::vector<Cell> given;  ///< One cell stands for all that share its label.
  Solution answer;
  Solution rival;
};

/// Makes a puzzle unique by giving letters of one of its solutions, which the seed picks.
[[nodiscard]] Clued add_clues(const Puzzle& puzzle, std::uint64_t seed = 0, Budget budget = {});

}  // namespace wordcover
