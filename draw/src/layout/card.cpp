#include "layout/card.hpp"

#include <algorithm>
#include <array>

#include "board/board_figure.hpp"
#include "layout/panels.hpp"
#include "layout/press.hpp"

namespace wordcover::draw {
namespace {

constexpr double kBodyGap = 14;
constexpr double kPanelType = 10;
constexpr double kLeastClueScale = 0.8;
constexpr double kNarrowestPicture = 310;
// The sizes tried for panels, whose text is of 10 points at 1.
constexpr std::array kPanelScales{1.75, 1.5, 1.35, 1.2, 1.1, 1.0, 0.92, 0.85, 0.78};

// Up to three dots, and the difficulty as a word if it has room.
Figure difficulty_badge(const Sheet& sheet, double room, Lettering type) {
  if (sheet.difficulty.empty()) return {};
  const Font font = type.raised({9, false, kMuted});
  const double pitch = 0.85 * font.size;
  const double dots = sheet.level > 0 ? 3.3 * pitch : 0;
  const Figure word = type.line(sheet.difficulty, font, sheet.level > 0 ? kEndless : room);
  const bool worded = sheet.level == 0 || dots + word.width <= room;
  Figure badge{dots + (worded ? word.width : 0), word.height};
  for (int i = 0; i < 3 && sheet.level > 0; ++i)
    badge.disc({pitch * (i + 0.4), word.height / 2}, 0.3 * pitch,
               {i < sheet.level ? kAccent : kWhite, kAccent, 0.7});
  if (worded) badge.add(word, {dots, 0});
  return badge;
}

Figure name_line(const Sheet& sheet, double width, Lettering type) {
  Figure figure{width, 0};
  const auto ask = [&](const char* key, double from, double to) {
    const Figure label = type.line(sheet.say(key), {10});
    const double y = 6 + label.texts.front().baseline.y + 1.5;
    figure.add(label, {from, 6});
    figure.line({{std::min(from + label.width + 5, to), y}, {to, y}}, {.stroke = kInk, .width = 0.6});
    figure.height = label.height + 6;
  };
  ask("print.name", 0, 0.6 * width);
  ask("print.date", 0.64 * width, width - 0.5);
  return figure;
}

Figure title_line(const Card& card, double width, Lettering type) {
  const Sheet& sheet = *card.sheet;
  const Font font = type.raised({15, true});
  const Figure number =
      card.number > 0 ? type.line(std::to_string(card.number), {font.size, true, kAccent}) : Figure{};
  const double indent = card.number > 0 ? number.width + 8 : 0;
  const double spare = width - indent - type.line(sheet.title, font).width - 9;
  const Figure badge = card.part == Part::puzzle   ? difficulty_badge(sheet, std::max(spare, width / 4), type)
                       : card.part == Part::answer ? type.line(sheet.say("print.answer"), {9, true, kAccent})
                                                   : Figure{};
  const Figure title = type.paragraph(sheet.title, font, width - indent - badge.width - 8);

  // A title that runs right to left has its number on the right.
  const bool backwards = title.texts.front().right_to_left;
  Figure figure{width, title.height + 2};
  figure.add(number, {backwards ? width - number.width : 0, 0});
  figure.add(title, {backwards ? badge.width + 8 : indent, 0});
  const double baseline = title.texts.front().baseline.y;
  figure.add(badge, {backwards ? 0 : width - badge.width, baseline - 0.76 * badge.height});
  figure.line({{0.5, figure.height}, {width - 0.5, figure.height}}, {.stroke = kInk, .width = 0.8});
  return figure;
}

Figure heading_of(const Card& card, double room, double scale, Lettering page_type) {
  const Sheet& sheet = *card.sheet;
  const Lettering type = page_type.for_scale(scale);
  const double width = room / scale;
  const bool is_puzzle = card.part == Part::puzzle;
  Figure figure = is_puzzle && sheet.asks_name ? name_line(sheet, width, type) : Figure{width, 0};
  stack(figure, title_line(card, width, type), 12);
  if (is_puzzle) {
    for (const RichText& paragraph : sheet.instructions)
      stack(figure, type.paragraph(paragraph, {9}, width), 5);
    if (!sheet.credit.empty()) stack(figure, type.paragraph(sheet.credit, {8, false, kMuted}, width), 1);
  }
  return scaled(figure, scale);
}

bool has_large_cells(const Sheet& sheet) {
  return sheet.look == Look::tiles || sheet.look == Look::discs || !sheet.features.zones.empty();
}

Figure board_at(const Card& card, double scale, Lettering type) {
  Figure board = board_figure(*card.sheet, card.part, type.for_scale(scale));
  keep_line_weights(board, scale);
  return scaled(board, scale);
}

// What a card's board allows.
struct BoardLimits {
  Point size;  ///< At scale 1.
  double least_scale = 0;
  double largest_scale = 0;

  BoardLimits(const Card& card, Lettering type) {
    const Figure board = board_figure(*card.sheet, card.part, Lettering(type.exact(), kEndless));
    size = {board.width, board.height};
    const bool is_key = card.part == Part::key;
    const double legible = type.least() / smallest_type(board);
    least_scale =
        std::max(legible, (card.part == Part::puzzle ? std::max(14.0, 1.2 * type.least()) : 9) / kCell);
    largest_scale = std::max((is_key ? 28 : has_large_cells(*card.sheet) ? 76 : 50) / kCell, 1.3 * legible);
  }

  [[nodiscard]] bool is_empty() const { return size.y == 0; }
  [[nodiscard]] double scale_in(Point room) const {
    return std::min({room.x / size.x, room.y / size.y, largest_scale});
  }
};

struct Arrangement {
  double board_scale = 0;
  double panel_scale = 0;
  Figure panels;  ///< Not yet scaled.
  bool beside = false;

  [[nodiscard]] double merit() const { return board_scale * panel_scale * (beside ? 0.95 : 1); }
};

// None if the panels do not fit, or leave the board too little.
std::optional<Arrangement> arrange(const Card& card, const BoardLimits& board, Point room, double panel_scale,
                                   double panel_share, Lettering page_type) {
  const bool beside = panel_share < 1;
  const double board_width = beside ? room.x * (1 - panel_share) - kBodyGap : room.x;
  if (board.is_empty() ? beside : board.scale_in({board_width, room.y}) < board.least_scale)
    return std::nullopt;

  const Lettering type = page_type.for_scale(panel_scale);
  const double width = room.x * panel_share / panel_scale;
  std::vector<Panel> panels = panels_of(*card.sheet, card.part, width, type);
  for (const Panel& panel : panels)
    for (const Block& block : panel.blocks)
      if (block.figure.width > width || !type.is_legible(block.figure)) return std::nullopt;
  Arrangement result{1, panel_scale, pour(panels, width, kEndless, card.sheet->mirrored), beside};
  const double height = result.panels.height * panel_scale;
  if (height > room.y || (beside && height == 0)) return std::nullopt;
  if (board.is_empty()) return result;

  result.board_scale =
      board.scale_in({board_width, beside || height == 0 ? room.y : room.y - height - kBodyGap});
  if (result.board_scale < board.least_scale) return std::nullopt;
  return result;
}

Figure assemble(const Card& card, const Arrangement& plan, Point room, Lettering type) {
  const Figure board = board_at(card, plan.board_scale, type);
  const Figure panels = scaled(plan.panels, plan.panel_scale);
  Figure body{room.x, 0};
  if (plan.beside) {
    const bool mirrored = card.sheet->mirrored;
    body.height = std::max(board.height, panels.height);
    const double slack = (room.x - kBodyGap - panels.width - board.width) / 2;
    body.add(board, {mirrored ? room.x - slack - board.width : slack, 0});
    body.add(panels, {mirrored ? 0 : room.x - panels.width, 0});
  } else {
    const double slack = room.y - board.height - panels.height - kBodyGap;
    stack(body, board, 0);
    stack(body, panels,
          kBodyGap + std::min(slack / 3, card.part == Part::key ? 0 : kBodyGap * plan.panel_scale));
  }
  return body;
}

// Pours a card's panels into page after page.
class Spill {
 public:
  Spill(const Card& card, Point room, Lettering type, double scale)
      : card_(card),
        room_(room),
        type_(type),
        scale_(std::max(scale, type.least() / kPanelType)),
        panels_(panels_of(*card.sheet, card.part, room.x / scale_, type.for_scale(scale_))) {}

  void begin_page(const Figure& heading) {
    stack(pages_.emplace_back(Figure{room_.x, 0}),
          scaled(heading, std::min(1.0, room_.y / 2 / heading.height)), 0);
  }

  void add_board() {
    const BoardLimits board(card_, type_);
    if (!board.is_empty())
      stack(pages_.back(), board_at(card_, board.scale_in({room_.x, height_left()}), type_), kBodyGap);
  }

  void add_panels(bool more_room_follows) {
    if (height_left() < room_.y / 4) return;
    const Figure poured =
        pour(panels_, room_.x / scale_, height_left() / scale_, card_.sheet->mirrored, more_room_follows);
    stack(pages_.back(), scaled(poured, scale_), kBodyGap);
  }

  std::vector<Figure> finish() && {
    for (add_panels(true); !panels_.empty(); add_panels(false))
      begin_page(type_.paragraph(card_.sheet->say("print.continued", {{"title", card_.name()}}), {10, true},
                                 room_.x));
    return std::move(pages_);
  }

 private:
  [[nodiscard]] double height_left() const { return room_.y - pages_.back().height - kBodyGap; }

  const Card& card_;
  Point room_;
  Lettering type_;
  double scale_;
  std::vector<Panel> panels_;
  std::vector<Figure> pages_;
};

double largest_panel_scale(const Card& card, const BoardLimits& board) {
  constexpr std::size_t kFewWords = 12;
  const Sheet& sheet = *card.sheet;
  if (card.part == Part::key || !sheet.setter.lists.empty() || !sheet.features.legend.empty()) return 1.2;
  std::size_t words = 0;
  for (const WordGroup& group : sheet.lists) words += group.words.size();
  return board.is_empty() || words <= kFewWords ? 1.75 : 1.35;
}

double page_heading_scale(Point room) { return room.x > 420 ? 1.2 : 1.1; }

}  // namespace

std::string Card::name() const { return (number > 0 ? std::to_string(number) + ". " : "") + sheet->title; }

Figure natural_card(const Card& card, bool headed, Typesetter& typesetter) {
  const Lettering type(typesetter);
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

std::optional<Figure> fitted_body(const Card& card, Point room, Lettering type) {
  const BoardLimits board(card, type);
  const double largest = largest_panel_scale(card, board);
  const bool has_clues = card.part == Part::puzzle && !card.sheet->setter.lists.empty();
  const double least = std::max(type.least() / kPanelType, has_clues ? kLeastClueScale : 0);
  std::vector<double> scales;
  for (const double scale : kPanelScales)
    if (scale > least && scale <= largest) scales.push_back(scale);
  scales.push_back(least);

  std::optional<Arrangement> best;
  for (const double scale : scales) {
    for (const double share : {1.0, 0.3, 0.4, 0.5}) {
      // Smaller panels cannot make up for themselves once the board is as large as it may be.
      if (best && best->merit() >= scale * (board.is_empty() ? 1 : board.scale_in(room))) break;
      std::optional<Arrangement> plan = arrange(card, board, room, scale, share, type);
      if (plan && (!best || plan->merit() > best->merit())) best = std::move(plan);
    }
  }
  if (!best) return std::nullopt;
  return assemble(card, *best, room, type);
}

std::optional<Figure> fitted_card(const Card& card, Point room, Lettering type) {
  const bool whole_page = room.y > 430 && room.x > 270;
  const double scale = card.part == Part::key ? 0.7
                       : whole_page           ? page_heading_scale(room)
                       : room.x > 300         ? 1
                                              : 0.85;
  Figure figure = heading_of(card, room.x, scale, type);
  const double gap = kBodyGap * scale * 0.75;
  const std::optional<Figure> body = fitted_body(card, {room.x, room.y - figure.height - gap}, type);
  if (!body || !type.is_legible(*body)) return std::nullopt;
  const double slack = room.y - figure.height - gap - body->height;
  stack(figure, *body, gap + (whole_page ? slack / 4 : 0));
  return figure;
}

std::vector<Figure> continued_card(const Card& card, Point room, Lettering type) {
  Spill spill(card, room, type, 0.9);
  spill.begin_page(heading_of(card, room.x, 1, type));
  spill.add_board();
  return std::move(spill).finish();
}

std::vector<Figure> facing_card(const Card& card, Point room, Lettering type) {
  const double heading_scale = page_heading_scale(room);
  std::vector<Figure> fewest;
  // The panels shrink only if that saves a page.
  for (const double scale : {1.0, 0.9, kLeastClueScale}) {
    Spill spill(card, room, type, scale);
    spill.begin_page(heading_of(card, room.x, heading_scale, type));
    spill.add_panels(true);
    spill.begin_page(
        scaled(title_line(card, room.x / heading_scale, type.for_scale(heading_scale)), heading_scale));
    spill.add_board();
    std::vector<Figure> pages = std::move(spill).finish();
    if (fewest.empty() || pages.size() < fewest.size()) fewest = std::move(pages);
    if (fewest.size() == 2) break;
  }
  return fewest;
}

}  // namespace wordcover::draw
