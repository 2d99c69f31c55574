// The groups of options that several commands share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "frame/options.hpp"
#include "wordcover/crossword.hpp"
#include "wordcover/puzzle.hpp"

namespace wordcover::cli {

/// How files are read and compiled: --encoding, --no-files, --max-memory, --kernel and --instruction-set.
class LoadFlags {
 public:
  void declare(Options& options);
  /// With warnings printed, the stop flag, and one lexicon for all calls.
  [[nodiscard]] LoadOptions options() const;
  [[nodiscard]] bool forbids_files() const { return no_files_; }

 private:
  std::string encoding_;
  bool no_files_ = false;
  std::optional<std::string> max_memory_;
  std::string kernel_;
  std::string instruction_set_;
  mutable std::optional<Lexicon> lexicon_;
};

/// The argument FILE (a spec, a matrix or a setter's grid; "-" for standard input) and how to read it:
/// --words, --exclude, --min-score, --language, --input-format and LoadFlags.
/// Reading and loading throw Error, UsageError or Cancelled.
class PuzzleFlags {
 public:
  /// A puzzle before it is compiled.
  struct Source {
    Spec spec;
    LoadOptions options;
  };

  void declare(Options& options);
  /// The two halves of `declare`: for a command that lists its own options in between, or that declares its
  /// files itself and passes each to `load` or `read`.
  void declare_file(Options& options);
  void declare_without_file(Options& options);

  [[nodiscard]] const std::string& file() const { return file_; }
  [[nodiscard]] Puzzle load() const { return load(file_); }
  [[nodiscard]] Puzzle load(const std::string& file) const;
  /// Refuses a .dlx matrix, which has no spec.
  [[nodiscard]] Source read(const std::string& file) const;
  /// The command line that runs another command on the same puzzle, for advice.
  [[nodiscard]] std::string command_line(std::string_view command) const;

 private:
  struct Input;
  [[nodiscard]] Input open(const std::string& file) const;
  [[nodiscard]] Source source_of(Input input) const;

  std::string file_;
  std::string format_;
  std::string language_;
  FillWords words_;
  LoadFlags load_;
};

/// --threads and --seed.
class SearchFlags {
 public:
  void declare(Options& options);

  /// Every core that the process may use, unless --threads says otherwise.
  [[nodiscard]] unsigned threads() const;
  [[nodiscard]] std::optional<std::uint64_t> seed() const { return seed_; }
  /// With the stop flag as the budget's `cancel`; the command then heeds it (see stop.hpp).
  [[nodiscard]] SearchOptions options() const;

 private:
  std::optional<unsigned> threads_;
  std::optional<std::uint64_t> seed_;
};

}  // namespace wordcover::cli
