// The vectorised inner loops over a family's live rows.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "table_index.hpp"
#include "wordcover/search.hpp"

namespace wordcover::cover {

/// The blocks [first, last) of a bitset; what lies outside counts as zero.
struct Window {
  std::uint32_t first = 0;
  std::uint32_t last = 0;
};

/// Keeps, or drops, the rows that are in any of the bitsets up to `sets_end`, from the previous test's end.
struct BitsetTest {
  std::uint32_t sets_end = 0;
  bool keep = false;
};

/// Keeps the rows whose colour at `shift` in the word at `offset` from their id is in `allowed`.
struct PackedTest {
  std::uint32_t offset;
  std::uint32_t shift;
  std::uint32_t allowed;
};

/// A list of rows: `stride` ids, then as many words for each plane of packed colours.
struct RowList {
  std::uint32_t* words = nullptr;
  std::uint32_t stride = 0;
};

/// One whole revision of a list of at most kMostSiftedPlanes planes.
struct Sift {
  RowList from;
  RowList to;  ///< May be `from`.
  std::uint32_t count = 0;
  const std::uint32_t* seen_before = nullptr;
  std::uint32_t* seen = nullptr;
  const std::uint32_t* domains = nullptr;
  const std::uint32_t* domain_at = nullptr;  ///< For whole planes; a spare column's domain is colour 0.
};
struct Sifted {
  std::uint32_t count = 0;
  std::uint32_t narrowed = 0;  ///< The columns whose domain has a colour that no row has any more.
};
inline constexpr std::uint32_t kMostSiftedPlanes = 4;

struct BitsetOps {
  /// Returns the rows kept and narrows the window. `to` may be `from`.
  std::uint32_t (*filter_bitset)(const std::uint32_t* from, std::uint32_t* to, Window& window,
                                 std::span<const BitsetTest> tests, const std::uint32_t* const* sets);
  /// Removes from each column's `seen` the colours that no row has; returns the blocks read.
  std::uint32_t (*bitset_colours)(const std::uint32_t* bits, Window window, const Table::Index& index,
                                  std::uint32_t* seen);
  std::uint32_t (*count_common)(const std::uint32_t* bits, Window window, const ColourRows& rows);
};

struct ListOps {
  /// Keeps the rows that the domains allow and finds their colours. By (width - 1) / 2.
  std::array<Sifted (*)(const Sift& job), kMostSiftedPlanes * kPackedColumns / 2> sift;
  /// Returns the rows kept, in their order. `to` may be `from`.
  std::uint32_t (*filter_list)(RowList from, RowList to, std::uint32_t count, std::uint32_t planes,
                               std::span<const PackedTest> tests);
  /// Sets each column's `seen` to the colours of the rows, of which there is at least one.
  void (*list_colours)(RowList list, std::uint32_t count, std::uint32_t width, std::uint32_t* seen);
  /// The bitset has `count` rows.
  void (*bitset_to_list)(const std::uint32_t* bits, Window window, std::uint32_t count,
                         const Table::Index& index, RowList to);
};

[[nodiscard]] BitsetOps bitset_ops(InstructionSet set);
[[nodiscard]] ListOps list_ops(InstructionSet set);

struct RowOps : BitsetOps, ListOps {
  explicit RowOps(InstructionSet set) : BitsetOps(bitset_ops(set)), ListOps(list_ops(set)) {}
};

}  // namespace wordcover::cover
