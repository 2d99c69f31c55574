#include "frame/text_board.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "wordcover/internal/printable.hpp"
#include "wordcover/internal/setter_text.hpp"

namespace wordcover::cli {
namespace {

TextBoard::Glyph glyph_of(const Square& square, const std::string& given) {
  if (square.block) return {"#", Style::dim};
  if (!given.empty()) return {printable(given), Style::bold};
  if (square.label) return {std::to_string(*square.label)};
  return {".", Style::dim};
}

bool is_one_line(const std::vector<Cell>& cells) {
  const auto share = [&](int Cell::*part) {
    return std::all_of(cells.begin(), cells.end(),
                       [&](Cell cell) { return cell.*part == cells.front().*part; });
  };
  return share(&Cell::row) || share(&Cell::column);
}

bool is_whole_line(const std::vector<Cell>& cells, const Board& board) {
  const auto [row, column] = cells.empty() ? Cell{} : cells.front();
  return cells == board.rectangle({row, 0}, {row, board.columns() - 1}) ||
         cells == board.rectangle({0, column}, {board.rows() - 1, column});
}

/// For each square, the cage or region that is outlined round it, from 1. Of those that overlap, the ones
/// that are no mere row or column come first.
std::vector<int> zones_of(const Spec& spec, const Board& board) {
  std::vector<const std::vector<Cell>*> candidates;
  for (const ContainsRule& rule : spec.contains_in) candidates.push_back(&rule.cells);
  // Rows and columns need no outline, unless they are cages among others.
  if (std::all_of(candidates.begin(), candidates.end(),
                  [](const auto* cells) { return is_one_line(*cells); }))
    std::erase_if(candidates, [&](const auto* cells) { return is_whole_line(*cells, board); });
  for (const Region& region : spec.regions) {
    const auto is_its_track = [&](const WordRule& rule) { return rule.track == region.cells; };
    if (std::none_of(spec.rules.begin(), spec.rules.end(), is_its_track)) candidates.push_back(&region.cells);
  }
  std::stable_partition(candidates.begin(), candidates.end(),
                        [](const auto* cells) { return !is_one_line(*cells); });
  std::vector<int> zones(board.size());
  int count = 0;
  for (const std::vector<Cell>* cells : candidates) {
    if (std::any_of(cells->begin(), cells->end(), [&](Cell cell) { return zones[board.index(cell)] > 0; }))
      continue;
    ++count;
    for (const Cell cell : *cells) zones[board.index(cell)] = count;
  }
  return zones;
}

bool has_any(const std::vector<int>& zones) {
  return std::any_of(zones.begin(), zones.end(), [](int zone) { return zone > 0; });
}

bool winds(const WordRule& rule) { return !rule.track.empty() && !is_one_line(rule.track); }

/// Text at lines and columns. Row r is on line 2r + 1, and what lies between rows is on the even lines.
class Canvas {
 public:
  /// `width` is that of a cell's text. A roomy canvas has space for walls all round each cell.
  Canvas(const Board& board, int width, bool brackets, bool roomy)
      : board_(board), brackets_(brackets), field_(width + (brackets ? 2 : 0)), gap_(roomy ? 3 : 1) {
    if (board.is_hex() && pitch() % 2 == 1) ++gap_;
    left_ = roomy ? gap_ - (gap_ - 1) / 2 : 0;
  }

  [[nodiscard]] int start(Cell square) const {
    return left_ + static_cast<int>(std::lround((board_.centre(square).x - 0.5) * pitch()));
  }
  void write(Cell square, std::string text) { lines_[2 * square.row + 1][start(square)] = std::move(text); }

  /// In the middle of a side, or on a corner.
  void mark(Cell square, Direction way, std::string sign) {
    const auto [line, column] = spot(square, way);
    lines_[line][column] = std::move(sign);
  }

  /// Doubled where it must be told from walls.
  void draw_bar(Cell square, Direction side, bool doubled) {
    if (side == Direction::right) mark(square, side, doubled ? "‖" : "|");
    const int inset = brackets_ ? 1 : 0;
    for (int i = inset; i < field_ - inset && side == Direction::down; ++i)
      lines_[2 * square.row + 2][start(square) + i] = doubled ? "=" : "-";
  }

  void draw_wall(Cell square, Direction side) {
    const auto [line, column] = spot(square, side);
    const auto put = [&](int y, int x, const char* sign) {
      if (lines_[y][x] != "+") lines_[y][x] = sign;
    };
    if (side == Direction::up || side == Direction::down) {
      const int first = spot(square, Direction::left).second;
      for (int i = 0; i <= pitch(); ++i) put(line, first + i, i % pitch() == 0 ? "+" : "-");
    } else if (side == Direction::left || side == Direction::right) {
      put(line, column, "|");
      for (const int corner : {line - 1, line + 1})
        if (!board_.is_hex()) put(corner, column, "+");
    } else {
      put(line, column, side == Direction::downright || side == Direction::upleft ? "/" : "\\");
    }
  }

  /// Lines between the rows are left out if all of them are empty.
  [[nodiscard]] std::vector<std::pair<int, std::string>> lines() const {
    const int last = 2 * board_.rows();
    const bool spaced = std::any_of(lines_.begin(), lines_.end(), [&](const auto& line) {
      return line.first % 2 == 0 && line.first > 0 && line.first < last;
    });
    std::vector<std::pair<int, std::string>> all;
    for (int number = 0; number <= last; ++number) {
      const auto line = lines_.find(number);
      if (line == lines_.end() && (!spaced || number == 0 || number == last)) continue;
      all.emplace_back(number, line == lines_.end() ? "" : laid_out(line->second));
    }
    return all;
  }

  [[nodiscard]] static std::string laid_out(const std::map<int, std::string>& by_column) {
    std::string text;
    int end = 0;
    for (const auto& [column, piece] : by_column) {
      text += std::string(std::max(0, column - end), ' ') + piece;
      end = std::max(column, end) + static_cast<int>(visible_width(piece));
    }
    return text;
  }

 private:
  [[nodiscard]] int pitch() const { return field_ + gap_; }

  [[nodiscard]] std::pair<int, int> spot(Cell square, Direction way) const {
    const auto among = [&](std::initializer_list<Direction> ways) {
      return static_cast<int>(std::find(ways.begin(), ways.end(), way) != ways.end());
    };
    using enum Direction;
    const int line = 2 * square.row + 1 + among({down, downleft, downright}) - among({up, upleft, upright});
    const int across = among({right, upright, downright}) - among({left, upleft, downleft});
    const int middle = start(square) + field_ / 2;
    if (across == 0) return {line, middle};
    if (board_.is_hex() && line % 2 == 0) return {line, middle + across * std::max(1, pitch() / 4)};
    return {line, start(square) + field_ + (gap_ - 1) / 2 - (across < 0 ? pitch() : 0)};
  }

  const Board& board_;
  bool brackets_;
  int field_;
  int gap_;
  int left_ = 0;
  std::map<int, std::map<int, std::string>> lines_;
};

void draw_edges(Canvas& canvas, const Board& board, const std::vector<int>& zones) {
  for (const Cell cell : board.cells()) {
    for (const Direction side : board.sides()) {
      const std::optional<Cell> other =
          board.crosses_seam(cell, side) ? std::nullopt : board.beyond(cell, side);
      const int zone = zones[board.index(cell)];
      if (zone > 0 && (!other || zones[board.index(*other)] != zone)) canvas.draw_wall(cell, side);
    }
  }
  const bool has_walls = has_any(zones);
  for (int index = 0; index < board.size(); ++index) {
    const Cell square = board.cell(index);
    for (const Direction side : board.sides()) {
      if (board.is_barred(square, side)) canvas.draw_bar(square, side, has_walls);
      if (board.has(square) && board.next(square, side) && board.crosses_seam(square, side))
        canvas.mark(square, side, styled("~", Style::dim));
    }
  }
}

void draw_tracks(Canvas& canvas, const Board& board, const Spec& spec) {
  constexpr std::array kArrows{"→", "←", "↓", "↑", "↘", "↙", "↗", "↖"};
  // Backwards, so that where tracks overlap the first one shows.
  for (std::size_t index = spec.rules.size(); index-- > 0;) {
    const WordRule& rule = spec.rules[index];
    const std::vector<Cell>& track = rule.track;
    for (std::size_t i = 0; winds(rule) && i + (rule.round ? 0 : 1) < track.size(); ++i) {
      const Cell next = track[(i + 1) % track.size()];
      const bool runs_on = board.index(next) == board.index(track[i]) + 1;
      const std::optional<Direction> way = runs_on ? Direction::right : board.direction(track[i], next);
      if (way) canvas.mark(track[i], *way, styled(kArrows[static_cast<std::size_t>(*way)], Style::dim));
    }
  }
}

}  // namespace

TextBoard::TextBoard(const Spec& spec) : spec_(spec), board_(spec) {
  const std::vector<std::string> written = written_answers(spec);
  for (int index = 0; index < board_.size(); ++index)
    glyphs_.push_back(glyph_of(spec.grid->squares[index], written[index]));
}

TextBoard::TextBoard(const Spec& spec, const Solution& solution) : TextBoard(spec) {
  const std::vector<Glyph> as_set = glyphs_;
  // A cell of one word or piece has its colour; a cell that several words share has none.
  std::vector<int> words_through(glyphs_.size());
  for (std::size_t i = 0; i < solution.words.size(); ++i)
    for (const Cell cell : solution.words[i].cells)
      at(cell).style = ++words_through[board_.index(cell)] == 1 ? palette(i) : Style::bold;
  for (std::size_t i = 0; i < solution.pieces.size(); ++i)
    for (const Cell cell : solution.pieces[i].cells) at(cell) = {solution.pieces[i].name, palette(i)};
  for (const Cell cell : solution.grid.empty() ? std::vector<Cell>{} : board_.cells()) {
    const std::string& letter = solution.grid[cell.row][cell.column];
    if (!letter.empty())
      at(cell).text = spec.grid->at(cell).given.empty() ? letter : as_set[board_.index(cell)].text;
  }
  for (const Cell cell : solution.blanks) at(cell).style = Style::reverse;
}

std::string TextBoard::text(bool numbered) const {
  const bool any_marked =
      std::any_of(glyphs_.begin(), glyphs_.end(), [](const Glyph& g) { return g.marked; });
  std::size_t width = numbered ? std::to_string(board_.columns()).size() : 1;
  for (const Glyph& glyph : glyphs_) width = std::max(width, visible_width(glyph.text));
  const auto boxed = [&](const Glyph& glyph) {
    const std::string shown = styled(glyph.text, glyph.style);
    if (glyph.marked) return padding(shown, width) + '[' + shown + ']';
    return padding(shown, width + (any_marked ? 1 : 0)) + shown + (any_marked ? " " : "");
  };

  const std::vector<int> zones = zones_of(spec_, board_);
  const bool roomy = has_any(zones) || board_.wraps_across() || board_.wraps_down() ||
                     std::any_of(spec_.rules.begin(), spec_.rules.end(), winds);
  Canvas canvas(board_, static_cast<int>(width), any_marked, roomy);
  for (int index = 0; index < board_.size(); ++index) canvas.write(board_.cell(index), boxed(glyphs_[index]));
  draw_edges(canvas, board_, zones);
  draw_tracks(canvas, board_, spec_);

  const std::size_t margin = numbered ? std::to_string(board_.rows()).size() + 2 : 0;
  std::string out;
  if (numbered) {
    std::map<int, std::string> numbers;
    for (int column = 0; column < board_.columns(); ++column)
      numbers[canvas.start({0, column})] = boxed({std::to_string(column + 1), Style::dim});
    append_trimmed(out, std::string(margin, ' ') + Canvas::laid_out(numbers));
  }
  for (const auto& [line, text] : canvas.lines()) {
    const std::string number =
        numbered && line % 2 == 1 ? styled(std::to_string(line / 2 + 1), Style::dim) + "  " : "";
    append_trimmed(out, padding(number, margin).append(number).append(text));
  }
  return out;
}

std::string TextBoard::legend() const {
  std::vector<std::vector<std::string>> rows;
  for (ContainsRule rule : spec_.contains_in) {
    std::sort(rule.letters.begin(), rule.letters.end());
    rows.push_back({joined(rule.letters, ""), "in " + cell_list(rule.cells)});
  }
  std::string text = table(rows);
  for (const Link& link : spec_.links)
    text += "link " + cell_list(link.from) + " to " + cell_list(link.to) + '\n';
  return text;
}

std::string cell_list(const std::vector<Cell>& cells) {
  std::string text;
  for (const Cell cell : cells) text += (text.empty() ? "" : " ") + name_of(cell);
  return text;
}

Style palette(std::size_t n) {
  static constexpr std::array kColours = {Style::cyan,  Style::yellow, Style::magenta,
                                          Style::green, Style::red,    Style::blue};
  return kColours[n % kColours.size()];
}

}  // namespace wordcover::cli
