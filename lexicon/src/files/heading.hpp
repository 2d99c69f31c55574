// Titles and column headers. A first line that could be a word is taken for one unless something speaks
// against it.
#pragma once

#include <optional>

#include "files/layout.hpp"
#include "files/sample.hpp"

namespace wordcover::lexicon {

struct Header {
  std::size_t line = 0;  ///< In the sample. The lines before it are a title.
  std::string_view separator;
  std::size_t word_column = 0;
  /// The one named as a score, or else the first after the word whose name is unknown.
  std::size_t score_column = Layout::kNoColumn;
  bool names_score = false;
};

[[nodiscard]] bool names_words(std::string_view column);
[[nodiscard]] bool names_scores(std::string_view column);

/// A row of column names among the first lines.
[[nodiscard]] std::optional<Header> find_header(Sample lines);

enum class Title : std::uint8_t { kNo, kPerhaps, kYes };
/// Whether the first line is a title over the others.
[[nodiscard]] Title judge_title(Sample lines);

}  // namespace wordcover::lexicon
