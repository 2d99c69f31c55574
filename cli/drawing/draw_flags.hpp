// The options of the commands that draw.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "frame/options.hpp"
#include "wordcover/draw.hpp"

namespace wordcover::cli {

/// What is drawn, on what paper and in what style.
class DrawFlags {
 public:
  void declare(Options& options);
  /// Two parts of `declare`: the options that hold for a whole book, and those that a section may change.
  void declare_book(Options& options);
  void declare_section(Options& options);

  /// Takes those of the book's options that `other` was given.
  void overrule(const DrawFlags& other);

  /// All but the parts and the title. Throws UsageError for a bad paper size.
  [[nodiscard]] draw::Options options() const;
  [[nodiscard]] draw::Section section() const;

  /// An empty document for that many puzzles; none unless `out` ends in .svg, .png, .pdf or .html.
  /// Throws UsageError for an option that such an output has no use for, or Error if it cannot be drawn.
  [[nodiscard]] std::optional<draw::Document> document(const std::string& out, std::size_t puzzles,
                                                       const std::string& title) const;

 private:
  void require_use(std::optional<draw::Format> format) const;
  [[nodiscard]] draw::Parts parts(draw::Format format, std::size_t puzzles) const;

  bool answers_ = false;
  std::string parts_;
  std::string paper_;
  std::optional<int> per_page_;
  std::optional<int> dots_per_inch_;
  std::optional<int> keys_per_page_;
  std::string font_;
  bool large_print_ = false;
  bool colour_ = false;
  bool lower_case_ = false;
  bool word_bank_ = false;
  bool name_line_ = false;
};

}  // namespace wordcover::cli
