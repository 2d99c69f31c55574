#include "figure.hpp"

#include <array>
#include <cmath>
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

// The corners are in order round the shape; `along` is the direction of its first side.
Path rounded_rectangle(const std::array<Point, 4>& corners, Point along, double radius, Paint paint) {
  Path path{.paint = std::move(paint)};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Point corner = corners[(i + 1) % corners.size()];
    path.steps += i == 0 ? 'M' : 'L';
    path.points.push_back(corner - along * radius);
    along = sideways(along);
    round_corner(path, corner, corner + along * radius);
  }
  path.steps += 'Z';
  return path;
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

void Figure::line(const std::vector<Point>& points, Paint paint) {
  paths.push_back({'M' + std::string(points.size() - 1, 'L'), points, std::move(paint)});
}

void Figure::polygon(const std::vector<Point>& points, Paint paint) {
  line(points, std::move(paint));
  paths.back().steps += 'Z';
}

void Figure::box(Point corner, Point size, Paint paint, double corner_radius) {
  const std::array<Point, 4> corners{corner, corner + Point{size.x, 0}, corner + size,
                                     corner + Point{0, size.y}};
  if (corner_radius > 0) {
    paths.push_back(rounded_rectangle(corners, {1, 0}, corner_radius, std::move(paint)));
  } else {
    polygon({corners.begin(), corners.end()}, std::move(paint));
  }
}

void Figure::disc(Point centre, double radius, Paint paint) {
  box(centre - Point{radius, radius}, {2 * radius, 2 * radius}, std::move(paint), radius);
}

void Figure::capsule(Point from, Point to, double radius, Paint paint) {
  const Point along = heading(from, to);
  const Point ahead = along * radius;
  const Point side = sideways(ahead);
  paths.push_back(
      rounded_rectangle({from - ahead - side, to + ahead - side, to + ahead + side, from - ahead + side},
                        along, radius, std::move(paint)));
}

Figure scaled(const Figure& figure, double scale) {
  Figure result{figure.width * scale, figure.height * scale};
  result.add(figure, {}, scale);
  return result;
}

}  // namespace wordcover::draw
