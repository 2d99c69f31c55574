// What the domain kernel precomputes about a table.
#pragma once

#include <cstdint>
#include <vector>

#include "arena.hpp"
#include "wordcover/matrix.hpp"

namespace wordcover::cover {

/// Rows in one block of a bitset: one widest vector.
inline constexpr std::uint32_t kBlockRows = kLanes * 32;
/// Up to 32 colours take five bits each, so one word holds six columns of a row.
inline constexpr std::uint32_t kPackedBits = 5;
inline constexpr std::uint32_t kPackedColumns = 6;
inline constexpr std::uint32_t kMaxPlanes = 8;

/// The rows that have one colour in one column. Its blocks outside [first, last) are zero.
struct ColourRows {
  const std::uint32_t* bits = nullptr;
  std::uint32_t first = 0;
  std::uint32_t last = 0;
};

struct Table::Index {
  explicit Index(const Rows& rows);

  [[nodiscard]] const ColourRows& rows_with(std::uint32_t column, std::uint32_t colour) const {
    return by_colour[column * colours + colour];
  }

  [[nodiscard]] const std::uint32_t* plane(std::size_t number) const {
    return packed.get() + number * plane_words;
  }

  std::uint32_t size = 0;
  std::uint32_t width = 0;
  std::uint32_t colours = 1;     ///< One more than the highest.
  std::uint32_t set_words = 1;   ///< Words in a set of colours.
  std::uint32_t seen_words = 0;  ///< One such set a column, padded.
  std::uint32_t planes = 0;      ///< Words in a packed row; 0 if the rows are not packed.
  std::uint32_t blocks = 0;      ///< In a bitset of rows; 0 if the table has no bitsets.
  std::uint32_t list_below = 0;  ///< With fewer live rows, a list is faster than a bitset.
  bool distinct = true;          ///< No two rows have the same colours; false may mean "not known".

  std::size_t plane_words =
      0;         ///< The rows, padded to whole vectors, or to whole blocks if there are bitsets.
  Words packed;  ///< Plane after plane.
  std::vector<ColourRows> by_colour;
  Words bitsets;
  Words all_rows;  ///< The whole table, laid out as LiveRows::buffer.

 private:
  void pack(const Rows& rows);
  void index_colours(const Rows& rows);
  void list_all(const Rows& rows);
};

}  // namespace wordcover::cover
