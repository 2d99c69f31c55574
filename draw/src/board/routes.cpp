#include "board/routes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace wordcover::draw {
namespace {

constexpr std::size_t kMostLanes = 28;  // Then the colours and dashes come round again.
constexpr double kStation = kCell * 0.235;
constexpr double kLaneWidth = kCell * 0.042;

// The lanes of one step between two cells, whichever way it is taken.
struct Lanes {
  int count = 0;
  int drawn = 0;
};

bool leaps(const Board& board, const Route& route) {
  const auto is_leap = [&](Cell from, Cell to) { return !board.direction(from, to); };
  return !route.is_shape &&
         std::adjacent_find(route.cells.begin(), route.cells.end(), is_leap) != route.cells.end();
}

void draw_lane(Figure& figure, const Frame& frame, std::span<const Cell> step, double offset, std::size_t n,
               bool first) {
  // Two strokes if the step crosses a seam.
  const std::vector<Board::Polyline> strokes = frame.board().strokes(step);
  const double inset = std::sqrt(kStation * kStation - offset * offset);
  for (const Board::Polyline& stroke : strokes) {
    const std::vector<Point> ends = frame.at(stroke);
    const Point along = heading(ends.front(), ends.back());
    const Point side = sideways(along) * offset;
    const bool starts = &stroke == &strokes.front();
    const bool arrives = &stroke == &strokes.back();
    const Point start = ends.front() + along * (starts ? inset : 0) + side;
    const Point tip = ends.back() - along * (arrives ? inset : 0) + side;
    const double head = arrives ? kLaneWidth * 2.6 : 0;
    figure.line({start, tip - along * head}, lane_paint(n));
    if (arrives) figure.arrowhead(tip, along, head, nth_colour(n));
    if (first && starts) figure.disc(start + along * kLaneWidth, kLaneWidth * 1.45, {nth_colour(n)});
  }
}

}  // namespace

RouteStyle route_style(const Sheet& sheet) {
  const std::vector<Route>& routes = sheet.routes;
  if (routes.empty()) return RouteStyle::none;
  if (sheet.straight) return RouteStyle::loops;
  if (!share_cells(routes)) return RouteStyle::beads;
  if (routes.size() > kMostLanes) return RouteStyle::none;
  const bool shapes =
      std::any_of(routes.begin(), routes.end(), [](const Route& route) { return route.is_shape; });
  return shapes ? RouteStyle::outlines : RouteStyle::lanes;
}

bool has_leaps(const Sheet& sheet) {
  return std::any_of(sheet.routes.begin(), sheet.routes.end(),
                     [&](const Route& route) { return leaps(sheet.board, route); });
}

void draw_loops(Figure& figure, const Frame& frame, const std::vector<Route>& routes) {
  // Outlines come after all tints, so that no loop hides another.
  for (const bool outlines : {false, true}) {
    for (std::size_t n = 0; n < routes.size(); ++n) {
      const Paint paint = outlines ? Paint{.stroke = nth_colour(n), .width = 1.3} : Paint{nth_tint(n)};
      const double radius = kCell * 0.345;
      const std::vector<Board::Polyline> strokes = frame.board().strokes(routes[n].cells);
      for (const Board::Polyline& stroke : strokes) {
        const Point from = frame.at(stroke.front());
        if (stroke.size() == 1) {
          figure.disc(from, radius, paint);
        } else {
          figure.capsule({from, &stroke == &strokes.front()},
                         {frame.at(stroke.back()), &stroke == &strokes.back()}, radius, paint);
        }
      }
    }
  }
}

void draw_string(Figure& figure, const Frame& frame, const Route& route, std::size_t n) {
  if (route.is_shape) {
    frame.enclose(figure, route.cells, {nth_tint(n), nth_colour(n), 1.2}, 0.07, 5);
    return;
  }
  const Paint string{
      .stroke = nth_colour(n), .width = kCell * (leaps(frame.board(), route) ? 0.045 : 0.12), .round = true};
  for (std::size_t i = 1; i < route.cells.size(); ++i) {
    const std::span<const Cell> step = std::span(route.cells).subspan(i - 1, 2);
    if (!frame.board().direction(step[0], step[1])) {
      frame.join(figure, step[0], step[1], string);
      continue;
    }
    for (const Board::Polyline& stroke : frame.board().strokes(step)) figure.line(frame.at(stroke), string);
  }
}

void draw_beads(Figure& figure, const Frame& frame, const Route& route, std::size_t n) {
  if (route.is_shape) return;
  const bool numbered = leaps(frame.board(), route);
  const double radius = kCell * (numbered ? 0.3 : 0.35);
  std::map<Cell, std::string> steps;
  for (std::size_t i = route.cells.size(); i-- > 0;) {
    figure.disc(frame.centre(route.cells[i]), radius,
                {i == 0 ? nth_colour(n) : nth_tint(n), nth_colour(n), 1});
    std::string& text = steps[route.cells[i]];
    text.insert(0, std::to_string(i + 1) + (text.empty() ? "" : ","));
  }
  if (!numbered) return;
  for (const auto& [cell, text] : steps) {
    const Point at = frame.centre(cell) + Point{-0.3, -0.33} * kCell;
    const double width = std::max(7.0, 3.7 * static_cast<double>(text.size()) + 2);
    figure.box(at - Point{3.5, 3.5}, {width, 7}, {kWhite}, 3.4);
    figure.texts.push_back({text, at + Point{-1.9, 2.4}, {6.6, true, nth_colour(n)}});
  }
}

Paint lane_paint(std::size_t n) {
  const std::array<std::vector<double>, 4> dashes{{{}, {0.01, 1.6}, {1.6, 1.8}, {2.2, 1.6, 0.01, 1.6}}};
  return {.stroke = nth_colour(n), .width = kLaneWidth, .dashes = dashes[n % dashes.size()], .round = true};
}

void draw_lanes(Figure& figure, const Frame& frame, const std::vector<Route>& routes) {
  std::map<std::pair<Cell, Cell>, Lanes> steps;
  std::set<Cell> stations;
  for (const Route& route : routes) {
    stations.insert(route.cells.begin(), route.cells.end());
    for (std::size_t i = 1; i < route.cells.size(); ++i)
      ++steps[std::minmax(route.cells[i - 1], route.cells[i])].count;
  }
  for (std::size_t n = 0; n < routes.size(); ++n) {
    const std::span<const Cell> cells = routes[n].cells;
    for (std::size_t i = 1; i < cells.size(); ++i) {
      Lanes& lanes = steps[std::minmax(cells[i - 1], cells[i])];
      const double spacing = std::min(kLaneWidth * 2.6, 1.6 * kStation / lanes.count);
      const double offset = (lanes.drawn++ - (lanes.count - 1) / 2.0) * spacing;
      draw_lane(figure, frame, cells.subspan(i - 1, 2), cells[i - 1] < cells[i] ? offset : -offset, n,
                i == 1);
    }
  }
  for (const Cell cell : stations) figure.disc(frame.centre(cell), kStation, {kWhite, kInk, 0.5});
}

void draw_outlines(Figure& figure, const Frame& frame, const std::vector<Route>& routes) {
  for (std::size_t n = 0; n < routes.size(); ++n)
    frame.enclose(figure, routes[n].cells, lane_paint(n), 0.05 + 0.055 * static_cast<double>(n % 4), 4);
}

}  // namespace wordcover::draw
