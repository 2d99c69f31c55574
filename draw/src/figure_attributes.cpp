// A figure's parts in SVG's terms, for a file and for the page's script.
#include <cmath>

#include "figure.hpp"

namespace wordcover::draw {

// Two decimals at most, whatever the locale.
std::string svg_number(double value) {
  const long hundredths = std::lround(std::abs(value) * 100);
  std::string text = (value < 0 && hundredths > 0 ? "-" : "") + std::to_string(hundredths / 100);
  if (hundredths % 100 != 0) text += '.' + std::to_string(100 + hundredths % 100).substr(1);
  return text;
}

std::string css_colour(Colour colour) {
  std::string text = "#";
  for (int shift = 20; shift >= 0; shift -= 4) text += "0123456789abcdef"[colour >> shift & 15];
  return text;
}

Attributes attributes_of(const Path& path) {
  std::string steps;
  const Point* point = path.points.data();
  for (const char step : path.steps) {
    steps += step;
    const int count = step == 'Z' ? 0 : step == 'C' ? 3 : 1;
    for (int i = 0; i < count; ++i, ++point)
      steps += (i > 0 ? " " : "") + svg_number(point->x) + ' ' + svg_number(point->y);
  }
  const Paint& paint = path.paint;
  Attributes all{{"d", steps}, {"fill", paint.fill ? css_colour(*paint.fill) : "none"}};
  if (!paint.stroke) return all;
  all.emplace_back("stroke", css_colour(*paint.stroke));
  all.emplace_back("stroke-width", svg_number(paint.width));
  if (paint.round) all.insert(all.end(), {{"stroke-linecap", "round"}, {"stroke-linejoin", "round"}});
  std::string dashes;
  for (const double dash : paint.dashes)
    dashes += (dashes.empty() ? "" : " ") + svg_number(dash * paint.width);
  if (!dashes.empty()) all.emplace_back("stroke-dasharray", dashes);
  return all;
}

Attributes attributes_of(const Text& text) {
  Attributes all{{"x", svg_number(text.baseline.x)},
                 {"y", svg_number(text.baseline.y)},
                 {"font-size", svg_number(text.font.size)},
                 {"fill", css_colour(text.font.colour)}};
  if (text.font.bold) all.emplace_back("font-weight", "600");
  if (text.right_to_left) all.emplace_back("direction", "rtl");
  // SVG anchors a text at its start or its end, not at its left or its right.
  if (text.align == Align::centre) {
    all.emplace_back("text-anchor", "middle");
  } else if ((text.align == Align::right) != text.right_to_left) {
    all.emplace_back("text-anchor", "end");
  }
  return all;
}

}  // namespace wordcover::draw
