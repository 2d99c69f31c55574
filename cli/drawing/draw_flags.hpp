// The options of the commands that draw.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "frame/options.hpp"
#include "wordcover/draw.hpp"

namespace wordcover::cli {

/// --answers, --parts, --paper, --per-page, --dpi and --font.
class DrawFlags {
 public:
  void declare(Options& options);

  /// An empty document for that many puzzles; none unless `out` ends in .svg, .png, .pdf or .html.
  /// Throws UsageError for an option that such an output has no use for, or Error if it cannot be drawn.
  [[nodiscard]] std::optional<draw::Document> document(const std::string& out, std::size_t puzzles,
                                                       const std::string& title) const;

 private:
  [[nodiscard]] draw::Parts parts(draw::Format format, std::size_t puzzles) const;

  bool answers_ = false;
  std::string parts_;
  std::string paper_;
  std::optional<int> per_page_;
  std::optional<int> dots_per_inch_;
  std::string font_;
};

}  // namespace wordcover::cli
