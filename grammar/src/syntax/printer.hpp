// What the statements' printers share.
#pragma once

#include "syntax/keywords.hpp"

namespace wordcover::syntax {

using Parts = std::vector<std::string>;

struct Printer {
  const Spec& spec;
  Language language = language_of(spec);
  Board board{spec};
  Parts lines;  ///< Of the current paragraph.

  void add(std::string line) { lines.push_back(std::move(line)); }
};

template <class Table, class Choice>
[[nodiscard]] std::string keyword_in(const Table& table, Choice choice) {
  return std::string(table[static_cast<std::size_t>(choice)]);
}

[[nodiscard]] std::string in_quotes(std::string_view text);
[[nodiscard]] std::string bare_or_quoted(const std::string& word);
/// In quotes, or as a block of quoted lines.
[[nodiscard]] std::string lines_in_quotes(std::string_view text);
[[nodiscard]] std::string tall_block(const Parts& lines);
/// On one line if the entries fit, and otherwise wrapped.
[[nodiscard]] std::string list_block(const Parts& entries, std::string_view separator = {});
[[nodiscard]] std::string letters_block(const Letters& letters);
/// The cells in rows, each column as wide as its widest cell.
[[nodiscard]] Parts aligned_rows(const Parts& cells, std::size_t columns, std::string_view gap = " ");

}  // namespace wordcover::syntax
