#include "sheet/linework.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "wordcover/text.hpp"

namespace wordcover::draw {
namespace {

constexpr Colour kRibbon = 0xe2e5ea;
constexpr double kSmallPrint = 6.6;
constexpr double kZoneInset = 0.07;  // In cells, for each depth.
constexpr int kDeepestZone = 3;
constexpr double kLargestSmallPrint = 11;
constexpr double kCapitalWidth = 0.68;  // On average, as a share of the font's size.

bool has_bars(const Board& board) {
  for (const Cell cell : board.cells())
    for (const Direction side : board.sides())
      if (board.is_barred(cell, side)) return true;
  return false;
}

/// Whether the zones are cages that lie side by side, and so can have walls on the cells' own edges.
bool has_walled_cages(const Sheet& sheet) {
  const std::vector<Zone>& zones = sheet.features.zones;
  const auto is_plain_cage = [](const Zone& zone) {
    return zone.kind == Zone::Kind::cage && zone.depth == 0;
  };
  std::size_t caged = 0;
  for (const Zone& zone : zones) caged += zone.cells.size();
  return sheet.look == Look::ruled && std::all_of(zones.begin(), zones.end(), is_plain_cage) &&
         caged == sheet.board.cells().size() && !has_bars(sheet.board);
}

class Draughtsman {
 public:
  Draughtsman(const Sheet& sheet, Part part, double least_type)
      : sheet_(sheet),
        board_(sheet.board),
        part_(part),
        least_type_(least_type),
        frame_(sheet, part),
        figure_(frame_.blank()) {}

  Figure draw(std::optional<Colour> ruling) && {
    draw_ribbons();
    draw_edges(ruling);
    if (sheet_.hides_layout(part_)) return std::move(figure_);
    draw_marks();
    draw_zones();
    if (part_ != Part::key) write_line_letters();
    for (const Track& track : sheet_.features.tracks) mark_track(track);
    if (part_ == Part::puzzle) draw_links();
    return std::move(figure_);
  }

 private:
  [[nodiscard]] ShownCell::Kind kind(Cell square) const { return sheet_.shown(square, part_).kind; }
  [[nodiscard]] bool is_ruled(Cell square) const {
    return kind(square) == ShownCell::Kind::open || kind(square) == ShownCell::Kind::block;
  }

  void draw_edges(std::optional<Colour> ruling) {
    Figure inner;
    Figure outer;
    Figure seams;
    Figure bars;
    for (int index = 0; index < board_.size(); ++index) {
      const Cell square = board_.cell(index);
      if (ruling && kind(square) == ShownCell::Kind::hole)
        frame_.fill(figure_, square, {kFaint, kFaint, 0.3});
      if (ruling && kind(square) == ShownCell::Kind::block)
        frame_.fill(figure_, square, {ruling == kInk ? kInk : kMuted});
      if (!is_ruled(square)) continue;
      for (const Direction side : board_.sides()) {
        const auto [from, to] = board_.edge(square, side);
        const std::vector<Point> edge{frame_.at(from), frame_.at(to)};
        const std::optional<Cell> other = board_.beyond(square, side);
        const bool seam = board_.crosses_seam(square, side);
        if (board_.is_barred(square, side) && board_.has(square) && !sheet_.hides_layout(part_))
          bars.line(edge, {});
        if (seam && board_.has(square) && board_.next(square, side)) {
          seams.line(edge, {});
          mark_seam(square, side);
        } else if (seam || !other || !is_ruled(*other)) {
          outer.line(edge, {});
        } else if (square < *other) {
          inner.line(edge, {});
        }
      }
    }
    const bool round = board_.is_hex();
    const bool light = sheet_.look == Look::bare;
    if (ruling) {
      figure_.merge(inner, {.stroke = ruling, .width = light ? 0.4 : 0.6, .round = round});
      figure_.merge(outer, {.stroke = light ? kMuted : kInk, .width = light ? 0.8 : 1.6, .round = round});
    }
    figure_.merge(seams, {.stroke = kMuted, .width = 0.7, .dashes = {2, 4}});
    figure_.merge(bars, {.stroke = kInk, .width = 3, .round = round});
  }

  /// One arrow at each end of a row or column that goes on at the other side.
  void mark_seam(Cell cell, Direction side) {
    const bool across = side == Direction::right || side == Direction::left;
    const Cell other = *board_.beyond(cell, side);
    if (!across && std::abs(other.row - cell.row) == 1) return;
    const Point out = frame_.way(side);
    chevron(frame_.centre(cell) + out * (kCell * (0.5 + Frame::kArrowRoom * 0.7)), out);
  }

  void chevron(Point tip, Point way) {
    const Point back = tip - way * 3.6;
    figure_.line({back + sideways(way) * 3.6, tip, back - sideways(way) * 3.6},
                 {.stroke = kAccent, .width = 1.1, .round = true});
  }

  void draw_marks() {
    for (const Cell cell : board_.cells())
      if (sheet_.shown(cell, part_).circled)
        figure_.disc(frame_.centre(cell), kCell * (sheet_.look == Look::tiles ? 0.27 : 0.48),
                     {.stroke = kMuted, .width = 0.6});
    if (part_ == Part::key) return;
    for (const CellNote& note : sheet_.setter.cell_notes) {
      const bool central = note.across == 0 && note.down == 0;
      if (central && !sheet_.letter(note.cell, part_).empty() && board_.has(note.cell)) continue;
      const Colour colour = kind(note.cell) == ShownCell::Kind::block ? kWhite : central ? kMuted : kInk;
      const int across = sheet_.mirrored ? -note.across : note.across;
      // The number has the first corner.
      const bool taken = across == -1 && note.down == -1 && !sheet_.shown(note.cell, part_).number.empty();
      write_small(note.text, note.cell, taken ? 1 : across, note.down, {central ? 11 : 7.6, false, colour},
                  1.8);
    }
  }

  void write_small(const std::string& text, Cell cell, int across, int down, Font font, double inset) {
    font.size = std::max(font.size, std::min(least_type_, kLargestSmallPrint));
    write_in_nook(text, cell, across, down, font, {inset, inset});
  }

  void write_in_nook(const std::string& text, Cell cell, int across, int down, Font font, Point inset) {
    const int side = sheet_.mirrored ? -across : across;
    const double capitals = font.size * kCapitalHeight;
    const Point nudge{-side * inset.x, -down * (inset.y + capitals / 2) + capitals / 2};
    figure_.texts.push_back({text, frame_.nook(cell, across, down) + nudge, font,
                             side < 0   ? Align::left
                             : side > 0 ? Align::right
                                        : Align::centre,
                             sheet_.mirrored});
  }

  /// In the cage's first corner, on two lines if its top row is too short for one.
  void write_cage_letters(const Zone& cage) {
    constexpr double kInset = 2.8;
    const Cell first = cage.cells.front();
    int top_cells = 1;
    while (top_cells < std::ssize(cage.cells) &&
           cage.cells[top_cells] == Cell{first.row, first.column + top_cells})
      ++top_cells;
    const int length = display_width(cage.label);
    const auto fitting = [&](int letters) {
      return (top_cells * kCell - 1.5 * kInset) / (kCapitalWidth * letters);
    };
    Font font{std::clamp(least_type_, kSmallPrint, kLargestSmallPrint), true};
    if (font.size <= std::max(kSmallPrint, fitting(length)))
      return write_in_nook(cage.label, first, -1, -1, font, {kInset, kInset});
    font.size = std::min(font.size, fitting((length + 1) / 2));
    std::size_t cut = (cage.label.size() + 1) / 2;
    while ((cage.label[cut] & 0xc0) == 0x80) ++cut;
    write_in_nook(cage.label.substr(0, cut), first, -1, -1, font, {kInset, kInset});
    write_in_nook(cage.label.substr(cut), first, -1, -1, font, {kInset, kInset + 0.9 * font.size});
  }

  void draw_zones() {
    const bool numbered = std::any_of(sheet_.cells.begin(), sheet_.cells.end(),
                                      [](const ShownCell& cell) { return !cell.number.empty(); });
    const std::vector<Track>& tracks = sheet_.features.tracks;
    const bool top_taken = numbered || std::any_of(tracks.begin(), tracks.end(), [](const Track& track) {
                             return track.kind == Track::Kind::winding;
                           });
    // Tiles lie a little inside their cells, and outlines go between them.
    const double outermost = sheet_.look == Look::tiles ? 0.015 : kZoneInset;
    std::map<Cell, int> labels;
    std::size_t regions = 0;
    const bool walled = !top_taken && has_walled_cages(sheet_);
    for (const Zone& zone : sheet_.features.zones) {
      if (walled && board_.is_connected(zone.cells)) {
        frame_.enclose(figure_, zone.cells, {.stroke = kInk, .width = 2});
        if (part_ != Part::key) write_cage_letters(zone);
        continue;
      }
      const double inset = outermost + kZoneInset * std::min(zone.depth, kDeepestZone);
      Colour colour = zone.depth == 0 ? kInk : nth_colour(zone.depth - 1);
      if (zone.kind == Zone::Kind::region) colour = nth_colour(regions++);
      if (zone.kind == Zone::Kind::cage) {
        frame_.enclose(figure_, zone.cells, {.stroke = colour, .width = 0.7, .dashes = {2.2, 3}}, inset);
      } else if (zone.kind == Zone::Kind::box) {
        frame_.enclose(figure_, zone.cells, {.stroke = colour, .width = 1.6}, zone.depth == 0 ? 0 : inset);
      } else {
        frame_.enclose(figure_, zone.cells, {.stroke = colour, .width = 0.9}, inset,
                       zone.kind == Zone::Kind::group ? 0.4 * kCell : 3);
      }
      if (zone.label.empty() || part_ == Part::key) continue;
      // Each separate part is labelled, and labels that meet in a cell take its corners in turn.
      for (const Cell cell : first_cells(zone.cells)) {
        const int turn = labels[cell]++ + (top_taken ? 1 : 0);
        write_small(zone.label, cell, turn % 4 < 2 ? -1 : 1, turn % 2 == 0 ? -1 : 1,
                    {kSmallPrint, true, colour}, inset * kCell + 1.5);
      }
    }
  }

  /// The first of each connected part.
  [[nodiscard]] std::vector<Cell> first_cells(const std::vector<Cell>& cells) const {
    std::vector<Cell> firsts;
    std::set<Cell> left(cells.begin(), cells.end());
    while (!left.empty()) {
      firsts.push_back(*left.begin());
      for (std::vector<Cell> reached{firsts.back()}; !reached.empty();) {
        const Cell cell = reached.back();
        reached.pop_back();
        if (left.erase(cell) == 0) continue;
        for (const Cell neighbour : board_.neighbours(cell)) reached.push_back(neighbour);
      }
    }
    return firsts;
  }

  /// From the outer edge of the margin to the board, or to its arrows.
  void write_line_letters() {
    const Font font{std::clamp(least_type_, kCell * 0.5, kCell * 0.76)};
    std::size_t longest[2] = {};
    for (const LineLetters& line : sheet_.features.lines)
      longest[line.is_column] = std::max(longest[line.is_column], line.letters.size());
    for (const LineLetters& line : sheet_.features.lines) {
      const Point first = frame_.centre(line.is_column ? Cell{0, line.index} : Cell{line.index, 0});
      for (std::size_t i = 0; i < line.letters.size(); ++i) {
        const auto place = static_cast<double>(longest[line.is_column] - line.letters.size() + i);
        const double in = (place + 0.55) * Frame::kLetterPitch * kCell;
        const Point at =
            line.is_column ? Point{first.x, in} : Point{sheet_.mirrored ? figure_.width - in : in, first.y};
        write_centred(line.letters[i], at, font);
      }
    }
    if (longest[1] > 0 && longest[0] == 0 && !board_.is_hex()) draw_chutes(static_cast<double>(longest[1]));
  }

  /// The columns' lines go on upwards between their letters, which lead the eye down to the right cells.
  void draw_chutes(double letters) {
    const double foot = (letters + 0.15) * Frame::kLetterPitch * kCell;
    Figure lines;
    for (int column = 0; column <= board_.columns(); ++column) {
      const double x = frame_.at(Board::Point{static_cast<double>(column), 0}).x;
      lines.line({{x, 1}, {x, foot}}, {});
    }
    figure_.merge(lines, {.stroke = kFaint, .width = 0.6});
  }

  void write_centred(const std::string& text, Point centre, Font font) {
    figure_.texts.push_back({text, centre + Point{0, font.size * kCapitalHeight / 2}, font, Align::centre});
  }

  [[nodiscard]] bool ribbons_overlap() const {
    const std::vector<Track>& tracks = sheet_.features.tracks;
    return std::any_of(tracks.begin(), tracks.end(), [](const Track& track) { return track.depth > 0; });
  }

  void draw_ribbons() {
    const bool overlap = ribbons_overlap();
    for (const Track& track : sheet_.features.tracks) {
      if (track.kind != Track::Kind::winding || track.retraces) continue;
      // Each is narrower than those that it lies on.
      const Paint ribbon{.stroke = overlap ? nth_tint(track.depth) : kRibbon,
                         .width = kCell * 0.56 / (1 + track.depth),
                         .round = true};
      std::vector<Cell> cells = track.cells;
      if (track.round && cells.size() > 2) cells.push_back(cells.front());
      for (std::size_t start = 0, end = 1; end <= cells.size(); ++end) {
        if (end < cells.size() && board_.direction(cells[end - 1], cells[end])) continue;
        draw_ribbon(std::span(cells).subspan(start, end - start), ribbon);
        start = end;
        if (end == cells.size()) break;
        const Paint leap{.stroke = overlap ? nth_colour(track.depth) : kMuted,
                         .width = 0.7,
                         .dashes = {0.01, 2.6},
                         .round = true};
        frame_.join(figure_, cells[end - 1], cells[end], leap, kCell * 0.3);
      }
    }
  }

  void draw_ribbon(std::span<const Cell> cells, const Paint& paint) {
    for (const Board::Polyline& stroke : board_.strokes(cells)) {
      std::vector<Point> points = frame_.at(stroke);
      if (points.size() == 1) points.push_back(points.front() + Point{0.01, 0});
      figure_.line(points, paint);
    }
  }

  void mark_track(const Track& track) {
    const std::vector<Cell>& cells = track.cells;
    if (track.kind == Track::Kind::prose) {
      const Point ahead = frame_.way(Direction::right);
      for (std::size_t i = 1; i < cells.size(); ++i) {
        if (cells[i].row == cells[i - 1].row) continue;
        chevron(frame_.centre(cells[i - 1]) + ahead * (kCell * (0.5 + Frame::kArrowRoom * 0.7)), ahead);
        chevron(frame_.centre(cells[i]) - ahead * (kCell * (0.5 + Frame::kArrowRoom * 0.3)), ahead);
      }
    } else if (track.kind == Track::Kind::straight) {
      point_from_margin(cells.front(), cells.back(), track.name);
      if (track.reversible) point_from_margin(cells.back(), cells.front(), "");
    } else {
      const Colour colour = ribbons_overlap() ? nth_colour(track.depth) : kAccent;
      if (cells.size() > 1) point_along(cells[0], cells[1], colour);
      if (cells.size() > 1 && track.reversible)
        point_along(track.round ? cells.front() : cells.back(), cells[cells.size() - (track.round ? 1 : 2)],
                    colour);
      const int turn = names_[cells.front()]++ + (sheet_.shown(cells.front(), part_).number.empty() ? 0 : 1);
      write_small(track.name, cells.front(), turn % 2 == 0 ? -1 : 1, turn % 4 < 2 ? -1 : 1,
                  {7.6, true, colour}, 2.2);
    }
  }

  void point_from_margin(Cell first, Cell last, const std::string& name) {
    const bool forwards = first < last;
    const Board::Point middle = board_.centre(first);
    const Board::Point far = board_.extent();
    const bool one_row = first.row == last.row;
    const Point edge = frame_.at(one_row ? Board::Point{forwards ? 0 : far.x, middle.y}
                                         : Board::Point{middle.x, forwards ? 0 : far.y});
    const Point in = heading(edge, frame_.centre(first));
    figure_.arrowhead(edge - in * 2.5, in, 5, kAccent);
    write_centred(name, edge - in * 15, {8.5, true, kAccent});
  }

  void point_along(Cell from, Cell to, Colour colour) {
    const std::optional<Direction> direction = board_.direction(from, to);
    const Point way = direction ? frame_.way(*direction) : heading(frame_.centre(from), frame_.centre(to));
    figure_.arrowhead(frame_.centre(from) + way * (kCell * 0.5 + 2.8), way, 5, colour);
  }

  void draw_links() {
    Figure lines;
    for (const auto& [from, to] : sheet_.features.links) frame_.join(lines, from, to, {}, kDiscRadius);
    figure_.merge(lines, {.stroke = kAccent, .width = 0.7});
  }

  const Sheet& sheet_;
  const Board& board_;
  Part part_;
  double least_type_;
  Frame frame_;
  Figure figure_;
  std::map<Cell, int> names_;  ///< How many tracks' names each cell has so far.
};

}  // namespace

Figure linework(const Sheet& sheet, Part part, std::optional<Colour> ruling, double least_type) {
  return Draughtsman(sheet, part, least_type).draw(ruling);
}

std::optional<Colour> usual_ruling(const Sheet& sheet) {
  if (sheet.look == Look::ruled) return sheet.features.zones.empty() ? kInk : kFaint;
  if (sheet.look == Look::bare && sheet.board.is_hex()) return kFaint;
  return std::nullopt;
}

}  // namespace wordcover::draw
