#include "figure.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <utility>

namespace wordcover::draw {
namespace {

// Continues the path with a quarter circle that cuts off `corner`.
void round_corner(Path& path, Point corner, Point end) {
  constexpr double kHandle = 0.5523;  // Makes a cubic curve closest to a circle.
  const Point start = path.points.back();
  path.steps += 'C';
  path.points.push_back(start + (corner - start) * kHandle);
  path.points.push_back(end + (corner - end) * kHandle);
  path.points.push_back(end);
}

}  // namespace

Point heading(Point from, Point to) { return (to - from) * (1 / std::hypot(to.x - from.x, to.y - from.y)); }

Colour nth_colour(std::size_t n) {
  constexpr std::array<Colour, 7> kColours{0x1565c0, 0xc9372c, 0x2b7d3a, 0xb36b00,
                                           0x7b3fa0, 0x00808c, 0xb8337a};
  return kColours[n % kColours.size()];
}

Colour nth_tint(std::size_t n) {
  Colour tint = 0;
  for (const int shift : {0, 8, 16}) tint |= (255 - (255 - (nth_colour(n) >> shift & 255)) / 5) << shift;
  return tint;
}

void Figure::add(const Figure& other, Point at, double scale) {
  for (Path path : other.paths) {
    for (Point& point : path.points) point = at + point * scale;
    path.paint.width *= scale;
    paths.push_back(std::move(path));
  }
  for (Text text : other.texts) {
    text.baseline = at + text.baseline * scale;
    text.font.size *= scale;
    texts.push_back(std::move(text));
  }
}

void Figure::merge(const Figure& other, Paint paint) {
  if (other.paths.empty()) return;
  Path& whole = paths.emplace_back(Path{.paint = std::move(paint)});
  for (const Path& path : other.paths) {
    whole.steps += path.steps;
    whole.points.insert(whole.points.end(), path.points.begin(), path.points.end());
  }
}

void Figure::line(const std::vector<Point>& points, Paint paint) {
  paths.push_back({'M' + std::string(points.size() - 1, 'L'), points, std::move(paint)});
}

void Figure::polygon(const std::vector<Point>& points, Paint paint, double corner_radius) {
  Path& path = paths.emplace_back(Path{.paint = std::move(paint)});
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Point corner = points[i];
    const auto short_of = [&](Point other) {
      const Point way = heading(corner, other);
      return corner + way * std::min(corner_radius, dot(other - corner, way) / 2);
    };
    path.steps += i == 0 ? 'M' : 'L';
    path.points.push_back(corner_radius > 0 ? short_of(points[(i + points.size() - 1) % points.size()])
                                            : corner);
    if (corner_radius > 0) round_corner(path, corner, short_of(points[(i + 1) % points.size()]));
  }
  path.steps += 'Z';
}

void Figure::box(Point corner, Point size, Paint paint, double corner_radius) {
  polygon({corner, corner + Point{size.x, 0}, corner + size, corner + Point{0, size.y}}, std::move(paint),
          corner_radius);
}

void Figure::disc(Point centre, double radius, Paint paint) {
  box(centre - Point{radius, radius}, {2 * radius, 2 * radius}, std::move(paint), radius);
}

void Figure::arrowhead(Point tip, Point way, double length, Colour colour) {
  const Point neck = tip - way * length;
  polygon({tip, neck + sideways(way) * (length / 2), neck - sideways(way) * (length / 2)}, {colour});
}

void Figure::capsule(End from, End to, double radius, Paint paint) {
  Point ahead = heading(from.point, to.point) * radius;
  Path& path = paths.emplace_back(Path{"M", {from.point - sideways(ahead)}, std::move(paint)});
  for (const End& end : {to, from}) {
    const Point side = sideways(ahead);
    path.steps += 'L';
    path.points.push_back(end.point - side);
    if (end.closed) {
      round_corner(path, end.point - side + ahead, end.point + ahead);
      round_corner(path, end.point + side + ahead, end.point + side);
    } else {
      path.steps += path.paint.fill ? 'L' : 'M';
      path.points.push_back(end.point + side);
    }
    ahead = ahead * -1;
  }
}

Figure scaled(const Figure& figure, double scale) {
  Figure result{figure.width * scale, figure.height * scale};
  result.add(figure, {}, scale);
  return result;
}

double smallest_type(const Figure& figure) {
  double size = std::numeric_limits<double>::infinity();
  for (const Text& text : figure.texts)
    if (!text.text.empty()) size = std::min(size, text.font.size);
  return size;
}

}  // namespace wordcover::draw
