#include "board/board_figure.hpp"

#include <algorithm>
#include <set>

#include "board/routes.hpp"
#include "sheet/linework.hpp"

namespace wordcover::draw {
namespace {

constexpr std::size_t kMostLayerCells = 2000;
constexpr std::uint32_t kMostPips = 5;

// The largest type that has room: alone in a cell, in a loop, in a bead, and above or below another text.
constexpr double kLargestInCell = kCell * 0.86;
constexpr double kLargestInLoop = kCell * 0.76;
constexpr double kLargestInBead = kCell * 0.56;
constexpr double kLargestInHalf = kCell * 0.62;
constexpr double kNumberSize = 7.6;
constexpr double kNumberInset = 1.8;

bool has_room_for_layers(const Sheet& sheet, std::size_t count) {
  return count * sheet.cells.size() <= kMostLayerCells;
}

bool has_route_layers(const Sheet& sheet) {
  return !sheet.straight && share_cells(sheet.routes) && has_room_for_layers(sheet, sheet.routes.size());
}

class BoardPainter {
 public:
  BoardPainter(const Sheet& sheet, Part part, Lettering type)
      : sheet_(sheet),
        part_(part),
        type_(type),
        frame_(sheet, part),
        figure_(frame_.blank()),
        open_(sheet.board.cells()) {}

  Figure whole() && {
    const RouteStyle style = solved() ? route_style(sheet_) : RouteStyle::none;
    const bool routed = style != RouteStyle::none;
    std::optional<Colour> ruling = usual_ruling(sheet_);
    if (sheet_.look == Look::ruled && (!routed || fills_slots(sheet_.spec) || !sheet_.spec.pieces.empty())) {
      draw_shading();
      if (solved() && !sheet_.answer->pieces.empty()) ruling = kFaint;
    } else if (sheet_.look != Look::bare && !routed) {
      draw_tiles();
    } else {
      draw_border();
      ruling = std::nullopt;
    }
    figure_.add(linework(sheet_, part_, ruling, type_.least()), {});
    if (solved()) {
      for (const UsedPiece& piece : sheet_.answer->pieces)
        frame_.enclose(figure_, piece.cells, {.stroke = kInk, .width = 1.8});
    }
    if (routed) {
      draw_routes(style);
    } else {
      write_letters();
      // Routes need the corners, and a key is too small for what they hold.
      if (part_ != Part::key) write_corners();
    }
    return std::move(figure_);
  }

  Figure one_route(std::size_t n) && {
    const Route& route = sheet_.routes[n];
    draw_border();
    draw_string(figure_, frame_, route, n);
    draw_beads(figure_, frame_, route, n);
    for (const Cell cell : open_) {
      const bool used = std::find(route.cells.begin(), route.cells.end(), cell) != route.cells.end();
      const bool first = cell == route.cells.front() && !route.is_shape;
      write_letter(cell, {grown(kCell * 0.5, kLargestInBead), used, first ? kWhite : used ? kInk : kFaint});
    }
    return std::move(figure_);
  }

  Figure one_piece(std::size_t n) && {
    const UsedPiece& piece = sheet_.answer->pieces[n];
    for (const Cell cell : open_) frame_.fill(figure_, cell, {kWhite, kFaint, 0.8});
    for (const Cell cell : piece.cells) frame_.fill(figure_, cell, {nth_tint(n), kFaint, 0.8});
    frame_.enclose(figure_, piece.cells, {.stroke = nth_colour(n), .width = 3});
    for (const Cell cell : piece.cells) write_letter(cell, {grown(kCell * 0.58, kLargestInCell)});
    return std::move(figure_);
  }

 private:
  [[nodiscard]] bool solved() const { return part_ != Part::puzzle; }
  [[nodiscard]] const ShownCell& shown(Cell cell) const { return sheet_.shown(cell, part_); }
  [[nodiscard]] const std::string& letter(Cell cell) const { return sheet_.letter(cell, part_); }
  [[nodiscard]] double grown(double usual, double largest) const {
    return std::clamp(type_.least(), usual, largest);
  }

  void draw_border() {
    const Board& board = sheet_.board;
    const bool plain = !board.is_hex() && !board.wraps_across() && !board.wraps_down();
    for (const Cell cell : open_) {
      if (shown(cell).shade) frame_.fill(figure_, cell, {shown(cell).shade});
      if (board.is_hex()) frame_.fill(figure_, cell, {.stroke = kFaint, .width = 0.4});
      if (letter(cell).empty()) figure_.disc(frame_.centre(cell), 1.3, {kFaint});
    }
    const Paint border{.stroke = kMuted, .width = 0.8};
    const Board::Point far = board.extent();
    if (sheet_.look == Look::bare && plain && open_.size() < sheet_.cells.size()) {
      frame_.enclose(figure_, open_, border, 0, 6);
      return;
    }
    if (plain) {
      figure_.polygon(frame_.at({{0, 0}, {far.x, 0}, far, {0, far.y}}), border, 6);
      return;
    }
    Figure edges;
    for (const Cell cell : open_) {
      for (const Direction side : board.sides()) {
        const auto [from, to] = board.edge(cell, side);
        if (!board.next(cell, side)) edges.line({frame_.at(from), frame_.at(to)}, {});
      }
    }
    figure_.merge(edges, {.stroke = kMuted, .width = 0.8, .round = true});
  }

  void draw_tiles() {
    for (const Cell cell : open_) {
      const Paint paint{shown(cell).shade, kMuted, 0.45};
      if (sheet_.look == Look::discs) {
        figure_.disc(frame_.centre(cell), kDiscRadius, paint);
        continue;
      }
      frame_.fill(figure_, cell, paint, 0.04, 4);
      if (shown(cell).word_count.empty()) continue;
      // Rings to tick off with a pencil.
      const Range count = word_cover_at(sheet_.spec, sheet_.board.index(cell));
      if (count.lo != count.hi || count.lo > kMostPips) continue;
      for (std::uint32_t pip = 0; pip < count.lo; ++pip) {
        const Point at{(pip - (count.lo - 1) / 2.0) * 4.2, kCell * 0.33};
        figure_.disc(frame_.centre(cell) + at, 1.35, {kWhite, kMuted, 0.35});
      }
    }
  }

  void draw_shading() {
    for (const Cell cell : open_) {
      if (shown(cell).shade || (solved() && letter(cell).empty()))
        frame_.fill(figure_, cell, {shown(cell).shade.value_or(kWash)});
    }
    for (std::size_t n = 0; solved() && n < sheet_.answer->pieces.size(); ++n)
      frame_.enclose(figure_, sheet_.answer->pieces[n].cells, {nth_tint(n)});
  }

  void draw_routes(RouteStyle style) {
    const std::vector<Route>& routes = sheet_.routes;
    std::set<Cell> used;
    std::set<Cell> solid;
    for (const Route& route : routes) {
      used.insert(route.cells.begin(), route.cells.end());
      if (style == RouteStyle::beads && !route.is_shape) solid.insert(route.cells.front());
    }
    if (style == RouteStyle::loops) draw_loops(figure_, frame_, routes);
    if (style == RouteStyle::lanes) draw_lanes(figure_, frame_, routes);
    if (style == RouteStyle::outlines) draw_outlines(figure_, frame_, routes);
    if (style == RouteStyle::beads) {
      for (std::size_t n = 0; n < routes.size(); ++n) draw_string(figure_, frame_, routes[n], n);
      for (std::size_t n = 0; n < routes.size(); ++n) draw_beads(figure_, frame_, routes[n], n);
    }
    const double size = style == RouteStyle::lanes   ? grown(kCell * 0.3, kCell * 0.38)
                        : style == RouteStyle::loops ? grown(kCell * 0.56, kLargestInLoop)
                                                     : grown(kCell * 0.46, kLargestInBead);
    for (const Cell cell : open_)
      write_letter(cell, {size, used.contains(cell),
                          solid.contains(cell)  ? kWhite
                          : used.contains(cell) ? kInk
                                                : kMuted});
  }

  void write_letter(Cell cell, Font font, double drop = 0) {
    // Small letters are centred on their bodies, not on the height of a capital.
    if (sheet_.lower_case) drop -= 0.09 * font.size;
    type_.exact().centre(figure_, letter(cell), frame_.centre(cell) + Point{0, drop}, font,
                         std::min(font.size * 1.5, kCell * 0.88));
  }

  void write_letters() {
    const bool ruled = sheet_.look == Look::ruled;
    const std::vector<Zone>& zones = sheet_.features.zones;
    const bool small_print =
        part_ != Part::key &&
        (std::any_of(zones.begin(), zones.end(), [](const Zone& zone) { return !zone.label.empty(); }) ||
         std::any_of(open_.begin(), open_.end(), [&](Cell cell) { return !shown(cell).number.empty(); }));
    const double share = sheet_.look == Look::tiles ? 0.46 : sheet_.look == Look::discs ? 0.38 : 0.6;
    const double usual = kCell * share * (small_print ? 0.9 : 1) * (sheet_.lower_case ? 1.12 : 1);
    const bool alone = !small_print && (ruled || sheet_.look == Look::bare);
    const double size =
        grown(usual, alone ? kLargestInCell : std::max(usual, ruled ? kLargestInHalf : kLargestInBead));
    const double below_number = kNumberInset + 0.8 + kCapitalHeight * (corner_size() + size / 2) - kCell / 2;
    for (const Cell cell : open_) {
      const bool given = sheet_.look != Look::bare && !shown(cell).letter.empty();
      write_letter(cell, {size, given}, small_print && ruled ? std::max(kCell * 0.09, below_number) : 0);
    }
  }

  /// A number may take the upper half of its cell, but a count must keep clear of a letter in the middle.
  [[nodiscard]] double corner_size() const {
    return sheet_.look == Look::ruled ? grown(kNumberSize, kLargestInHalf) : grown(6.4, 9.5);
  }

  void write_corners() {
    const double inset = sheet_.look == Look::tiles ? 3.6 : kNumberInset;
    const double size = corner_size();
    for (const Cell cell : open_) {
      const ShownCell& notes = shown(cell);
      const auto write = [&](const std::string& text, Font font, int across, int down, double room) {
        if (text.empty()) return;
        const Figure line = type_.exact().line(text, font, room);
        const Text& set = line.texts.front();
        const bool on_left = (across < 0) != sheet_.mirrored;
        const double baseline = down > 0 ? -inset : inset + kCapitalHeight * set.font.size;
        figure_.add(line, frame_.nook(cell, across, down) +
                              Point{on_left ? inset : -inset - line.width, baseline - set.baseline.y});
      };
      write(notes.number, {size}, -1, -1, kCell * 0.9);
      write(notes.word_count, {size, true, kAccent}, 1, -1, kCell * 0.45);
      write(notes.piece_count, {size, true, kMuted}, 1, 1, kCell * 0.45);
      if (letter(cell).empty()) write(notes.choices, {grown(6, 10), false, kMuted}, -1, 1, kCell * 0.8);
    }
  }

  const Sheet& sheet_;
  Part part_;
  Lettering type_;
  Frame frame_;
  Figure figure_;
  std::vector<Cell> open_;
};

}  // namespace

Figure board_figure(const Sheet& sheet, Part part, Lettering type) {
  if (!sheet.spec.grid || shows_only_layers(sheet, part)) return {};
  return BoardPainter(sheet, part, type).whole();
}

bool shows_only_layers(const Sheet& sheet, Part part) {
  return part != Part::puzzle && sheet.lettered && has_route_layers(sheet) &&
         (part == Part::key || has_leaps(sheet));
}

Figure piece_figure(const Sheet& sheet, const Piece& piece, Lettering type) {
  const Board shape = sheet.board.board_of(piece);
  const Frame frame(shape, sheet.mirrored);
  Figure figure = frame.blank();
  for (const Cell cell : shape.cells()) {
    frame.fill(figure, cell, {kWash, kFaint, 0.8});
    type.centre(figure, joined(piece.shape.at(cell).given), frame.centre(cell), {kCell * 0.58}, kCell * 0.88);
  }
  frame.enclose(figure, shape.cells(), {.stroke = kInk, .width = 1.6});
  return figure;
}

std::vector<Layer> layers_of(const Sheet& sheet, Lettering type) {
  const std::vector<UsedPiece>& pieces = sheet.answer->pieces;
  const auto painter = [&] { return BoardPainter(sheet, Part::key, type); };
  std::vector<Layer> layers;
  if (has_route_layers(sheet)) {
    for (std::size_t n = 0; n < sheet.routes.size(); ++n)
      layers.push_back({route_name(sheet, n), nth_colour(n), painter().one_route(n)});
  }
  if (share_cells(pieces) && has_room_for_layers(sheet, pieces.size())) {
    for (std::size_t n = 0; n < pieces.size(); ++n)
      layers.push_back({pieces[n].name, nth_colour(n), painter().one_piece(n)});
  }
  return layers;
}

std::string route_name(const Sheet& sheet, std::size_t n) {
  return (sheet.chained ? std::to_string(n + 1) + ". " : "") + sheet.routes[n].word;
}

}  // namespace wordcover::draw
