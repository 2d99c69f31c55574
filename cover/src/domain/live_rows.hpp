// The rows of a family that are still possible: a bitset while they are many, a packed list once they are
// few.
#pragma once

#include <cstdint>
#include <vector>

#include "arena.hpp"
#include "domain/row_ops.hpp"
#include "table_index.hpp"

namespace wordcover::cover {

/// A copy of this is all that backtracking needs: a buffer is written only by the level that made it.
struct LiveRows {
  /// For each column a superset of the rows' colours (`seen`), then the bitset or the RowList.
  std::uint32_t* buffer = nullptr;
  std::uint32_t count = 0;
  std::uint32_t stride = 0;  ///< Of the list; 0 for a bitset.
  Window window;             ///< Of the bitset.
  bool exact = true;         ///< Every colour seen has a row.

  static LiveRows all_of(const Table::Index& index) {
    return {
        index.all_rows.get(), index.size, index.blocks ? 0 : round_up(index.size, kLanes), {0, index.blocks}};
  }

  /// Visits the rows in ascending order while `visit` returns true.
  template <class Visit>
  void each(const Table::Index& index, Visit&& visit) const {
    const std::uint32_t* words = buffer + index.seen_words;
    if (stride) {
      for (std::uint32_t i = 0; i < count; ++i)
        if (!visit(words[i])) return;
      return;
    }
    for (std::uint32_t at = window.first * kLanes; at < window.last * kLanes; ++at)
      for (std::uint32_t word = words[at]; word; word &= word - 1)
        if (!visit(at * 32 + std::countr_zero(word))) return;
  }

  [[nodiscard]] std::uint32_t first(const Table::Index& index) const {
    std::uint32_t found = 0;
    each(index, [&](std::uint32_t row) {
      found = row;
      return false;
    });
    return found;
  }
  [[nodiscard]] bool contains(const Table::Index& index, std::uint32_t row) const;
};

/// Narrows live rows. Each call that removes rows writes a new buffer unless it is told that it `owns` the
/// old one; a count of 0 leaves the rest meaningless.
class RowFilter {
 public:
  RowFilter(InstructionSet set, std::uint64_t& steps) : ops_(set), steps_(steps) {}

  /// Keeps the rows whose colour in each column c is in the set at `domains + domain_at[c]`.
  void keep_allowed(const Table& table, LiveRows& rows, bool owns, const std::uint32_t* domains,
                    const std::uint32_t* domain_at);
  /// `keep_allowed` and `find_colours` in one, for a list of at most kMostSiftedPlanes planes. Returns the
  /// columns that Sifted::narrowed names.
  std::uint32_t sift(const Table::Index& index, LiveRows& rows, bool owns, const std::uint32_t* domains,
                     const std::uint32_t* domain_at) {
    const RowList from{rows.buffer + index.seen_words, rows.stride};
    const std::uint32_t* seen_before = rows.buffer;
    if (!owns) {
      rows.stride = round_up(rows.count, kLanes);
      rows.buffer = arena.take(index.seen_words + std::size_t{rows.stride} * (index.planes + 1));
    }
    const Sifted sifted = ops_.sift[(index.width - 1) / 2]({from,
                                                            {rows.buffer + index.seen_words, rows.stride},
                                                            rows.count,
                                                            seen_before,
                                                            rows.buffer,
                                                            domains,
                                                            domain_at});
    steps_ += 8 + (rows.count + 2 * sifted.count) * (index.planes + 1) / 96;
    rows.count = sifted.count;
    rows.exact = true;
    return sifted.narrowed;
  }
  /// Keeps these rows, which are live and ascending.
  void keep_only(const Table& table, LiveRows& rows, bool owns, std::span<const std::uint32_t> kept);
  /// `row` is live.
  void remove(const Table& table, LiveRows& rows, bool owns, std::uint32_t row);
  /// Makes `seen` exact, in a buffer that the caller owns.
  void find_colours(const Table& table, LiveRows& rows);
  /// Moves the rows to a new buffer.
  void copy(const Table::Index& index, LiveRows& rows);
  /// Sets `counts[colour]` to the live rows with that colour in the column, for the table's colours.
  void count_colours(const Table& table, const LiveRows& rows, std::uint32_t column, std::uint32_t* counts);

  Arena arena;

 private:
  void new_buffer(const Table::Index& index, LiveRows& rows, std::uint32_t stride);
  void filter_bitset(const Table::Index& index, LiveRows& rows, bool owns, const std::uint32_t* domains,
                     const std::uint32_t* domain_at);
  void filter_packed(const Table::Index& index, LiveRows& rows, bool owns, const std::uint32_t* domains,
                     const std::uint32_t* domain_at);
  void filter_ids(const Table& table, LiveRows& rows, bool owns, const std::uint32_t* domains,
                  const std::uint32_t* domain_at);

  RowOps ops_;
  std::uint64_t& steps_;
  std::vector<BitsetTest> tests_;
  std::vector<const std::uint32_t*> sets_;
};

}  // namespace wordcover::cover
