#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "table_index.hpp"

namespace wordcover::cover {
namespace {

// Past this, a bitset for each colour takes more memory than it saves time.
constexpr std::uint32_t kMostIndexedColours = 256;
constexpr std::uint32_t kFewestIndexedRows = 256;

std::uint32_t checked_size(const Rows& rows) {
  if (rows.width == 0) throw std::invalid_argument("a table needs a column");
  if (rows.colours.size() % rows.width != 0) throw std::invalid_argument("a table's last row is incomplete");
  const std::size_t size = rows.colours.size() / rows.width;
  if (size > kMaxCount) throw std::invalid_argument("a table has too many rows");
  for (const std::size_t values : {rows.costs.size(), rows.priorities.size(), rows.entry_ends.size()})
    if (values != 0 && values != size)
      throw std::invalid_argument("a table needs a value for each row or none");
  if (!std::is_sorted(rows.entry_ends.begin(), rows.entry_ends.end()) ||
      (rows.entry_ends.empty() ? 0 : rows.entry_ends.back()) != rows.entries.size())
    throw std::invalid_argument("a table's entry_ends do not divide its entries");
  for (const Cost cost : rows.costs)
    if (cost > kMaxCost || cost < -kMaxCost) throw std::invalid_argument("a row's cost is too large");
  return static_cast<std::uint32_t>(size);
}

}  // namespace

Table::Table(Rows rows) : rows_(std::move(rows)), size_(checked_size(rows_)) {
  for (Entry& entry : rows_.entries)
    if (entry.value == Entry::kAlone) entry.value = 1;
  index_ = std::make_unique<const Index>(rows_);
}

Table::~Table() = default;

Table::Index::Index(const Rows& rows)
    : size(static_cast<std::uint32_t>(rows.colours.size() / rows.width)), width(rows.width) {
  Colour highest = 0;
  for (const Colour colour : rows.colours) highest = std::max(highest, colour);
  colours = highest + 1U;
  set_words = divide_up(colours, 32);
  seen_words = round_up(width * set_words + 7, kLanes);  // RowOps stores whole planes, four words at a time
  for (std::size_t at = width; distinct && at < rows.colours.size(); at += width) {
    const Colour* row = &rows.colours[at];
    distinct = std::lexicographical_compare(row - width, row, row, row + width);
  }
  if (set_words == 1 && width <= kMaxPlanes * kPackedColumns) pack(rows);
  if (size >= kFewestIndexedRows && colours <= kMostIndexedColours)
    index_colours(rows);
  else
    list_all(rows);
}

void Table::Index::pack(const Rows& rows) {
  planes = divide_up(width, kPackedColumns);
  plane_words = round_up(size, size >= kFewestIndexedRows ? kBlockRows : kLanes);
  packed = allocate_words(plane_words * planes);
  std::fill_n(packed.get(), plane_words * planes, 0);
  const Colour* row = rows.colours.data();
  for (std::uint32_t* word = packed.get(); word != packed.get() + size; row += width, ++word)
    for (std::uint32_t first = 0; first < width; first += kPackedColumns) {
      std::uint32_t bits = 0;
      for (std::uint32_t column = std::min(width, first + kPackedColumns); column-- > first;)
        bits = bits << kPackedBits | row[column];
      word[first / kPackedColumns * plane_words] = bits;
    }
}

void Table::Index::index_colours(const Rows& rows) {
  blocks = divide_up(size, kBlockRows);
  list_below = planes ? std::max(1024U, size / 32) : std::max(16U, size / 256);
  const std::size_t words = std::size_t{blocks} * kLanes;
  by_colour.resize(std::size_t{width} * colours);
  bitsets = allocate_words(by_colour.size() * words);
  all_rows = allocate_words(seen_words + words);
  std::fill_n(all_rows.get(), seen_words + words, 0);
  std::fill_n(all_rows.get() + seen_words, size / 32, UINT32_MAX);
  if (size % 32) all_rows.get()[seen_words + size / 32] = (1U << size % 32) - 1;

  // One block of every bitset at a time stays in the first-level cache.
  std::vector<std::uint32_t> tile(by_colour.size() * kLanes);
  const std::size_t column_words = std::size_t{colours} * kLanes;
  for (std::uint32_t block = 0; block < blocks; ++block) {
    std::fill(tile.begin(), tile.end(), 0);
    const Colour* colour = &rows.colours[std::size_t{block} * kBlockRows * width];
    for (std::uint32_t row = 0, end = std::min(kBlockRows, size - block * kBlockRows); row < end; ++row) {
      std::uint32_t* column = &tile[row / 32];
      const std::uint32_t bit = 1U << row % 32;
      for (const Colour* last = colour + width; colour != last; column += column_words)
        column[*colour++ * kLanes] |= bit;
    }
    for (std::size_t set = 0; set < by_colour.size(); ++set) {
      const std::uint32_t* from = &tile[set * kLanes];
      std::copy_n(from, kLanes, bitsets.get() + set * words + std::size_t{block} * kLanes);
      if (std::accumulate(from, from + kLanes, 0U, std::bit_or<>()) == 0) continue;
      if (by_colour[set].last == 0) by_colour[set].first = block;
      by_colour[set].last = block + 1;
    }
  }
  for (std::uint32_t set = 0; set < by_colour.size(); ++set) {
    by_colour[set].bits = bitsets.get() + set * words;
    if (by_colour[set].last) set_bit(all_rows.get() + set / colours * set_words, set % colours);
  }
}

void Table::Index::list_all(const Rows& rows) {
  const std::size_t stride = round_up(size, kLanes);
  const std::size_t words = seen_words + stride * (planes + 1);
  all_rows = allocate_words(words);
  std::fill_n(all_rows.get(), words, 0);
  std::uint32_t* list = all_rows.get() + seen_words;
  for (std::uint32_t row = 0; row < size; ++row) {
    list[row] = row;
    for (std::uint32_t number = 0; number < planes; ++number)
      list[(number + 1) * stride + row] = plane(number)[row];
    for (std::uint32_t column = 0; column < width; ++column)
      set_bit(all_rows.get() + column * set_words, rows.colours[std::size_t{row} * width + column]);
  }
}

}  // namespace wordcover::cover
