#include "frame/table.hpp"

#include <algorithm>

#include "wordcover/text.hpp"

namespace wordcover::cli {

std::size_t visible_width(std::string text) {
  for (std::size_t start = 0; (start = text.find("\x1b[", start)) != std::string::npos;)
    text.erase(start, std::min(text.find('m', start), text.size()) - start + 1);
  return display_width(text);
}

std::string padding(const std::string& text, std::size_t width) {
  std::string spaces(width - std::min(width, visible_width(text)), ' ');
  return spaces;
}

void append_trimmed(std::string& out, const std::string& line) {
  out.append(line, 0, line.find_last_not_of(' ') + 1) += '\n';
}

std::string table(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], visible_width(row[i]));
  }
  std::string out;
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) line += row[i] + padding(row[i], widths[i] + 2);
    append_trimmed(out, line);
  }
  return out;
}

std::string side_by_side(const std::vector<std::string>& blocks) {
  std::vector<std::vector<std::string>> rows;
  for (std::size_t column = 0; column < blocks.size(); ++column) {
    const std::string& block = blocks[column];
    for (std::size_t start = 0, row = 0; start < block.size(); ++row) {
      const std::size_t end = std::min(block.find('\n', start), block.size());
      if (row == rows.size()) rows.emplace_back(blocks.size());
      rows[row][column] = block.substr(start, end - start) + "   ";
      start = end + 1;
    }
  }
  return table(rows);
}

}  // namespace wordcover::cli
