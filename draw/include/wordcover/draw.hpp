// Puzzles as pictures, books and playable pages. docs/printing.md shows the results.
#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "wordcover/puzzle.hpp"

namespace wordcover::draw {

enum class Format : std::uint8_t { svg, png, pdf, html };

/// By the path's extension, in any case.
[[nodiscard]] std::optional<Format> format_of(const std::filesystem::path& path);

enum class Paper : std::uint8_t { a4, letter };

enum class Parts : std::uint8_t {
  usual,  ///< Both for HTML and for a PDF of several puzzles; otherwise the puzzles alone.
  puzzles,
  answers,
  both
};

struct Options {
  Parts parts = Parts::usual;
  std::string title;  ///< Of a book or a page of several puzzles.
  Paper paper = Paper::a4;
  int per_page = 1;         ///< Puzzles on a page of a PDF, at most: 1 to 6.
  int dots_per_inch = 192;  ///< Of a PNG.
  std::string font;         ///< A family name; empty for Open Sans, or else the system's sans-serif.
  WarningSink warn;
  const std::atomic<bool>* cancel = nullptr;
};

/// Whether it is a crossword whose hidden letters are its answer, so that there is nothing to solve.
[[nodiscard]] bool holds_its_answer(const Puzzle& puzzle);

/// Collects puzzles, and draws them as one file. It keeps what it draws, not the compiled puzzles.
/// Cairo and Pango are loaded on first use, so a program that never draws never pays for them.
class Document {
 public:
  /// Throws Error for a bad option, or if Cairo, Pango or the font is missing.
  Document(Format format, Options options);
  Document(Document&&) noexcept;
  Document& operator=(Document&&) noexcept;
  ~Document();

  /// Whether a document of that many puzzles shows their answers, or needs them to be played.
  [[nodiscard]] bool needs_answers(std::size_t puzzles) const;
  /// `answer` is a solution of the puzzle; without one, it has no key and cannot be played,
  /// unless it holds its own. Warns if the puzzle has other solutions too.
  /// Throws Error for a .dlx matrix, or Cancelled.
  void add(const Puzzle& puzzle, const std::optional<Solution>& answer);
  /// The whole file. Throws Error if there is nothing to draw or no font for some letter, or Cancelled.
  [[nodiscard]] std::string bytes() const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace wordcover::draw
