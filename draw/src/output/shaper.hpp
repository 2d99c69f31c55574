// All that setting text asks of the fonts. pango_shaper.cpp answers with Pango; the web and Python packages,
// which have no fonts, link estimates in its place.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "output/typesetter.hpp"

namespace wordcover::draw {

/// Its texts hold no control characters.
class Shaper {
 public:
  /// As for Typesetter.
  Shaper(const std::string& family, const std::string& language);
  ~Shaper();

  struct Run {
    double width = 0;  ///< At size 1.
    bool right_to_left = false;
  };
  [[nodiscard]] Run measure(const RichText& text, bool bold);
  [[nodiscard]] bool lacks_font(const std::string& text, bool bold);
  [[nodiscard]] std::vector<RichText> break_lines(const RichText& text, Font font, double width) const;
  void paint(cairo_t* context, const Text& text);

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace wordcover::draw
