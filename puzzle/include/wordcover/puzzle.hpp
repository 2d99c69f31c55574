// Load a puzzle, then solve, count, check or verify it.
#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wordcover/catalogue.hpp"
#include "wordcover/cover.hpp"
#include "wordcover/lexicon.hpp"
#include "wordcover/solution.hpp"
#include "wordcover/spec.hpp"

namespace wordcover {

using cover::Budget;
using cover::Event;
using cover::Outcome;
using cover::Verdict;

class Model;
class WordSets;

struct LoadOptions {
  Lexicon lexicon;               ///< Share one between puzzles, so that each list is read once.
  std::filesystem::path folder;  ///< Word files are found from here; `load` uses the file's own folder.
  std::string name;              ///< For messages; `load` uses the path.
  std::string encoding;          ///< Of the puzzle's text; see decode_text.
  WarningSink warn;
  std::uint64_t max_memory = std::uint64_t{4} << 30;  ///< A larger matrix is refused before it is built.
  const std::atomic<bool>* cancel = nullptr;
  cover::Tuning tuning;
  /// What players are told the rules, hints and rulings in; by default, that of the puzzle's language.
  std::optional<Catalogue> catalogue;
};

struct SearchOptions {
  Budget budget;
  unsigned threads = 1;
  std::optional<std::uint64_t> seed;
  bool up_to_symmetry = false;
  std::function<void(const cover::Progress&)> on_progress;
};

struct Count {
  std::uint64_t found = 0;  ///< A lower bound unless `complete`; with an objective, not even that.
  bool complete = false;
  std::optional<std::int64_t> objective;
};

struct Answers {
  Outcome outcome = Outcome::undecided;  ///< If undecided, a solution's objective is not proven the best.
  std::vector<Solution> solutions;
};

struct Uniqueness {
  Verdict verdict = Verdict::undecided;
  std::vector<Solution> solutions;  ///< Up to two.
};

/// The first rule that an answer breaks.
struct Violation {
  std::string rule;  ///< The statement's keyword.
  std::string message;
  std::optional<Cell> cell;
  Position position;
};

/// A compiled puzzle. Immutable, cheap to copy and safe to share between threads.
/// Making one throws Error for bad input, or Cancelled.
class Puzzle {
 public:
  explicit Puzzle(Spec spec, const LoadOptions& options = {});
  /// A .dlx matrix by that extension, otherwise a spec.
  static Puzzle load(const std::filesystem::path& path, LoadOptions options = {});
  static Puzzle parse(std::string_view bytes, const LoadOptions& options = {});
  static Puzzle parse_dlx(std::string_view bytes, const LoadOptions& options = {});

  /// Empty for a .dlx matrix.
  [[nodiscard]] const Spec& spec() const;
  [[nodiscard]] bool is_matrix() const;
  /// The words of a set expression, with this puzzle's names and language.
  [[nodiscard]] WordList words(const WordSet& set) const;
  /// The sentences that its players read.
  [[nodiscard]] Catalogue catalogue() const;
  /// Differs between puzzles that differ in a rule or a word, and is the same on every platform.
  [[nodiscard]] std::uint64_t fingerprint() const;

  [[nodiscard]] Answers solve(std::uint64_t limit = 1, const SearchOptions& options = {}) const;
  [[nodiscard]] Count count(const SearchOptions& options = {}) const;
  [[nodiscard]] Uniqueness check(const SearchOptions& options = {}) const;
  /// Checks the answer against the statements, without the compiler. It does not prove an objective best.
  [[nodiscard]] std::optional<Violation> verify(const Solution& answer) const;

  /// For long or streamed searches: run `cover`'s functions on solver() with request(), and decode.
  [[nodiscard]] const cover::Solver& solver() const;
  [[nodiscard]] cover::Request request(const SearchOptions& options) const;
  [[nodiscard]] Solution decode(cover::Choice options) const;
  /// Appends a solution as one compact line, without its end; far faster than `decode`.
  void append_line(cover::Choice options, std::string& out) const;
  [[nodiscard]] std::optional<std::int64_t> objective(cover::Cost cost) const;
  /// The matrix as .dlx text. Throws Error for what that format, or with `knuth` his programs, cannot hold.
  [[nodiscard]] std::string to_dlx(bool knuth = false, const std::atomic<bool>* cancel = nullptr) const;

  /// Private to the library.
  [[nodiscard]] const Model& model() const;
  [[nodiscard]] const WordSets& word_sets() const;
  [[nodiscard]] const LoadOptions& load_options() const;

 private:
  struct Impl;
  explicit Puzzle(std::shared_ptr<const Impl> impl);
  std::shared_ptr<const Impl> impl_;
};

}  // namespace wordcover
