// A word file with all its columns kept.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "wordcover/sheets.hpp"

namespace wordcover::lexicon {

struct Row {
  std::vector<std::string> cells;  ///< At least one, and the last is not empty.
  std::string text;                ///< As it stands in the file.
  int line = 0;

  /// Empty past the last.
  [[nodiscard]] std::string cell(std::optional<std::size_t> column) const {
    return column && *column < cells.size() ? cells[*column] : "";
  }
};

/// What a header may call a column, in the languages that have a pack.
enum class ColumnName : unsigned char { word, clue, theme, text, author, other };
[[nodiscard]] bool is_called(ColumnName name, std::string_view heading);
[[nodiscard]] std::optional<std::size_t> column_called(ColumnName name, const Row& header);

/// Decodes the file, and takes its bytes away.
[[nodiscard]] std::string take_text(SheetFile& file);

class Rows {
 public:
  /// The file's text, cut at the separator that suits most lines. `signs` are further ones, which nearly all
  /// must have.
  Rows(std::string_view text, const SheetFile& file, std::span<const std::string_view> signs = {});

  [[nodiscard]] const std::string& separator() const { return separator_; }

  /// Takes away the first row near the top that passes the test, and any title above it.
  std::optional<Row> take_header(bool (*is_header)(const Row&));
  /// Takes away a first line of several words that stands alone above rows of several cells.
  void drop_title();
  /// The row's cells from this one on, as one text: a clue may hold the separator without quotes.
  [[nodiscard]] std::string rest_of(const Row& row, std::size_t column) const;

  void warn(const Row& row, const std::string& message) const;
  [[noreturn]] void fail(const Row& row, const std::string& message) const;
  /// Throws Error that says what the file lacks, unless it has some.
  void require_some(bool has_some, const std::string& things) const;

  std::vector<Row> rows;  ///< Without comments and empty ones.

 private:
  const SheetFile& file_;
  std::string separator_;
};

}  // namespace wordcover::lexicon
