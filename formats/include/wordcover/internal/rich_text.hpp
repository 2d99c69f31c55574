// Text with italics and the like, as a setter writes clues.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wordcover {

class RichText {
 public:
  /// Bits, which combine.
  using Emphasis = std::uint8_t;
  static constexpr Emphasis kItalic = 1;
  static constexpr Emphasis kBold = 2;
  static constexpr Emphasis kUnderlined = 4;
  static constexpr Emphasis kStruck = 8;

  struct Run {
    std::string text;
    Emphasis emphasis = 0;
  };

  RichText() = default;
  RichText(std::string plain)  // NOLINT(google-explicit-constructor): plain text is rich text.
      : plain_(std::move(plain)), emphasis_(plain_.size()) {}

  [[nodiscard]] const std::string& plain() const { return plain_; }
  [[nodiscard]] bool empty() const { return plain_.empty(); }
  /// The longest stretches of one emphasis.
  [[nodiscard]] std::vector<Run> runs() const;
  /// By bytes, as std::string's.
  [[nodiscard]] RichText substr(std::size_t start, std::size_t size) const;
  void append(std::string_view text, Emphasis emphasis = 0);

  friend bool operator<(const RichText& a, const RichText& b) {
    return a.plain_ != b.plain_ ? a.plain_ < b.plain_ : a.emphasis_ < b.emphasis_;
  }

 private:
  std::string plain_;
  std::vector<Emphasis> emphasis_;  ///< One for each byte.
};

}  // namespace wordcover
