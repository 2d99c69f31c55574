#include "syntax/printer.hpp"

#include <algorithm>

#include "wordcover/internal/printable.hpp"
#include "wordcover/text.hpp"

namespace wordcover::syntax {

std::string in_quotes(std::string_view text) {
  std::string out = "\"";
  for (std::size_t i = 0; i < text.size(); ++i) {
    // A backslash that starts no escape stays single, which keeps regular expressions readable.
    const bool before_escape = i + 1 == text.size() || text[i + 1] == '"' || text[i + 1] == '\\';
    if (text[i] == '"' || (text[i] == '\\' && before_escape)) out += '\\';
    out += text[i];
  }
  return out + '"';
}

std::string bare_or_quoted(const std::string& word) {
  return consists_of(word, is_bare_character) && word.find('*') == std::string::npos ? word : in_quotes(word);
}

std::string lines_in_quotes(std::string_view text) {
  Parts lines;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    lines.push_back(in_quotes(printable(text.substr(start, end - start))));
    start = end + 1;
  }
  return lines.size() == 1 ? lines[0] : tall_block(lines);
}

std::string tall_block(const Parts& lines) { return "{\n  " + joined(lines, "\n  ") + "\n}"; }

std::string list_block(const Parts& entries, std::string_view separator) {
  constexpr int kLineWidth = 76;
  if (entries.empty()) return "{ }";
  Parts lines;
  int width = kLineWidth;
  for (const std::string& entry : entries) {
    const std::string piece = entry + std::string(&entry == &entries.back() ? "" : separator);
    const int piece_width = display_width(piece) + 1;
    if (width + piece_width > kLineWidth) {
      lines.push_back(piece);
      width = piece_width;
    } else {
      lines.back() += " " + piece;
      width += piece_width;
    }
  }
  return lines.size() == 1 ? "{ " + lines[0] + " }" : tall_block(lines);
}

std::string letters_block(const Letters& letters) {
  Parts entries;
  for (const std::string& letter : letters) entries.push_back(bare_or_quoted(letter));
  return list_block(entries);
}

Parts aligned_rows(const Parts& cells, std::size_t columns, std::string_view gap) {
  std::vector<int> widths(columns);
  for (std::size_t i = 0; i < cells.size(); ++i)
    widths[i % columns] = std::max(widths[i % columns], display_width(cells[i]));
  Parts rows(cells.size() / columns);
  for (std::size_t i = 0; i < cells.size(); ++i) {
    std::string& row = rows[i / columns];
    row += cells[i];
    if ((i + 1) % columns != 0) row.append(widths[i % columns] - display_width(cells[i]), ' ').append(gap);
  }
  return rows;
}

}  // namespace wordcover::syntax
