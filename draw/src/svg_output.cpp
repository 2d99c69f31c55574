#include <cmath>

#include "output.hpp"

namespace wordcover::draw {
namespace {

// Two decimals at most, whatever the locale.
std::string svg_number(double value) {
  const long hundredths = std::lround(std::abs(value) * 100);
  std::string text = (value < 0 && hundredths > 0 ? "-" : "") + std::to_string(hundredths / 100);
  if (hundredths % 100 != 0) text += '.' + std::to_string(100 + hundredths % 100).substr(1);
  return text;
}

std::string attribute(std::string_view name, const std::string& value) {
  return ' ' + std::string(name) + "=\"" + value + '"';
}

std::string path_element(const Path& path) {
  std::string steps;
  const Point* point = path.points.data();
  for (const char step : path.steps) {
    steps += step;
    const int count = step == 'Z' ? 0 : step == 'C' ? 3 : 1;
    for (int i = 0; i < count; ++i, ++point)
      steps += (i > 0 ? " " : "") + svg_number(point->x) + ' ' + svg_number(point->y);
  }
  const Paint& paint = path.paint;
  std::string element =
      "<path" + attribute("d", steps) + attribute("fill", paint.fill ? css_colour(*paint.fill) : "none");
  if (paint.stroke) {
    element +=
        attribute("stroke", css_colour(*paint.stroke)) + attribute("stroke-width", svg_number(paint.width));
    if (paint.round) element += R"( stroke-linecap="round" stroke-linejoin="round")";
    std::string dashes;
    for (const double dash : paint.dashes)
      dashes += (dashes.empty() ? "" : " ") + svg_number(dash * paint.width);
    if (!dashes.empty()) element += attribute("stroke-dasharray", dashes);
  }
  return element + "/>\n";
}

std::string text_element(const Text& text) {
  std::string element =
      "<text" + attribute("x", svg_number(text.baseline.x)) + attribute("y", svg_number(text.baseline.y)) +
      attribute("font-size", svg_number(text.font.size)) + attribute("fill", css_colour(text.font.colour));
  if (text.font.bold) element += attribute("font-weight", "600");
  if (text.right_to_left) element += attribute("direction", "rtl");
  // SVG anchors a text at its start or its end, not at its left or its right.
  if (text.align == Align::centre) {
    element += attribute("text-anchor", "middle");
  } else if ((text.align == Align::right) != text.right_to_left) {
    element += attribute("text-anchor", "end");
  }
  return element + '>' + escaped(text.text) + "</text>\n";
}

}  // namespace

std::string css_colour(Colour colour) {
  std::string text = "#";
  for (int shift = 20; shift >= 0; shift -= 4) text += "0123456789abcdef"[colour >> shift & 15];
  return text;
}

std::string escaped(std::string_view text) {
  std::string result;
  for (const char c : text) {
    switch (c) {
      case '<':
        result += "&lt;";
        break;
      case '>':
        result += "&gt;";
        break;
      case '&':
        result += "&amp;";
        break;
      case '"':
        result += "&quot;";
        break;
      default:
        result += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
  }
  return result;
}

std::string to_svg(const Figure& figure, std::string_view title, const Typesetter& type) {
  const std::string width = svg_number(figure.width);
  const std::string height = svg_number(figure.height);
  std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg" xml:space="preserve" direction="ltr")" +
                    attribute("width", width + "pt") + attribute("height", height + "pt") +
                    attribute("viewBox", "0 0 " + width + ' ' + height) +
                    attribute("font-family", escaped(type.css_families())) +
                    attribute("stroke-linecap", "square") + ">\n<title>" + escaped(title) + "</title>\n" +
                    R"(<rect width="100%" height="100%" fill="#ffffff"/>)" + '\n';
  for (const Path& path : figure.paths) svg += path_element(path);
  for (const Text& text : figure.texts) svg += text_element(text);
  return svg + "</svg>\n";
}

}  // namespace wordcover::draw
