// Puzzles as pictures, books and playable pages. docs/printing.md shows the results.
#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "wordcover/puzzle.hpp"

namespace wordcover::draw {

enum class Format : std::uint8_t { svg, png, pdf, html };

/// By the path's extension, in any case.
[[nodiscard]] std::optional<Format> format_of(const std::filesystem::path& path);

enum class Paper : std::uint8_t { a4, letter };

/// In points, of which there are 72 to the inch.
struct PageSize {
  double width = 0;
  double height = 0;
};

/// "a4", "a5", "letter" and the like, or a width and a height: "6x9in", "148x210mm". Throws Error.
[[nodiscard]] PageSize page_size(std::string_view text);

/// The pages of a book that come before its puzzles. Any text may be empty.
struct FrontMatter {
  std::string subtitle;
  std::string author;
  std::string publisher;
  std::string copyright;
  std::string isbn;
  std::string introduction;
  bool contents = true;
  bool instructions = true;  ///< For each kind of puzzle, where it first comes.
};

/// A part of a book. What it leaves unset is as in the book's Options.
struct Section {
  std::string title;  ///< By default, the name of its puzzles' kind.
  std::string introduction;
  std::optional<int> per_page;
  std::optional<bool> lower_case;
  std::optional<bool> word_bank;
};

enum class Parts : std::uint8_t {
  usual,  ///< Both for HTML, and for a PDF that is a book or a worksheet; otherwise the puzzles alone.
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

  std::optional<PageSize> page_size;        ///< In the place of `paper`.
  int keys_per_page = 6;                    ///< In a book, at most: 1 to 6.
  bool large_print = false;                 ///< In a PDF, nothing on a puzzle's page is under 16 points.
  bool colour = false;                      ///< A PDF for the screen, with colours and bookmarks.
  bool lower_case = false;                  ///< Of grids and word lists; not in HTML.
  bool word_bank = false;                   ///< A crossword with clues lists its answers.
  bool name_line = false;                   ///< Worksheets: each puzzle has a line for a name and the date.
  std::optional<FrontMatter> front_matter;  ///< For a PDF.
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
  /// The puzzles that are added from now on belong to this section of a book.
  void begin_section(Section section);
  /// A small puzzle, to be solved step by step in a book's instructions for its kind. Throws as `add` does.
  void add_example(const Puzzle& puzzle, const Solution& answer);
  /// The whole file. Throws Error if there is nothing to draw, no font for some letter, or no room for large
  /// print; or Cancelled.
  [[nodiscard]] std::string bytes() const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace wordcover::draw
