#include "layout/press.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string>
#include <utility>

#include "wordcover/internal/unicode.hpp"

namespace wordcover::draw {
namespace {

constexpr double kInch = 72;
constexpr double kMillimetre = kInch / 25.4;

constexpr std::array<std::pair<std::string_view, PageSize>, 7> kPapers{{
    {"a3", {297 * kMillimetre, 420 * kMillimetre}},
    {"a4", {210 * kMillimetre, 297 * kMillimetre}},
    {"a5", {148 * kMillimetre, 210 * kMillimetre}},
    {"a6", {105 * kMillimetre, 148 * kMillimetre}},
    {"b5", {176 * kMillimetre, 250 * kMillimetre}},
    {"letter", {8.5 * kInch, 11 * kInch}},
    {"legal", {8.5 * kInch, 14 * kInch}},
}};
constexpr std::array<std::pair<std::string_view, double>, 5> kUnits{
    {{"in", kInch}, {"\"", kInch}, {"mm", kMillimetre}, {"cm", 10 * kMillimetre}, {"pt", 1}}};

/// Takes "8.5" or "8,5" from the front, whatever the locale; 0 if there is no number.
double take_number(std::string_view& text) {
  const auto take_digits = [&] {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    unsigned value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return std::pair(value, digits.size());
  };
  const double whole = take_digits().first;
  if (!text.starts_with('.') && !text.starts_with(',')) return whole;
  text.remove_prefix(1);
  const auto [fraction, places] = take_digits();
  return whole + fraction / std::pow(10, places);
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  const bool found = text.starts_with(prefix);
  if (found) text.remove_prefix(prefix.size());
  return found;
}

/// From 0 for black to 1 for white.
double lightness(Colour colour) {
  return (0.299 * (colour >> 16) + 0.587 * (colour >> 8 & 255) + 0.114 * (colour & 255)) / 255;
}

Colour in_grey(Colour colour) {
  constexpr double kDark = 0.55;
  constexpr double kPalest = 0.88;  // A press drops a tint of under 10%.
  if (colour == kWhite) return kWhite;
  const double light = lightness(colour);
  return light < kDark ? 0 : 0x010101 * static_cast<Colour>(255 * std::min(light, kPalest));
}

constexpr double kWidestLine = 3.1;  // Anything wider is a ribbon or a string, and scales as a shape does.

}  // namespace

PageSize page_size(std::string_view text) {
  std::string name = fold_case(text);
  std::erase(name, ' ');
  for (const auto& [known, size] : kPapers)
    if (name == known) return size;
  for (const auto& [unit, points] : kUnits) {
    std::string_view rest = name;
    const double width = take_number(rest);
    take_prefix(rest, unit);
    if (!take_prefix(rest, "x") && !take_prefix(rest, "×")) continue;
    const double height = take_number(rest);
    if (rest == unit && width > 0 && height > 0) return {width * points, height * points};
  }
  throw Error(
      "a paper size is a3, a4, a5, a6, b5, letter, legal, or a width and a height with their unit, such as "
      "6x9in or 148x210mm; not \"" +
      std::string(text) + '"');
}

PageSize paper_of(const Options& options) {
  const PageSize size = options.page_size.value_or(page_size(options.paper == Paper::a4 ? "a4" : "letter"));
  const auto is_sound = [](double side) { return side >= 3.5 * kInch && side <= 50 * kInch; };
  if (!is_sound(size.width) || !is_sound(size.height))
    throw Error("each side of the paper must be from 3.5 to 50 inches (89 to 1270 mm)");
  return size;
}

double gutter_for(std::size_t pages) {
  const double inches = pages <= 150   ? 0.375
                        : pages <= 300 ? 0.5
                        : pages <= 500 ? 0.625
                        : pages <= 700 ? 0.75
                                       : 0.875;
  return inches * kInch;
}

Margins margins_for(PageSize paper, double gutter) {
  constexpr double kLeastOuter = 0.25 * kInch;
  const double outer = std::clamp(0.07 * paper.width, 1.5 * kLeastOuter, 44.0);
  // The spine gets as much more than it needs as the outer edge does.
  return {.inner = std::max(outer, gutter + outer - kLeastOuter),
          .outer = outer,
          .top = outer + 2,
          .bottom = outer - 4};
}

void keep_line_weights(Figure& figure, double scale) {
  const double wanted = std::clamp(scale, std::min(1.0, 2.4 * scale), 1.5);
  for (Path& path : figure.paths)
    if (path.paint.width < kWidestLine && !path.paint.round) path.paint.width *= wanted / scale;
}

void thicken_hairlines(Figure& page) {
  for (Path& path : page.paths) path.paint.width = std::max(path.paint.width, kLeastLine);
}

void use_black_ink(Figure& page) {
  constexpr Colour kFineGrey = 0x808080;  // A paler line would break up into dots.
  for (Text& text : page.texts)
    if (text.font.colour != kWhite) text.font.colour = 0;
  for (Path& path : page.paths) {
    Paint& paint = path.paint;
    if (paint.stroke) {
      const bool is_fine = paint.width < kWidestLine && paint.stroke != paint.fill && paint.stroke != kWhite;
      paint.stroke = is_fine ? std::min(in_grey(*paint.stroke), kFineGrey) : in_grey(*paint.stroke);
    }
    if (paint.fill) paint.fill = in_grey(*paint.fill);
  }
}

}  // namespace wordcover::draw
