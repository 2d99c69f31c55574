// Sets text in a figure that will be scaled, so that on the page none is smaller than the printer allows.
#pragma once

#include <algorithm>
#include <string>

#include "output/typesetter.hpp"

namespace wordcover::draw {

/// As Typesetter, with small fonts raised. A text that is wider than its room still shrinks, since it must
/// not run into another: `is_legible` finds that out.
class Lettering {
 public:
  explicit Lettering(Typesetter& type, double least = 0) : type_(&type), least_(least) {}

  /// For a figure that will be drawn this many times as large.
  [[nodiscard]] Lettering for_scale(double scale) const { return Lettering(*type_, least_ / scale); }
  /// For a caller that picks the sizes itself.
  [[nodiscard]] Typesetter& exact() const { return *type_; }
  [[nodiscard]] double least() const { return least_; }
  [[nodiscard]] Font raised(Font font) const {
    font.size = std::max(font.size, least_);
    return font;
  }
  [[nodiscard]] bool is_legible(const Figure& figure) const {
    return smallest_type(figure) >= least_ * (1 - 1e-6);
  }

  [[nodiscard]] Figure line(const RichText& text, Font font, double room = 1e9) const {
    return type_->line(text, raised(font), room);
  }
  [[nodiscard]] Figure paragraph(const RichText& text, Font font, double width, bool centred = false) const {
    return type_->paragraph(text, raised(font), width, centred);
  }
  void centre(Figure& figure, const std::string& text, Point centre, Font font, double room) const {
    type_->centre(figure, text, centre, raised(font), room);
  }

 private:
  Typesetter* type_;
  double least_;
};

}  // namespace wordcover::draw
