#include "layout/card.hpp"

#include <algorithm>
#include <array>

#include "board/board_figure.hpp"
#include "layout/panels.hpp"

namespace wordcover::draw {
namespace {

constexpr double kBodyGap = 16;
constexpr double kNarrowestPicture = 310;
constexpr double kContinuedScale = 0.9;
// The sizes tried for panels, whose text is of 10 points at 1.
constexpr std::array kPanelScales{1.75, 1.5, 1.35, 1.2, 1.1, 1.0, 0.92, 0.85, 0.78, 0.72, 0.66};

// The difficulty as a word, after up to three dots.
Figure difficulty_badge(const Sheet& sheet, double room, Typesetter& type) {
  if (sheet.difficulty.empty()) return {};
  const int level = sheet.level;
  const Figure word = type.line(sheet.difficulty, {9, false, kMuted}, room);
  const double dots = level > 0 ? 27 : 0;
  Figure badge{dots + word.width, word.height};
  for (int i = 0; i < 3 && level > 0; ++i)
    badge.disc({3.0 + 8 * i, word.height / 2}, 2.5, {i < level ? kAccent : kWhite, kAccent, 0.7});
  badge.add(word, {dots, 0});
  return badge;
}

Figure heading_at_size(const Card& card, double width, Typesetter& type) {
  const Sheet& sheet = *card.sheet;
  const Font font{15, true};
  const Figure number =
      card.number > 0 ? type.line(std::to_string(card.number), {font.size, true, kAccent}) : Figure{};
  const double indent = card.number > 0 ? number.width + 8 : 0;
  const Figure badge = card.part == Part::puzzle   ? difficulty_badge(sheet, width / 4, type)
                       : card.part == Part::answer ? type.line(sheet.say("print.answer"), {9, true, kAccent})
                                                   : Figure{};
  const Figure title = type.paragraph(sheet.title, font, width - indent - badge.width - 8);

  // A title that runs right to left has its number on the right.
  const bool backwards = title.texts.front().right_to_left;
  Figure figure{width, title.height + 2};
  figure.add(number, {backwards ? width - number.width : 0, 0});
  figure.add(title, {backwards ? badge.width + 8 : indent, 0});
  figure.add(badge, {backwards ? 0 : width - badge.width, 6});
  figure.line({{0.5, figure.height}, {width - 0.5, figure.height}}, {.stroke = kInk, .width = 0.8});
  if (card.part != Part::puzzle) return figure;
  for (const RichText& paragraph : sheet.instructions)
    stack(figure, type.paragraph(paragraph, {9}, width), 5);
  if (!sheet.credit.empty()) stack(figure, type.paragraph(sheet.credit, {8, false, kMuted}, width), 1);
  return figure;
}

Figure heading_of(const Card& card, double width, double scale, Typesetter& type) {
  return scaled(heading_at_size(card, width / scale, type), scale);
}

bool has_large_cells(const Sheet& sheet) { return sheet.look == Look::tiles || sheet.look == Look::discs; }

double largest_cell(const Card& card) {
  if (card.part == Part::key) return 26;
  return has_large_cells(*card.sheet) ? 84 : 44;
}

struct Arrangement {
  double board_scale = 0;
  double panel_scale = 0;
  Figure panels;  ///< Not yet scaled.
  bool beside = false;

  [[nodiscard]] double merit() const { return board_scale * panel_scale * (beside ? 0.95 : 1); }
};

// None if the panels do not fit, or leave the board too little.
std::optional<Arrangement> arrange(const Card& card, const Figure& board, Point room, double panel_scale,
                                   double panel_share, Typesetter& type) {
  const double width = room.x * panel_share / panel_scale;
  std::vector<Panel> panels = panels_of(*card.sheet, card.part, width, type);
  for (const Panel& panel : panels)
    for (const Block& block : panel.blocks)
      if (block.figure.width > width) return std::nullopt;
  Arrangement result{1, panel_scale, pour(panels, width, kEndless, card.sheet->mirrored), panel_share < 1};
  const double height = result.panels.height * panel_scale;
  if (height > room.y || (result.beside && height == 0)) return std::nullopt;
  if (board.height == 0) return result;

  const Point left = result.beside
                         ? Point{room.x * (1 - panel_share) - kBodyGap, room.y}
                         : Point{room.x, room.y - (height > 0 ? height + kBodyGap * panel_scale : 0)};
  result.board_scale = std::min({left.x / board.width, left.y / board.height, largest_cell(card) / kCell});
  const double smallest_cell = card.part == Part::puzzle ? 14 : 10;
  if (result.board_scale * kCell < smallest_cell) return std::nullopt;
  return result;
}

Figure assemble(const Arrangement& plan, const Figure& board, double width, bool mirrored) {
  const Figure sized_board = scaled(board, plan.board_scale);
  const Figure panels = scaled(plan.panels, plan.panel_scale);
  Figure body{width, 0};
  if (plan.beside) {
    body.height = std::max(sized_board.height, panels.height);
    const double slack = (width - kBodyGap - panels.width - sized_board.width) / 2;
    body.add(sized_board, {mirrored ? width - slack - sized_board.width : slack, 0});
    body.add(panels, {mirrored ? 0 : width - panels.width, 0});
  } else {
    stack(body, sized_board, 0);
    stack(body, panels, kBodyGap * plan.panel_scale);
  }
  return body;
}

std::optional<Figure> fitted_body(const Card& card, Point room, Typesetter& type) {
  const Figure board = board_figure(*card.sheet, card.part, type);
  const double largest = card.part == Part::key                           ? 1.2
                         : board.height == 0 || card.sheet->lists.empty() ? 1.75
                                                                          : 1.35;
  const bool has_prose = !card.sheet->setter.lists.empty() || !card.sheet->features.legend.empty();
  std::optional<Arrangement> best;
  for (const double scale : kPanelScales) {
    if (scale > largest || (has_prose && scale > 1.1)) continue;
    for (const double share : {1.0, 0.3, 0.4, 0.5}) {
      if (share < 1 && board.height == 0) continue;
      std::optional<Arrangement> plan = arrange(card, board, room, scale, share, type);
      if (plan && (!best || plan->merit() > best->merit())) best = std::move(plan);
    }
  }
  if (!best) return std::nullopt;
  return assemble(*best, board, room.x, card.sheet->mirrored);
}

}  // namespace

std::string Card::name() const { return (number > 0 ? std::to_string(number) + ". " : "") + sheet->title; }

Figure natural_card(const Card& card, bool headed, Typesetter& type) {
  Figure board = board_figure(*card.sheet, card.part, type);
  if (board.width > 0) {
    const double largest = has_large_cells(*card.sheet) ? 2.2 : 1.4;
    board = scaled(board, std::clamp(kNarrowestPicture / board.width, 0.8, largest));
  }
  Figure figure{std::max(kNarrowestPicture, board.width), 0};
  if (headed) figure = heading_of(card, figure.width, 1, type);
  stack(figure, board, kBodyGap);
  std::vector<Panel> panels = panels_of(*card.sheet, card.part, figure.width, type);
  stack(figure, pour(panels, figure.width, kEndless, card.sheet->mirrored), kBodyGap);
  return figure;
}

std::optional<Figure> fitted_card(const Card& card, Point room, Typesetter& type) {
  const bool whole_page = room.y > 500;
  const double scale = card.part == Part::key ? 0.7 : whole_page ? 1.2 : room.x > 300 ? 1 : 0.85;
  Figure figure = heading_of(card, room.x, scale, type);
  const double gap = kBodyGap * scale * (whole_page ? 1.2 : 0.75);
  const std::optional<Figure> body = fitted_body(card, {room.x, room.y - figure.height - gap}, type);
  if (!body) return std::nullopt;
  const double slack = room.y - figure.height - gap - body->height;
  stack(figure, *body, gap + (whole_page ? slack / 4 : 0));
  return figure;
}

std::vector<Figure> continued_card(const Card& card, Point room, Typesetter& type) {
  const Figure heading = heading_of(card, room.x, 1, type);
  Figure page{room.x, 0};
  stack(page, scaled(heading, std::min(1.0, room.y / 3 / heading.height)), 0);
  if (const Figure board = board_figure(*card.sheet, card.part, type); board.height > 0) {
    const double height = room.y - page.height - kBodyGap;
    stack(page, scaled(board, std::min({room.x / board.width, height / board.height, 1.0})), kBodyGap);
  }

  const double width = room.x / kContinuedScale;
  std::vector<Panel> panels = panels_of(*card.sheet, card.part, width, type);
  std::vector<Figure> pages;
  while (!panels.empty()) {
    if (const double height = room.y - page.height - kBodyGap; height > room.y / 3) {
      const Figure poured = pour(panels, width, height / kContinuedScale, card.sheet->mirrored);
      stack(page, scaled(poured, kContinuedScale), kBodyGap);
    }
    if (panels.empty()) break;
    pages.push_back(std::move(page));
    page = {room.x, 0};
    stack(page, type.line(card.sheet->say("print.continued", {{"title", card.name()}}), {10, true}, room.x),
          0);
  }
  pages.push_back(std::move(page));
  return pages;
}

}  // namespace wordcover::draw
