// The state of a long search as versioned text. A checkpoint is one record; the result file of a part is its
// solutions, if it lists them, and then one record.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wordcover/cover.hpp"

namespace wordcover {

/// What a search is for. Two records belong to one search only if all of this agrees.
struct SearchIdentity {
  std::uint64_t puzzle = 0;  ///< Puzzle::fingerprint.
  bool up_to_symmetry = false;
  std::string listing = "count";  ///< That, or the format in which solutions are listed. One word.
  std::uint32_t parts = 1;
  std::string division = "none";  ///< Names all else that decides which solution is in which part. One word.
};

struct SearchRecord {
  SearchIdentity identity;
  std::uint32_t part = 1;  ///< From 1.
  /// A listing with an objective first searches its whole part for the best value, and lists nothing then.
  bool is_proving = false;
  std::optional<std::uint64_t> listed_bytes;  ///< If solutions are listed to a file: how much of it is valid.
  std::optional<std::int64_t> objective;      ///< The value at `work.best`.
  cover::Work work;

  [[nodiscard]] bool is_finished() const { return work.pending.empty() && !is_proving; }
};

[[nodiscard]] std::string to_text(const SearchRecord& record);
/// `name` is for messages. Throws Error for anything but a whole and undamaged record of this version.
[[nodiscard]] SearchRecord parse_search_record(std::string_view text, const std::string& name);
/// The number that ends a record. It passes over carriage returns, which a transfer between systems may add.
[[nodiscard]] std::uint64_t record_checksum(std::string_view text_before);
/// Where the last record starts; npos if there is none.
[[nodiscard]] std::size_t find_search_record(std::string_view text);

/// Throws Error, naming the difference, unless the saved search is the wanted one.
void check_resumable(const SearchRecord& saved, const SearchRecord& wanted, const std::string& name);

struct PartResult {
  std::string name;
  SearchRecord record;
};

struct MergedParts {
  std::uint64_t found = 0;
  std::optional<std::int64_t> objective;
  std::vector<PartResult> kept;  ///< In order: all parts or, with an objective, those at the overall best.
};

/// Throws Error if a part is missing, doubled, unfinished or from another search.
[[nodiscard]] MergedParts merge_parts(std::vector<PartResult> parts);

}  // namespace wordcover
