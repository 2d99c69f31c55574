// Knuth's programs have arrays of fixed sizes, and abort on a matrix that passes one.
#include <algorithm>
#include <charconv>

#include "wordcover/internal/model.hpp"
#include "wordcover/internal/phrases.hpp"

namespace wordcover {
namespace dlx {
namespace {

struct KnuthSizes {
  std::uint64_t items = 0, line_bytes = 0, levels = 0, entries = 0;
};

// From dlx2.w and dlx3.w. DLX5, which takes costs, has the sizes of DLX2.
constexpr KnuthSizes kDlx2{100'000, 900'002, 5'000, 10'000'000};
constexpr KnuthSizes kDlx3{10'000, 90'002, 500, 100'000'000};

std::string_view take_until(std::string_view& text, char end) {
  const std::string_view part = text.substr(0, text.find(end));
  text.remove_prefix(std::min(text.size(), part.size() + 1));
  return part;
}

/// The search may spend a level on each use that the item needs, and one on giving up those that it allows.
std::uint64_t levels_for(std::string_view primary) {
  if (primary.find('|') == std::string_view::npos) return 1;
  std::uint64_t least = 0;
  const char* const after = std::from_chars(primary.data(), primary.data() + primary.size(), least).ptr;
  return least + (*after == ':' ? 1 : 0);
}

}  // namespace
}  // namespace dlx

std::vector<std::string> knuth_limits_passed(std::string_view text) {
  dlx::KnuthSizes needed;
  std::string_view items;
  while (!text.empty()) {
    const std::string_view line = dlx::take_until(text, '\n');
    needed.line_bytes = std::max<std::uint64_t>(needed.line_bytes, line.size() + 1);
    if (line.starts_with('|')) continue;
    if (items.empty()) items = line;
    needed.entries += std::count(line.begin(), line.end(), ' ') + 2;  // With a spacer.
  }
  bool has_bounds = false;
  for (bool is_primary = true; !items.empty();) {
    const std::string_view item = dlx::take_until(items, ' ');
    if (item == "|") {
      is_primary = false;
      continue;
    }
    ++needed.items;
    has_bounds = has_bounds || item.find('|') != std::string_view::npos;
    if (is_primary) needed.levels += dlx::levels_for(item);
  }

  const dlx::KnuthSizes& most = has_bounds ? dlx::kDlx3 : dlx::kDlx2;
  std::vector<std::string> passed;
  const auto check = [&](auto size, const char* need, const char* unit, const char* constant) {
    if (needed.*size <= most.*size) return;
    passed.push_back(std::string(need) + ' ' + with_commas(needed.*size) + ' ' + unit +
                     ", and the limit of " + (has_bounds ? "DLX3" : "DLX2") + " is " +
                     with_commas(most.*size) + "; compile it with a larger " + constant);
  };
  check(&dlx::KnuthSizes::items, "the matrix has", "items", "max_cols");
  check(&dlx::KnuthSizes::line_bytes, "the longest line has", "bytes", "bufsize");
  check(&dlx::KnuthSizes::levels, "the search may reach a depth of", "levels", "max_level");
  check(&dlx::KnuthSizes::entries, "the matrix has about", "entries", "max_nodes");
  return passed;
}

}  // namespace wordcover
