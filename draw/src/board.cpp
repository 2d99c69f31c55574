#include "board.hpp"

#include <algorithm>
#include <set>

#include "routes.hpp"

namespace wordcover::draw {
namespace {

constexpr std::size_t kMostLayerCells = 2000;
constexpr std::uint32_t kMostPips = 5;

// The sides that the cells do not share with each other.
void draw_outline(Figure& figure, const Frame& frame, const std::set<Cell>& cells, const Paint& paint) {
  const int rightwards = frame.mirrored ? -1 : 1;
  for (const Cell cell : cells) {
    const Point corner = frame.corner(cell);
    const auto side = [&](int down, int across, Point from, Point to) {
      if (!cells.contains({cell.row + down, cell.column + across * rightwards}))
        figure.line({corner + from * kCell, corner + to * kCell}, paint);
    };
    side(-1, 0, {0, 0}, {1, 0});
    side(1, 0, {0, 1}, {1, 1});
    side(0, -1, {0, 0}, {0, 1});
    side(0, 1, {1, 0}, {1, 1});
  }
}

bool pieces_overlap(const Solution& answer) {
  std::set<Cell> used;
  for (const UsedPiece& piece : answer.pieces)
    for (const Cell cell : piece.cells)
      if (!used.insert(cell).second) return true;
  return false;
}

class BoardPainter {
 public:
  BoardPainter(const Sheet& sheet, Part part, Typesetter& type)
      : sheet_(sheet),
        part_(part),
        type_(type),
        grid_(*sheet.spec.grid),
        frame_{grid_, sheet.mirrored},
        figure_(frame_.blank()) {
    for (int index = 0; index < static_cast<int>(sheet.cells.size()); ++index) {
      if (sheet.cells[index].kind == ShownCell::Kind::open) open_.push_back(grid_.cell(index));
    }
  }

  Figure whole() && {
    const std::vector<UsedWord> routes = solved() ? routes_of(sheet_) : std::vector<UsedWord>{};
    if (sheet_.look == Look::ruled &&
        (routes.empty() || fills_slots(sheet_.spec) || !sheet_.spec.pieces.empty())) {
      draw_ruling();
    } else if (sheet_.look == Look::tiles && !solved()) {
      draw_tiles();
    } else {
      draw_border();
    }
    draw_marks();
    if (routes.empty()) {
      write_letters(sheet_.look == Look::tiles ? 0.46 : 0.58);
    } else {
      draw_routes(routes);
    }
    // Routes need the corners, and a key is too small for what they hold.
    if (part_ != Part::key && routes.empty()) write_corners();
    return std::move(figure_);
  }

  Figure one_route(const std::vector<Cell>& route, std::size_t n) && {
    draw_border();
    draw_beads(figure_, frame_, route, n);
    for (const Cell cell : open_) {
      const bool used = std::find(route.begin(), route.end(), cell) != route.end();
      write_letter(cell, {kCell * 0.46, used, cell == route.front() ? kWhite : used ? kInk : kFaint});
    }
    return std::move(figure_);
  }

  Figure one_piece(const UsedPiece& piece, std::size_t n) && {
    for (const Cell cell : open_) square(cell, {kWhite, kFaint, 0.8});
    for (const Cell cell : piece.cells) square(cell, {nth_tint(n), kFaint, 0.8});
    draw_outline(figure_, frame_, {piece.cells.begin(), piece.cells.end()},
                 {.stroke = nth_colour(n), .width = 3});
    for (const Cell cell : piece.cells) write_letter(cell, {kCell * 0.58});
    return std::move(figure_);
  }

 private:
  [[nodiscard]] bool solved() const { return part_ != Part::puzzle; }
  [[nodiscard]] const ShownCell& shown(Cell cell) const { return sheet_.cells[grid_.index(cell)]; }
  [[nodiscard]] const std::string& letter(Cell cell) const {
    return solved() ? sheet_.answer->grid[cell.row][cell.column] : shown(cell).letter;
  }
  void square(Cell cell, Paint paint) { figure_.box(frame_.corner(cell), {kCell, kCell}, std::move(paint)); }

  void draw_border() {
    figure_.box({0.6, 0.6}, {figure_.width - 1.2, figure_.height - 1.2}, {.stroke = kMuted, .width = 0.8}, 6);
    for (const Cell cell : open_) {
      if (shown(cell).shade) square(cell, {shown(cell).shade});
      if (letter(cell).empty()) figure_.disc(frame_.centre(cell), 1.3, {kFaint});
    }
  }

  void draw_tiles() {
    constexpr double kGap = 1.2;
    for (const Cell cell : open_) {
      figure_.box(frame_.corner(cell) + Point{kGap, kGap}, {kCell - 2 * kGap, kCell - 2 * kGap},
                  {shown(cell).shade.value_or(kWhite), kMuted, 0.45}, 4);
      if (shown(cell).word_count.empty()) continue;
      // Rings to tick off with a pencil.
      const Range count = sheet_.spec.cover_by_words->at(grid_.index(cell));
      if (count.lo != count.hi || count.lo > kMostPips) continue;
      for (std::uint32_t pip = 0; pip < count.lo; ++pip) {
        const Point at{(pip - (count.lo - 1) / 2.0) * 4.2, kCell * 0.33};
        figure_.disc(frame_.centre(cell) + at, 1.35, {kWhite, kMuted, 0.35});
      }
    }
  }

  void draw_ruling() {
    const std::vector<UsedPiece> none;
    const std::vector<UsedPiece>& pieces = solved() ? sheet_.answer->pieces : none;
    std::vector<Colour> fills(sheet_.cells.size(), kWhite);
    for (const Cell cell : open_)
      fills[grid_.index(cell)] =
          shown(cell).shade.value_or(solved() && letter(cell).empty() ? kWash : kWhite);
    for (std::size_t n = 0; n < pieces.size(); ++n)
      for (const Cell cell : pieces[n].cells) fills[grid_.index(cell)] = nth_tint(n);

    for (int index = 0; index < static_cast<int>(fills.size()); ++index)
      if (sheet_.cells[index].kind == ShownCell::Kind::hole) square(grid_.cell(index), {kFaint, kFaint, 0.6});
    std::set<Cell> drawn;
    for (int index = 0; index < static_cast<int>(fills.size()); ++index) {
      const ShownCell::Kind kind = sheet_.cells[index].kind;
      if (kind == ShownCell::Kind::outside || kind == ShownCell::Kind::hole) continue;
      drawn.insert(grid_.cell(index));
      const Colour block = pieces.empty() ? kInk : kMuted;
      square(grid_.cell(index),
             {kind == ShownCell::Kind::block ? block : fills[index], pieces.empty() ? kInk : kFaint, 0.6});
    }
    draw_outline(figure_, frame_, drawn, {.stroke = kInk, .width = 1.6});
    for (const UsedPiece& piece : pieces)
      draw_outline(figure_, frame_, {piece.cells.begin(), piece.cells.end()}, {.stroke = kInk, .width = 1.8});
  }

  void draw_marks() {
    const Paint bar{.stroke = kInk, .width = 3};
    for (const Cell cell : open_) {
      const Point corner = frame_.corner(cell);
      const double edge = frame_.mirrored ? 0 : kCell;
      if (grid_.at(cell).bar_right) figure_.line({corner + Point{edge, 0}, corner + Point{edge, kCell}}, bar);
      if (grid_.at(cell).bar_below)
        figure_.line({corner + Point{0, kCell}, corner + Point{kCell, kCell}}, bar);
      if (shown(cell).circled)
        figure_.disc(frame_.centre(cell), kCell * 0.48, {.stroke = kMuted, .width = 0.6});
    }
  }

  void draw_routes(const std::vector<UsedWord>& routes) {
    const bool loops = only_lines(sheet_.spec);
    const bool lanes = !loops && share_cells(routes);
    std::set<Cell> used;
    std::set<Cell> starts;
    for (std::size_t n = 0; n < routes.size(); ++n) {
      used.insert(routes[n].cells.begin(), routes[n].cells.end());
      starts.insert(routes[n].cells.front());
      if (!loops && !lanes) draw_beads(figure_, frame_, routes[n].cells, n);
    }
    if (loops) draw_loops(figure_, frame_, routes);
    if (lanes) draw_lanes(figure_, frame_, routes);
    for (const Cell cell : open_) {
      Font font{kCell * (lanes   ? 0.3
                         : loops ? 0.52
                                 : 0.44),
                used.contains(cell), used.contains(cell) ? kInk : kMuted};
      if (!loops && !lanes && starts.contains(cell)) font.colour = kWhite;
      write_letter(cell, font);
    }
  }

  void write_letter(Cell cell, Font font, double drop = 0) {
    type_.centre(figure_, letter(cell), frame_.centre(cell) + Point{0, drop}, font,
                 std::min(font.size * 1.5, kCell * 0.88));
  }

  void write_letters(double size) {
    const bool numbered = part_ != Part::key && std::any_of(open_.begin(), open_.end(), [&](Cell cell) {
                            return !shown(cell).number.empty();
                          });
    for (const Cell cell : open_) {
      const bool given = sheet_.look != Look::bare && !shown(cell).letter.empty();
      write_letter(cell, {kCell * (numbered ? size * 0.92 : size), given}, numbered ? kCell * 0.09 : 0);
    }
  }

  void write_corners() {
    const bool tiles = sheet_.look == Look::tiles;
    for (const Cell cell : open_) {
      const ShownCell& notes = shown(cell);
      const Point corner = frame_.corner(cell);
      const auto write = [&](const std::string& text, Font font, bool at_start, double y, double room) {
        if (text.empty()) return;
        const Figure line = type_.line(text, font, room);
        const double inset = tiles ? 3.6 : 1.8;
        figure_.add(line,
                    corner + Point{at_start != frame_.mirrored ? inset : kCell - inset - line.width, y});
      };
      write(notes.number, {7.6}, true, 0, kCell * 0.6);
      write(notes.word_count, {tiles ? 6.4 : 7.6, true, kAccent}, false, tiles ? 1.8 : 0, kCell * 0.45);
      write(notes.piece_count, {7.6, true, kMuted}, false, kCell - 10.5, kCell * 0.45);
      if (letter(cell).empty()) write(notes.choices, {6, false, kMuted}, true, kCell - 8.5, kCell * 0.88);
    }
  }

  const Sheet& sheet_;
  Part part_;
  Typesetter& type_;
  const Grid& grid_;
  Frame frame_;
  Figure figure_;
  std::vector<Cell> open_;
};

}  // namespace

Figure board_figure(const Sheet& sheet, Part part, Typesetter& type) {
  return sheet.spec.grid ? BoardPainter(sheet, part, type).whole() : Figure{};
}

Figure piece_figure(const Sheet& sheet, const Piece& piece, Typesetter& type) {
  const Frame frame{piece.shape, sheet.mirrored};
  Figure figure = frame.blank();
  std::set<Cell> cells;
  for (int index = 0; index < static_cast<int>(piece.shape.squares.size()); ++index) {
    const Cell cell = piece.shape.cell(index);
    if (!piece.shape.has(cell)) continue;
    cells.insert(cell);
    figure.box(frame.corner(cell), {kCell, kCell}, {kWash, kFaint, 0.8});
    type.centre(figure, joined(piece.shape.at(cell).given), frame.centre(cell), {kCell * 0.58}, kCell * 0.88);
  }
  draw_outline(figure, frame, cells, {.stroke = kInk, .width = 1.6});
  return figure;
}

std::vector<Layer> layers_of(const Sheet& sheet, Typesetter& type) {
  const std::vector<UsedWord> routes = routes_of(sheet);
  const std::vector<UsedPiece>& pieces = sheet.answer->pieces;
  const auto few = [&](std::size_t count) { return count * sheet.cells.size() <= kMostLayerCells; };
  const auto painter = [&] { return BoardPainter(sheet, Part::key, type); };
  std::vector<Layer> layers;
  if (!only_lines(sheet.spec) && share_cells(routes) && few(routes.size())) {
    for (std::size_t n = 0; n < routes.size(); ++n)
      layers.push_back({routes[n].word, nth_colour(n), painter().one_route(routes[n].cells, n)});
  }
  if (pieces_overlap(*sheet.answer) && few(pieces.size())) {
    for (std::size_t n = 0; n < pieces.size(); ++n)
      layers.push_back({pieces[n].name, nth_colour(n), painter().one_piece(pieces[n], n)});
  }
  return layers;
}

}  // namespace wordcover::draw
