#include "frame/board.hpp"

#include <algorithm>
#include <array>

#include "wordcover/text.hpp"

namespace wordcover::cli {
namespace {

/// The columns that text takes once the terminal has swallowed its styles.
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

Board::Glyph glyph_of(const Square& square) {
  if (square.block) return {"#", Style::dim};
  if (!square.given.empty()) return {joined(square.given, ""), Style::bold};
  if (square.label) return {std::to_string(*square.label)};
  return {".", Style::dim};
}

}  // namespace

Board::Board(const Grid& grid) : grid_(grid) {
  for (const Square& square : grid.squares) glyphs_.push_back(glyph_of(square));
}

Board::Board(const Grid& grid, const Solution& solution) : Board(grid) {
  // A cell of one word or piece has its colour; a cell that several words share has none.
  std::vector<int> words_through(glyphs_.size());
  for (std::size_t i = 0; i < solution.words.size(); ++i)
    for (const Cell cell : solution.words[i].cells)
      at(cell).style = ++words_through[grid.index(cell)] == 1 ? palette(i) : Style::bold;
  for (std::size_t i = 0; i < solution.pieces.size(); ++i)
    for (const Cell cell : solution.pieces[i].cells) at(cell) = {solution.pieces[i].name, palette(i)};
  for (int i = 0; i < grid.rows * grid.columns && !solution.grid.empty(); ++i) {
    const Cell cell = grid.cell(i);
    if (const std::string& letter = solution.grid[cell.row][cell.column]; !letter.empty())
      glyphs_[i].text = letter;
  }
  for (const Cell cell : solution.blanks) at(cell).style = Style::reverse;
}

std::string Board::text(bool numbered) const {
  const bool any_marked =
      std::any_of(glyphs_.begin(), glyphs_.end(), [](const Glyph& g) { return g.marked; });
  const bool any_bar_below =
      std::any_of(grid_.squares.begin(), grid_.squares.end(), [](const Square& s) { return s.bar_below; });
  std::size_t width = numbered ? std::to_string(grid_.columns).size() : 1;
  for (const Glyph& glyph : glyphs_) width = std::max(width, visible_width(glyph.text));
  const auto boxed = [&](const Glyph& glyph) {
    const std::string shown = styled(glyph.text, glyph.style);
    if (glyph.marked) return padding(shown, width) + '[' + shown + ']';
    return padding(shown, width + (any_marked ? 1 : 0)) + shown + (any_marked ? " " : "");
  };
  const std::string margin(numbered ? std::to_string(grid_.rows).size() + 2 : 0, ' ');

  std::string out;
  if (numbered) {
    std::string line = margin;
    for (int column = 1; column <= grid_.columns; ++column)
      line += boxed({std::to_string(column), Style::dim}) + ' ';
    append_trimmed(out, line);
  }
  for (int row = 0; row < grid_.rows; ++row) {
    std::string line;
    std::string bars = margin;
    if (numbered) {
      const std::string number = styled(std::to_string(row + 1), Style::dim) + "  ";
      line = padding(number, margin.size()) + number;
    }
    for (int column = 0; column < grid_.columns; ++column) {
      const Square& square = grid_.at({row, column});
      line += boxed(glyphs_[grid_.index({row, column})]) + (square.bar_right ? '|' : ' ');
      bars += boxed({std::string(width, square.bar_below ? '-' : ' ')}) + ' ';
    }
    append_trimmed(out, line);
    if (any_bar_below && row + 1 < grid_.rows) append_trimmed(out, bars);
  }
  return out;
}

std::string cell_name(Cell cell) {
  return 'r' + std::to_string(cell.row + 1) + 'c' + std::to_string(cell.column + 1);
}

Style palette(std::size_t n) {
  static constexpr std::array kColours = {Style::cyan,  Style::yellow, Style::magenta,
                                          Style::green, Style::red,    Style::blue};
  return kColours[n % kColours.size()];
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
