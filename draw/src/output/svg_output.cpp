#include "output/output.hpp"
#include "wordcover/internal/printable.hpp"

namespace wordcover::draw {
namespace {

std::string attribute(std::string_view name, const std::string& value) {
  return ' ' + std::string(name) + "=\"" + value + '"';
}

template <class Item>
std::string attributes(const Item& item) {
  std::string text;
  for (const auto& [name, value] : attributes_of(item)) text += attribute(name, value);
  return text;
}

}  // namespace

std::string marked_up(const RichText& text, std::string_view tag,
                      std::string (*attributes_for)(RichText::Emphasis)) {
  std::string markup;
  for (const RichText::Run& run : text.runs()) {
    markup += run.emphasis == 0 ? escaped(run.text)
                                : '<' + std::string(tag) + attributes_for(run.emphasis) + '>' +
                                      escaped(run.text) + "</" + std::string(tag) + '>';
  }
  return markup;
}

std::string css_emphasis(RichText::Emphasis emphasis) {
  const auto when = [&](RichText::Emphasis bits, const char* text) {
    return std::string((emphasis & bits) != 0 ? text : "");
  };
  return attribute("style",
                   when(RichText::kItalic, "font-style:italic;") + when(RichText::kBold, "font-weight:600;") +
                       when(RichText::kUnderlined | RichText::kStruck, "text-decoration:") +
                       when(RichText::kUnderlined, " underline") + when(RichText::kStruck, " line-through"));
}

std::string escaped(std::string_view text) {
  std::string result;
  for (const char c : printable(text)) {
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
        result += c;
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
  for (const Path& path : figure.paths) svg += "<path" + attributes(path) + "/>\n";
  for (const Text& text : figure.texts)
    svg += "<text" + attributes(text) + '>' + marked_up(text.text, "tspan", css_emphasis) + "</text>\n";
  return svg + "</svg>\n";
}

}  // namespace wordcover::draw
