// Sets small figures in columns or rows, as a typesetter sets words.
#pragma once

#include <cstdint>
#include <vector>

#include "figure.hpp"

namespace wordcover::draw {

struct Block {
  Figure figure;
  bool heading = false;  ///< Has room above it, and never ends a column.
};

struct Panel {
  enum class Order : std::uint8_t { columns, rows };
  Order order = Order::rows;
  double gap = 0;  ///< Between columns, or between the blocks and the rows.
  std::vector<Block> blocks;
};

inline constexpr double kEndless = 1e9;

/// Takes what fits the height from the front of `panels`, and sets it in a figure of that width, each panel
/// centred below the last. A block that is too wide shrinks; so does one that is too tall, unless
/// `more_room_follows`.
[[nodiscard]] Figure pour(std::vector<Panel>& panels, double width, double height, bool mirrored,
                          bool more_room_follows = false);

/// Extends a figure downwards by another, centred.
void stack(Figure& above, const Figure& below, double gap);

}  // namespace wordcover::draw
