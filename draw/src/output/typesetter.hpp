// Sets text as lines and paragraphs of a figure.
#pragma once

#include <memory>
#include <string>

#include "figure.hpp"

using cairo_t = struct _cairo;

namespace wordcover::draw {

class Shaper;

/// Remembers each text that it has shaped, so it serves one thread.
class Typesetter {
 public:
  /// `family` is tried first, if it is not empty; `language` picks among a letter's regional forms.
  /// Throws Error if that family, or any font at all, is not installed.
  Typesetter(const std::string& family, const std::string& language);
  ~Typesetter();

  /// One line, in a figure of its size. It shrinks if it is wider than `room`.
  [[nodiscard]] Figure line(const RichText& text, Font font, double room = 1e9);
  /// Broken into lines, in a figure of that width. Unless `centred`, they start where the script starts.
  [[nodiscard]] Figure paragraph(const RichText& text, Font font, double width, bool centred = false);
  /// Adds a short text with the middle of its capitals at `centre`. It shrinks if it is wider than `room`.
  void centre(Figure& figure, const std::string& text, Point centre, Font font, double room);

  /// A sentence that names a character of the figure which no installed font has; empty if there is none.
  [[nodiscard]] std::string missing_font(const Figure& figure);
  void paint(cairo_t* context, const Text& text);

  /// The families in order of preference, as CSS lists them.
  [[nodiscard]] std::string css_families() const;

 private:
  std::string family_;
  std::unique_ptr<Shaper> shaper_;
};

}  // namespace wordcover::draw
