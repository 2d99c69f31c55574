// The puzzles that one set of options asks for: a batch, or one for each theme of a sheet.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "wordcover/generate.hpp"

namespace wordcover::cli {

struct Series {
  GenerateOptions options;
  std::vector<ThemeList> themes;  ///< Each gives its puzzles their words and their title.

  /// One puzzle for each theme or text, or else one.
  [[nodiscard]] std::uint64_t usual_count() const;
  /// As Generator::batch. The themes take equal shares of the count, in order, and theme k has the seed
  /// plus k. Throws Cancelled, or Error that names every theme at fault.
  std::uint64_t make(const BatchOptions& batch, const std::function<void(Generated)>& visit) const;
};

}  // namespace wordcover::cli
