#include "routes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

namespace wordcover::draw {
namespace {

constexpr double kStation = kCell * 0.235;
constexpr double kLaneWidth = kCell * 0.042;

// The lanes of one step between two cells, whichever way it is taken.
struct Track {
  int lanes = 0;
  int drawn = 0;
};

void draw_lane(Figure& figure, Point from, Point to, double offset, std::size_t n, bool first) {
  const Point along = heading(from, to);
  const Point side = sideways(along);
  const double inset = std::sqrt(kStation * kStation - offset * offset);
  const Point start = from + along * inset + side * offset;
  const Point tip = to - along * inset + side * offset;
  const Point neck = tip - along * (kLaneWidth * 2.6);
  figure.line({start, neck}, lane_paint(n));
  figure.polygon({tip, neck + side * (kLaneWidth * 1.2), neck - side * (kLaneWidth * 1.2)}, {nth_colour(n)});
  if (first) figure.disc(start + along * kLaneWidth, kLaneWidth * 1.45, {nth_colour(n)});
}

}  // namespace

std::vector<UsedWord> routes_of(const Sheet& sheet) {
  if (!sheet.answer || sheet.spec.crisscross) return {};
  std::set<std::vector<Cell>> slots;
  if (fills_slots(sheet.spec))
    for (const Slot& slot : slots_of(sheet.spec)) slots.insert(slot.cells);
  std::vector<UsedWord> routes;
  for (const UsedWord& word : sheet.answer->words)
    if (!word.cells.empty() && slots.erase(word.cells) == 0) routes.push_back(word);
  std::stable_sort(routes.begin(), routes.end(),
                   [](const UsedWord& a, const UsedWord& b) { return a.cells.size() > b.cells.size(); });
  return routes;
}

bool only_lines(const Spec& spec) {
  return std::none_of(spec.rules.begin(), spec.rules.end(),
                      [](const WordRule& rule) { return rule.kind == WordRule::Kind::paths; });
}

bool share_cells(const std::vector<UsedWord>& routes) {
  std::set<Cell> used;
  for (const UsedWord& route : routes)
    for (const Cell cell : route.cells)
      if (!used.insert(cell).second) return true;
  return false;
}

void draw_loops(Figure& figure, const Frame& frame, const std::vector<UsedWord>& routes) {
  // Outlines come after all tints, so that no loop hides another.
  for (const bool outlines : {false, true}) {
    for (std::size_t n = 0; n < routes.size(); ++n) {
      const std::vector<Cell>& cells = routes[n].cells;
      const Paint paint = outlines ? Paint{.stroke = nth_colour(n), .width = 1.3} : Paint{nth_tint(n)};
      const double radius = kCell * 0.345;
      if (cells.size() == 1) {
        figure.disc(frame.centre(cells.front()), radius, paint);
      } else {
        figure.capsule(frame.centre(cells.front()), frame.centre(cells.back()), radius, paint);
      }
    }
  }
}

void draw_beads(Figure& figure, const Frame& frame, const std::vector<Cell>& route, std::size_t n) {
  std::vector<Point> points;
  points.reserve(route.size());
  for (const Cell cell : route) points.push_back(frame.centre(cell));
  figure.line(points, {.stroke = nth_colour(n), .width = kCell * 0.12, .round = true});
  for (std::size_t i = points.size(); i-- > 0;)
    figure.disc(points[i], kCell * 0.35, {i == 0 ? nth_colour(n) : nth_tint(n), nth_colour(n), 1});
}

Paint lane_paint(std::size_t n) {
  const std::array<std::vector<double>, 4> dashes{{{}, {0.01, 1.6}, {1.6, 1.8}, {2.2, 1.6, 0.01, 1.6}}};
  return {.stroke = nth_colour(n), .width = kLaneWidth, .dashes = dashes[n % dashes.size()], .round = true};
}

void draw_lanes(Figure& figure, const Frame& frame, const std::vector<UsedWord>& routes) {
  std::map<std::pair<Cell, Cell>, Track> tracks;
  std::set<Cell> stations;
  for (const UsedWord& route : routes) {
    stations.insert(route.cells.begin(), route.cells.end());
    for (std::size_t i = 1; i < route.cells.size(); ++i)
      ++tracks[std::minmax(route.cells[i - 1], route.cells[i])].lanes;
  }
  for (std::size_t n = 0; n < routes.size(); ++n) {
    const std::vector<Cell>& cells = routes[n].cells;
    for (std::size_t i = 1; i < cells.size(); ++i) {
      Track& track = tracks[std::minmax(cells[i - 1], cells[i])];
      const double spacing = std::min(kLaneWidth * 2.6, 1.6 * kStation / track.lanes);
      const double offset = (track.drawn++ - (track.lanes - 1) / 2.0) * spacing;
      draw_lane(figure, frame.centre(cells[i - 1]), frame.centre(cells[i]),
                cells[i - 1] < cells[i] ? offset : -offset, n, i == 1);
    }
  }
  for (const Cell cell : stations) figure.disc(frame.centre(cell), kStation, {kWhite, kInk, 0.5});
}

}  // namespace wordcover::draw
