// One [[section]] of a book: puzzles that are generated, or read from files.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "book/book_file.hpp"
#include "frame/flags.hpp"
#include "frame/options.hpp"
#include "generating/series.hpp"
#include "wordcover/draw.hpp"

namespace wordcover::cli {

/// A puzzle that waits for its place in the book. It is not compiled, since that may take much memory.
struct BookPuzzle {
  Spec spec;
  LoadOptions load;
  std::optional<Solution> answer;  ///< None if the spec holds its own.
  std::vector<std::string> words;  ///< Its answers, in the grid's letters.
};

class BookSection {
 public:
  /// Checks the settings and reads the word lists, with the lexicon of `shared` if it can. Throws Error.
  BookSection(const BookFile& file, std::size_t index, std::uint64_t book_seed, const LoadFlags& shared);

  /// Sections with less choice of answers have a lower one, and should be made first.
  [[nodiscard]] int freedom() const;
  [[nodiscard]] std::uint64_t count() const { return count_; }
  /// Generates no answer that is in `used`. Throws Error or Cancelled, and returns false if a search was cut
  /// short.
  [[nodiscard]] bool make(const std::vector<std::string>& used, const SearchOptions& search,
                          const std::function<void()>& on_puzzle);

  [[nodiscard]] const draw::Section& heading() const { return heading_; }
  [[nodiscard]] const std::vector<BookPuzzle>& puzzles() const { return puzzles_; }
  [[nodiscard]] bool allows_repeats() const { return repeats_ == "true"; }
  /// Null for a section of files.
  [[nodiscard]] const GenerateOptions* order() const { return series_ ? &series_->options : nullptr; }
  [[nodiscard]] Diagnostic about(std::string message) const {
    return file_.at(settings_.position, std::move(message));
  }

 private:
  void plan_series(Options& options, const LoadFlags& shared);
  void plan_files(Options& options);
  bool generate(const std::vector<std::string>& used, const SearchOptions& search,
                const std::function<void()>& on_puzzle);
  bool solve(const SearchOptions& search, const std::function<void()>& on_puzzle);

  const BookFile& file_;
  Settings settings_;
  draw::Section heading_;
  std::string rising_ = "true";
  std::string repeats_ = "false";
  std::uint64_t count_ = 0;
  std::uint64_t seed_;
  std::uint64_t steps_ = UINT64_MAX;
  std::optional<Series> series_;
  LoadOptions load_;
  std::vector<BookPuzzle> puzzles_;
};

/// Declares the settings that a book may state once for all its sections, and that only they read.
void declare_shared_settings(Options& options, std::vector<std::string>& unused);

}  // namespace wordcover::cli
