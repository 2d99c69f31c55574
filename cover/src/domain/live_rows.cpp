#include "domain/live_rows.hpp"

#include <algorithm>
#include <array>
#include <cstring>

namespace wordcover::cover {

using std::uint32_t;

bool LiveRows::contains(const Table::Index& index, uint32_t row) const {
  const uint32_t* words = buffer + index.seen_words;
  if (stride) return std::binary_search(words, words + count, row);
  return row / kBlockRows >= window.first && row / kBlockRows < window.last && has_bit(words, row);
}

// Only `seen` is carried over.
void RowFilter::new_buffer(const Table::Index& index, LiveRows& rows, uint32_t stride) {
  const std::size_t words =
      stride ? std::size_t{stride} * (index.planes + 1) : std::size_t{index.blocks} * kLanes;
  uint32_t* buffer = arena.take(index.seen_words + words);
  for (uint32_t at = 0; at < index.seen_words; at += kLanes)
    std::memcpy(buffer + at, rows.buffer + at, sizeof(uint32_t) * kLanes);
  rows.buffer = buffer;
  rows.stride = stride;
}

void RowFilter::copy(const Table::Index& index, LiveRows& rows) {
  const uint32_t* from = rows.buffer + index.seen_words;
  new_buffer(index, rows, rows.stride);
  const std::size_t begin = rows.stride ? 0 : std::size_t{rows.window.first} * kLanes;
  const std::size_t end =
      rows.stride ? std::size_t{rows.stride} * (index.planes + 1) : std::size_t{rows.window.last} * kLanes;
  std::copy(from + begin, from + end, rows.buffer + index.seen_words + begin);
  steps_ += 1 + (end - begin) / 64;
}

void RowFilter::keep_allowed(const Table& table, LiveRows& rows, bool owns, const uint32_t* domains,
                             const uint32_t* domain_at) {
  const Table::Index& index = table.index();
  const uint32_t before = rows.count;
  if (rows.stride == 0)
    filter_bitset(index, rows, owns, domains, domain_at);
  else if (index.planes)
    filter_packed(index, rows, owns, domains, domain_at);
  else
    filter_ids(table, rows, owns, domains, domain_at);
  rows.exact &= rows.count == before;
}

void RowFilter::filter_bitset(const Table::Index& index, LiveRows& rows, bool owns, const uint32_t* domains,
                              const uint32_t* domain_at) {
  const uint32_t* from = rows.buffer + index.seen_words;
  if (!owns) new_buffer(index, rows, 0);
  tests_.clear();
  sets_.clear();
  for (uint32_t column = 0; column < index.width; ++column) {
    uint32_t* seen = rows.buffer + column * index.set_words;
    const uint32_t* allowed = domains + domain_at[column];
    uint32_t kept = 0;
    uint32_t dropped = 0;
    for (uint32_t word = 0; word < index.set_words; ++word)
      dropped += count_bits(seen[word] & ~allowed[word]);
    if (dropped == 0) continue;
    for (uint32_t word = 0; word < index.set_words; ++word) kept += count_bits(seen[word] & allowed[word]);
    const bool keep = kept <= dropped;
    Window covered{UINT32_MAX, 0};
    for (uint32_t word = 0; word < index.set_words; ++word) {
      for_each_bit(seen[word] & (keep ? allowed[word] : ~allowed[word]), word * 32, [&](uint32_t colour) {
        const ColourRows& with = index.rows_with(column, colour);
        sets_.push_back(with.bits);
        covered = {std::min(covered.first, with.first), std::max(covered.last, with.last)};
      });
      seen[word] &= allowed[word];
    }
    if (keep)
      rows.window = {std::max(rows.window.first, covered.first), std::min(rows.window.last, covered.last)};
    tests_.push_back({static_cast<uint32_t>(sets_.size()), keep});
  }
  if (rows.window.first >= rows.window.last) {
    rows.count = 0;
    return;
  }
  steps_ += 8 + (rows.window.last - rows.window.first) * (sets_.size() + 4) / 8;
  uint32_t* bits = rows.buffer + index.seen_words;
  rows.count = ops_.filter_bitset(from, bits, rows.window, tests_, sets_.data());
  if (rows.count == 0 || rows.count >= index.list_below) return;
  new_buffer(index, rows, round_up(rows.count, kLanes));
  ops_.bitset_to_list(bits, rows.window, rows.count, index, {rows.buffer + index.seen_words, rows.stride});
  steps_ += rows.count / 2 + rows.window.last - rows.window.first;
}

void RowFilter::filter_packed(const Table::Index& index, LiveRows& rows, bool owns, const uint32_t* domains,
                              const uint32_t* domain_at) {
  const RowList from{rows.buffer + index.seen_words, rows.stride};
  if (!owns) new_buffer(index, rows, round_up(rows.count, kLanes));
  std::array<PackedTest, kMaxPlanes * kPackedColumns + 1> tests;
  std::size_t test_count = 0;
  for (uint32_t column = 0, offset = from.stride, shift = 0; column < index.width; ++column) {
    const uint32_t allowed = domains[domain_at[column]];
    tests[test_count] = {offset, shift, allowed};
    test_count += (rows.buffer[column] & ~allowed) != 0;
    rows.buffer[column] &= allowed;
    shift += kPackedBits;
    if (shift < kPackedBits * kPackedColumns) continue;
    shift = 0;
    offset += from.stride;
  }
  steps_ += 6 + rows.count * (test_count + index.planes) / 128;
  rows.count = ops_.filter_list(from, {rows.buffer + index.seen_words, rows.stride}, rows.count, index.planes,
                                {tests.data(), test_count});
}

void RowFilter::filter_ids(const Table& table, LiveRows& rows, bool owns, const uint32_t* domains,
                           const uint32_t* domain_at) {
  const Table::Index& index = table.index();
  const uint32_t* from = rows.buffer + index.seen_words;
  if (!owns) new_buffer(index, rows, round_up(rows.count, kLanes));
  uint32_t* to = rows.buffer + index.seen_words;
  for (uint32_t column = 0; column < index.width; ++column) {
    uint32_t* seen = rows.buffer + column * index.set_words;
    const uint32_t* allowed = domains + domain_at[column];
    uint32_t dropped = 0;
    for (uint32_t word = 0; word < index.set_words; ++word) {
      dropped |= seen[word] & ~allowed[word];
      seen[word] &= allowed[word];
    }
    if (dropped == 0) continue;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < rows.count; ++i) {
      const uint32_t row = from[i];
      to[kept] = row;
      kept += has_bit(allowed, table.colours(row)[column]);
    }
    steps_ += rows.count / 4;
    rows.count = kept;
    from = to;
  }
  if (from != to) std::copy_n(from, rows.count, to);
  steps_ += 4 + index.seen_words / 16;
}

void RowFilter::keep_only(const Table& table, LiveRows& rows, bool owns, std::span<const uint32_t> kept) {
  const Table::Index& index = table.index();
  rows.count = static_cast<uint32_t>(kept.size());
  rows.exact = false;
  steps_ += 2 + rows.count / 2;
  if (kept.empty()) return;
  const bool listed = rows.stride != 0 || rows.count < index.list_below;
  if (!owns || listed != (rows.stride != 0))
    new_buffer(index, rows, listed ? round_up(rows.count, kLanes) : 0);
  uint32_t* words = rows.buffer + index.seen_words;
  if (!listed) {
    rows.window = {kept.front() / kBlockRows, kept.back() / kBlockRows + 1};
    std::fill(words + std::size_t{rows.window.first} * kLanes, words + std::size_t{rows.window.last} * kLanes,
              0);
    for (const uint32_t row : kept) set_bit(words, row);
    return;
  }
  for (uint32_t i = 0; i < rows.count; ++i) {
    words[i] = kept[i];
    for (std::size_t plane = 0; plane < index.planes; ++plane)
      words[(plane + 1) * rows.stride + i] = index.plane(plane)[kept[i]];
  }
}

void RowFilter::remove(const Table& table, LiveRows& rows, bool owns, uint32_t row) {
  const Table::Index& index = table.index();
  if (!owns) copy(index, rows);
  uint32_t* words = rows.buffer + index.seen_words;
  if (rows.stride) {
    const std::ptrdiff_t at = std::lower_bound(words, words + rows.count, row) - words;
    for (uint32_t plane = 0; plane <= index.planes; ++plane, words += rows.stride)
      std::copy(words + at + 1, words + rows.count, words + at);
    steps_ += rows.count / 64;
  } else {
    clear_bit(words, row);
  }
  --rows.count;
  rows.exact = false;
}

void RowFilter::find_colours(const Table& table, LiveRows& rows) {
  const Table::Index& index = table.index();
  uint32_t* words = rows.buffer + index.seen_words;
  rows.exact = true;
  if (rows.stride == 0) {
    steps_ += ops_.bitset_colours(words, rows.window, index, rows.buffer) / 8;
  } else if (index.planes) {
    ops_.list_colours({words, rows.stride}, rows.count, index.width, rows.buffer);
    steps_ += index.planes * (2 + rows.count / 32);
  } else {
    std::fill_n(rows.buffer, index.seen_words, 0);
    for (uint32_t i = 0; i < rows.count; ++i) {
      uint32_t* seen = rows.buffer;
      for (const Colour colour : table.colours(words[i])) {
        set_bit(seen, colour);
        seen += index.set_words;
      }
    }
    steps_ += std::size_t{rows.count} * index.width / 8 + index.seen_words / 32;
  }
}

void RowFilter::count_colours(const Table& table, const LiveRows& rows, uint32_t column, uint32_t* counts) {
  const Table::Index& index = table.index();
  const uint32_t* words = rows.buffer + index.seen_words;
  std::fill_n(counts, index.colours, 0);
  if (rows.stride == 0) {
    for (uint32_t word = 0; word < index.set_words; ++word)
      for_each_bit(rows.buffer[column * index.set_words + word], word * 32, [&](uint32_t colour) {
        counts[colour] = ops_.count_common(words, rows.window, index.rows_with(column, colour));
        steps_ += 1 + (rows.window.last - rows.window.first) / 8;
      });
    return;
  }
  steps_ += 2 + rows.count / 8 + index.colours / 64;
  if (index.planes == 0) {
    for (uint32_t i = 0; i < rows.count; ++i) ++counts[table.colours(words[i])[column]];
    return;
  }
  const uint32_t* packed = words + std::size_t{column / kPackedColumns + 1} * rows.stride;
  const uint32_t shift = column % kPackedColumns * kPackedBits;
  for (uint32_t i = 0; i < rows.count; ++i) ++counts[packed[i] >> shift & 31];
}

}  // namespace wordcover::cover
