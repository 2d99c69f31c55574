#include "layout/flow.hpp"

#include <algorithm>
#include <cmath>

namespace wordcover::draw {
namespace {

constexpr double kPanelGap = 12;
constexpr double kAboveHeading = 6;
constexpr double kShortestColumn = 52;  // A handful of words is not spread into a row.

struct Spot {
  int column = 0;
  double y = 0;
};

// The places of as many blocks as fit in that many columns of that height.
std::vector<Spot> fill_columns(const std::vector<Block>& blocks, int columns, double height) {
  std::vector<Spot> spots;
  Spot next;
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    double needed = blocks[i].figure.height;
    if (blocks[i].heading && i + 1 < blocks.size()) needed += blocks[i + 1].figure.height;
    if (blocks[i].heading && next.y > 0) next.y += kAboveHeading;
    if (next.y + needed > height) next = {next.column + 1, 0};
    if (next.column == columns || needed > height) break;
    spots.push_back(next);
    next.y += blocks[i].figure.height;
  }
  return spots;
}

// The least height at which all blocks fit, or else `most`.
double balanced_height(const std::vector<Block>& blocks, int columns, double most) {
  double too_low = std::min(kShortestColumn, most);
  while (most - too_low > 0.5) {
    const double middle = (too_low + most) / 2;
    (fill_columns(blocks, columns, middle).size() == blocks.size() ? most : too_low) = middle;
  }
  return most;
}

// Each column is as wide as its own blocks.
std::vector<double> column_widths(const std::vector<Block>& blocks, const std::vector<Spot>& spots) {
  std::vector<double> widths(spots.back().column + 1);
  for (std::size_t i = 0; i < spots.size(); ++i)
    widths[spots[i].column] = std::max(widths[spots[i].column], blocks[i].figure.width);
  return widths;
}

Figure take_columns(Panel& panel, double width, double height, bool mirrored) {
  std::vector<Block>& blocks = panel.blocks;
  double widest = 1;
  for (const Block& block : blocks) widest = std::max(widest, block.figure.width);
  const int columns = std::max(1, static_cast<int>((width + panel.gap) / (widest + panel.gap) + 1e-6));
  std::vector<Spot> spots = fill_columns(blocks, columns, balanced_height(blocks, columns, height));
  if (spots.empty()) return {};
  // One long word need not cost all the others a column.
  for (const int more : {columns + 1, columns + 2}) {
    std::vector<Spot> tighter = fill_columns(blocks, more, balanced_height(blocks, more, height));
    double needed = -panel.gap;
    for (const double column : column_widths(blocks, tighter)) needed += column + panel.gap;
    if (needed <= width) spots = std::move(tighter);
  }

  // Some of the room left over goes between the columns.
  const std::vector<double> widths = column_widths(blocks, spots);
  double spare = width;
  for (const double column : widths) spare -= column;
  const double gap = std::min(2 * panel.gap, spare / std::max<double>(1, widths.size() - 1.0));
  std::vector<double> starts{0};
  for (const double column : widths) starts.push_back(starts.back() + column + gap);

  Figure figure{starts.back() - gap, 0};
  for (std::size_t i = 0; i < spots.size(); ++i) {
    const Figure& block = blocks[i].figure;
    const double x = starts[spots[i].column];
    figure.add(block, {mirrored ? figure.width - x - block.width : x, spots[i].y});
    figure.height = std::max(figure.height, spots[i].y + block.height);
  }
  blocks.erase(blocks.begin(), blocks.begin() + std::ssize(spots));
  return figure;
}

// The index at which each row ends.
std::vector<std::size_t> break_rows(const Panel& panel, double width) {
  std::vector<std::size_t> ends;
  double x = 0;
  for (std::size_t i = 0; i < panel.blocks.size(); ++i) {
    const double block = panel.blocks[i].figure.width;
    if (x > 0 && x + block > width) {
      ends.push_back(i);
      x = 0;
    }
    x += block + panel.gap;
  }
  ends.push_back(panel.blocks.size());
  return ends;
}

// The same number of rows, as even as they can be.
std::vector<std::size_t> balanced_rows(const Panel& panel, double width) {
  const std::size_t rows = break_rows(panel, width).size();
  for (double too_narrow = 0; width - too_narrow > 0.5;) {
    const double middle = (too_narrow + width) / 2;
    (break_rows(panel, middle).size() == rows ? width : too_narrow) = middle;
  }
  return break_rows(panel, width);
}

Figure take_rows(Panel& panel, double width, double height, bool mirrored) {
  std::vector<Block>& blocks = panel.blocks;
  Figure figure{width, 0};
  std::size_t first = 0;
  for (const std::size_t end : balanced_rows(panel, width)) {
    Figure row{-panel.gap, 0};
    for (std::size_t i = first; i < end; ++i) row.height = std::max(row.height, blocks[i].figure.height);
    if (figure.height + (first > 0 ? panel.gap : 0) + row.height > height) break;
    for (std::size_t i = first; i < end; ++i) {
      const Figure& block = blocks[mirrored ? first + end - 1 - i : i].figure;
      row.add(block, {row.width + panel.gap, row.height - block.height});
      row.width += panel.gap + block.width;
    }
    stack(figure, row, panel.gap);
    first = end;
  }
  blocks.erase(blocks.begin(), blocks.begin() + static_cast<std::ptrdiff_t>(first));
  return figure;
}

}  // namespace

Figure pour(std::vector<Panel>& panels, double width, double height, bool mirrored, bool more_room_follows) {
  Figure figure{width, 0};
  for (; !panels.empty(); panels.erase(panels.begin())) {
    Panel& panel = panels.front();
    for (Block& block : panel.blocks) {
      // A heading and the block after it always fit, so that they cannot hold up the rest for ever.
      const double tallest = more_room_follows ? kEndless : height * (block.heading ? 0.18 : 0.8);
      const double scale = std::min(width / block.figure.width, tallest / block.figure.height);
      if (scale < 1) block.figure = scaled(block.figure, scale);
    }
    const double room = height - (figure.height > 0 ? figure.height + kPanelGap : 0);
    const auto take = panel.order == Panel::Order::columns ? take_columns : take_rows;
    stack(figure, take(panel, width, room, mirrored), kPanelGap);
    if (!panel.blocks.empty()) break;
  }
  return figure;
}

void stack(Figure& above, const Figure& below, double gap) {
  if (below.height == 0) return;
  if (above.height > 0) above.height += gap;
  above.add(below, {(above.width - below.width) / 2, above.height});
  above.height += below.height;
}

}  // namespace wordcover::draw
