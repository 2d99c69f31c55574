// A drawing as plain data, in points from its top left. Every output format is written from it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "wordcover/internal/rich_text.hpp"

namespace wordcover::draw {

struct Point {
  double x = 0;
  double y = 0;
  friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

/// The vector of length 1 that points from `from` to `to`.
[[nodiscard]] Point heading(Point from, Point to);
[[nodiscard]] inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
[[nodiscard]] inline Point sideways(Point vector) { return {-vector.y, vector.x}; }

/// 0xRRGGBB. Nothing is translucent, since printers flatten transparency badly.
using Colour = std::uint32_t;
inline constexpr Colour kInk = 0x1b1f27;
inline constexpr Colour kMuted = 0x5f6673;
inline constexpr Colour kFaint = 0xb4bac4;
inline constexpr Colour kWash = 0xf1f3f6;
inline constexpr Colour kWhite = 0xffffff;
inline constexpr Colour kAccent = 0x17558a;

/// A colour for the nth route or piece, and the same mixed with white.
[[nodiscard]] Colour nth_colour(std::size_t n);
[[nodiscard]] Colour nth_tint(std::size_t n);

struct Paint {
  std::optional<Colour> fill;
  std::optional<Colour> stroke;
  double width = 1;
  std::vector<double> dashes;  ///< In line widths.
  bool round = false;          ///< Ends and corners; otherwise square.
};

struct Path {
  /// One letter a step, as in SVG: M and L take one of `points`, C three and Z none.
  std::string steps;
  std::vector<Point> points;
  Paint paint;
};

enum class Align : std::uint8_t { left, centre, right };

/// As a share of the font's size.
inline constexpr double kCapitalHeight = 0.72;

struct Font {
  double size = 10;
  bool bold = false;
  Colour colour = kInk;
};

/// One line.
struct Text {
  RichText text;
  Point baseline;
  Font font;
  Align align = Align::left;
  bool right_to_left = false;
};

/// Paths are painted in order, then all texts above them.
struct Figure {
  double width = 0;
  double height = 0;
  std::vector<Path> paths;
  std::vector<Text> texts;

  void add(const Figure& other, Point at, double scale = 1);
  /// Adds all the other's paths as one.
  void merge(const Figure& other, Paint paint);
  void line(const std::vector<Point>& points, Paint paint);
  void polygon(const std::vector<Point>& points, Paint paint, double corner_radius = 0);
  void box(Point corner, Point size, Paint paint, double corner_radius = 0);
  void disc(Point centre, double radius, Paint paint);
  void arrowhead(Point tip, Point way, double length, Colour colour);

  struct End {
    Point point;
    bool closed = true;  ///< Otherwise it is cut off square, and has no outline there.
  };
  /// All that lies within `radius` of the straight line between two different points.
  void capsule(End from, End to, double radius, Paint paint);
};

[[nodiscard]] Figure scaled(const Figure& figure, double scale);
/// The size of its smallest text; infinite if it has none.
[[nodiscard]] double smallest_type(const Figure& figure);

/// As SVG writes them: "12.5" and "#17558a".
[[nodiscard]] std::string svg_number(double value);
[[nodiscard]] std::string css_colour(Colour colour);

/// An SVG element's attributes, by name.
using Attributes = std::vector<std::pair<std::string, std::string>>;
[[nodiscard]] Attributes attributes_of(const Path& path);
[[nodiscard]] Attributes attributes_of(const Text& text);

}  // namespace wordcover::draw
