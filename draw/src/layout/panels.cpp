#include "layout/panels.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>

#include "board/board_figure.hpp"
#include "board/routes.hpp"

namespace wordcover::draw {
namespace {

constexpr Font kWordFont{10};
constexpr Font kHeadingFont{8.5, true, kAccent};
constexpr Font kCaptionFont{8, false, kMuted};
constexpr double kColumnGap = 14;
constexpr double kClueWidth = 135;  // At least.
constexpr double kBox = 19;
constexpr double kTile = 30;
constexpr std::uint32_t kMostEqualTiles = 6;  // More are drawn once, with their number.

class PanelMaker {
 public:
  PanelMaker(const Sheet& sheet, double width, Typesetter& type)
      : sheet_(sheet), spec_(sheet.spec), width_(width), type_(type) {}

  std::vector<Panel> for_puzzle() && {
    add_legend();
    add_wheel();
    add_tiles();
    add_pieces();
    add_code(false);
    add_answer_boxes();
    add_lists();
    add_message(false);
    add_clues();
    return std::move(panels_);
  }

  std::vector<Panel> for_answer(Part part) && {
    if (!add_layers(part)) add_route_names();
    add_track_words();
    add_spellings();
    add_message(true);
    if (part == Part::answer) add_code(true);
    add_remarks();
    add_paragraphs({sheet_.setter.explanation});
    return std::move(panels_);
  }

 private:
  void add(Panel panel) {
    if (!panel.blocks.empty()) panels_.push_back(std::move(panel));
  }

  [[nodiscard]] Figure beside(const Figure& first, const Figure& second, double gap) const {
    Figure figure{first.width + gap + second.width, std::max(first.height, second.height)};
    figure.add(first, {sheet_.mirrored ? second.width + gap : 0, 0});
    figure.add(second, {sheet_.mirrored ? 0 : first.width + gap, 0});
    return figure;
  }

  [[nodiscard]] static Figure over(const Figure& top, const Figure& bottom, double gap) {
    Figure figure{std::max(top.width, bottom.width), 0};
    stack(figure, top, 0);
    stack(figure, bottom, gap);
    return figure;
  }

  [[nodiscard]] Figure tile(const std::string& letters, const std::string& value = {}) const {
    const Font font{14, true};
    Figure figure{std::max(kTile, type_.line(letters, font).width + 14), kTile};
    figure.box({0.5, 0.5}, {figure.width - 1, kTile - 1}, {kWash, kInk, 0.7}, 4);
    type_.centre(figure, letters, {figure.width / 2, kTile / 2}, font, figure.width);
    type_.centre(figure, value, {figure.width - 5.5, kTile - 5}, {6}, 8);
    return figure;
  }

  void add_paragraphs(const std::vector<RichText>& texts) {
    Panel panel{Panel::Order::columns, kEndless};
    for (const RichText& text : texts) {
      if (text.empty()) continue;
      const Figure line = type_.line(text, kWordFont);
      const bool fits = line.width <= width_ && text.plain().find('\n') == std::string::npos;
      panel.blocks.push_back({fits ? line : type_.paragraph(text, kWordFont, width_)});
    }
    add(std::move(panel));
  }

  void add_legend() { add_paragraphs({sheet_.features.legend.begin(), sheet_.features.legend.end()}); }

  void add_wheel() {
    if (sheet_.wheel.empty()) return;
    const auto count = static_cast<double>(sheet_.wheel.size());
    const double ring = std::max(33.0, count * 5.2);
    const double radius = ring + 19;
    Figure figure{2 * radius + 2, 2 * radius + 2};
    const Point hub{radius + 1, radius + 1};
    figure.disc(hub, radius, {kWash, kInk, 1});
    for (std::size_t i = 0; i < sheet_.wheel.size(); ++i) {
      const double angle = 2 * std::numbers::pi * static_cast<double>(i) / count;
      const Point at = hub + Point{std::sin(angle), -std::cos(angle)} * ring;
      figure.disc(at, 13, {kWhite, kMuted, 0.5});
      type_.centre(figure, sheet_.wheel[i], at, {15, true}, 21);
    }
    add({.blocks = {{figure}}});
  }

  void add_tiles() {
    if (!spec_.tiles) return;
    const std::vector<Tile>& tiles = spec_.tiles->tiles;
    const bool valued =
        std::any_of(tiles.begin(), tiles.end(), [](const Tile& kind) { return kind.value != 1; });
    Panel panel{.gap = 6};
    for (const Tile& kind : tiles) {
      const Figure face = tile(joined(kind.letters), valued ? std::to_string(kind.value) : "");
      if (kind.count <= kMostEqualTiles) {
        panel.blocks.insert(panel.blocks.end(), kind.count, {face});
      } else {
        panel.blocks.push_back({beside(face, type_.line("×" + std::to_string(kind.count), kWordFont), 2)});
      }
    }
    add(std::move(panel));
  }

  void add_pieces() {
    Panel panel{.gap = 13};
    for (const Piece& piece : spec_.pieces) {
      constexpr std::array kFreedoms{"fixed", "turning", "flipping"};
      const bool any_number = piece.copies == Range{};
      const bool has_number = !any_number && piece.copies != Range{1, 1};
      const std::string name = piece.name + (has_number ? " ×" + short_range(piece.copies) : "");
      const std::string caption =
          sheet_.say(any_number ? "print.piece-any" : "print.piece",
                     {{"name", name}, {"freedom", kFreedoms[static_cast<int>(piece.freedom)]}});
      panel.blocks.push_back({over(scaled(piece_figure(sheet_, piece, type_), kBox / kCell),
                                   type_.line(caption, kCaptionFont), 2)});
    }
    add(std::move(panel));
  }

  // A box for each label, and the alphabet to cross off.
  void add_code(bool solved) {
    std::map<std::uint32_t, std::string> code;
    for (const Cell cell : sheet_.board.cells()) {
      const std::optional<std::uint32_t> label = spec_.grid->at(cell).label;
      if (label && code[*label].empty())
        code[*label] = sheet_.letter(cell, solved ? Part::answer : Part::puzzle);
    }
    Panel boxes;
    for (const auto& [label, letter] : code) {
      Figure box{24, 24};
      box.box({}, {24, 24}, {kWhite, kInk, 0.6});
      box.add(type_.line(std::to_string(label), {6.4}, 20), {1.6, 0});
      type_.centre(box, letter, {12, 14.5}, {12, !solved}, 20);
      boxes.blocks.push_back({std::move(box)});
    }
    add(std::move(boxes));
    if (code.empty() || solved || spec_.loose_labels) return;
    Panel alphabet{.gap = 5};
    for (const std::string& letter : sheet_.alphabet) {
      Figure shown = type_.line(letter, kWordFont);
      if (std::any_of(code.begin(), code.end(), [&](const auto& entry) { return entry.second == letter; }))
        shown.line({{-1, shown.height - 3}, {shown.width + 1, 3}}, {.stroke = kInk, .width = 0.7});
      alphabet.blocks.push_back({std::move(shown)});
    }
    add(std::move(alphabet));
  }

  void add_answer_boxes() {
    Panel panel{Panel::Order::columns, kColumnGap};
    for (const std::uint32_t length : sheet_.hidden_lengths) {
      Figure number{12, kBox};
      type_.centre(number, std::to_string(length), {6, kBox / 2}, kHeadingFont, 12);
      Figure boxes{length * kBox, kBox + 6};
      for (std::uint32_t i = 0; i < length; ++i)
        boxes.box({i * kBox, 0}, {kBox, kBox}, {kWhite, kMuted, 0.5});
      panel.blocks.push_back({beside(number, boxes, 3)});
    }
    add(std::move(panel));
  }

  void add_message(bool solved) {
    Panel panel{.gap = kBox / 2};
    for (const Letters& word : sheet_.message) {
      Figure boxes;
      for (const std::string& letter : word) {
        Figure box{kBox, kBox};
        box.box({}, {kBox, kBox}, {kWhite, kMuted, 0.5});
        if (solved) type_.centre(box, letter, {kBox / 2, kBox / 2}, {11, true}, kBox - 2);
        boxes = beside(boxes, box, 0);
      }
      if (panel.blocks.empty()) {
        Figure heading = type_.line(sheet_.say("print.message"), kHeadingFont);
        heading.height += 3;
        panel.blocks.push_back({std::move(heading)});
      }
      panel.blocks.push_back({std::move(boxes)});
    }
    add(std::move(panel));
  }

  void add_lists() {
    Panel panel{Panel::Order::columns, kColumnGap};
    for (const WordGroup& group : sheet_.lists) {
      panel.blocks.push_back({type_.line(group.heading, kHeadingFont), true});
      for (const ShownWord& word : group.words) panel.blocks.push_back({type_.line(word.text, kWordFont)});
    }
    add(std::move(panel));
  }

  [[nodiscard]] Figure clue_figure(const ListedClue& clue, double width) const {
    constexpr double kNumberWidth = 17;
    const Figure label =
        type_.line(clue.label.empty() ? std::string("•") : clue.label, {10, true}, width / 2);
    const double indent = std::max(kNumberWidth, label.width + 4);
    return beside(label, type_.paragraph(clue.text, kWordFont, width - indent), indent - label.width);
  }

  void add_clues() {
    const double columns = std::max(1.0, std::floor((width_ + kColumnGap) / (kClueWidth + kColumnGap)));
    const double width = (width_ + kColumnGap) / columns - kColumnGap - 0.01;
    Panel panel{Panel::Order::columns, kColumnGap};
    for (const ClueList& list : sheet_.setter.lists) {
      panel.blocks.push_back({type_.line(list.heading, {10, true, kAccent}, width), true});
      for (const ListedClue& clue : list.clues) panel.blocks.push_back({clue_figure(clue, width)});
    }
    add(std::move(panel));
  }

  bool add_layers(Part part) {
    Panel panel{.gap = 9};
    const double cell = part == Part::key ? 20 : shows_only_layers(sheet_, part) ? 34 : 17;
    for (const Layer& layer : layers_of(sheet_, type_)) {
      const Figure board = scaled(layer.board, cell / kCell);
      panel.blocks.push_back({over(board, type_.line(layer.name, {9.5, true, layer.colour}), 1)});
    }
    add(panel);
    return !panel.blocks.empty();
  }

  void add_route_names() {
    if (sheet_.straight && !sheet_.lists.empty() && !sheet_.chained) return;
    const RouteStyle style = route_style(sheet_);
    Panel panel{Panel::Order::columns, kColumnGap};
    for (std::size_t n = 0; n < sheet_.routes.size(); ++n) {
      Figure name = type_.line(route_name(sheet_, n), {10, true, nth_colour(n)});
      if (style == RouteStyle::lanes || style == RouteStyle::outlines) {
        Figure sample{18, name.height};
        sample.line({{1, name.height / 2}, {17, name.height / 2}}, lane_paint(n));
        name = beside(sample, name, 4);
      }
      panel.blocks.push_back({std::move(name)});
    }
    add(std::move(panel));
  }

  // The grid does not show where one word of a track ends and the next begins.
  void add_track_words() {
    if (sheet_.lettered) return;
    Panel panel{Panel::Order::columns, kColumnGap};
    for (const Track& track : sheet_.features.tracks) {
      std::multimap<std::ptrdiff_t, std::string> by_place;
      for (const UsedWord& word : sheet_.answer->words) {
        if (word.rule == 0 || spec_.rules[word.rule - 1].track != track.cells || word.cells.size() < 2)
          continue;
        const auto place = [&](Cell cell) {
          return std::find(track.cells.begin(), track.cells.end(), cell) - track.cells.begin();
        };
        const bool backwards = place(word.cells[1]) == place(word.cells[0]) - 1;
        by_place.emplace(backwards ? -place(word.cells[0]) : place(word.cells[0]), word.word);
      }
      std::vector<std::string> words;
      for (const auto& entry : by_place) words.push_back(entry.second);
      if (words.empty() || track.name.empty()) continue;
      const std::string text = joined(words, ", ");
      const double width = std::min(width_, type_.line(text, kWordFont).width + 24);
      panel.blocks.push_back({clue_figure({track.name, text}, width)});
    }
    add(std::move(panel));
  }

  void add_spellings() {
    Panel panel{Panel::Order::columns, kEndless};  // One word below the other.
    for (const UsedWord& word : sheet_.answer->words) {
      if (word.tiles.empty()) continue;
      Figure row;
      for (const std::string& letters : word.tiles) row = beside(row, tile(letters == "?" ? "" : letters), 2);
      row = scaled(row, 0.75);
      Figure name{type_.line(word.word, {11, true}).width, row.height + 5};
      type_.centre(name, word.word, {name.width / 2, row.height / 2}, {11, true, kAccent}, name.width);
      panel.blocks.push_back({beside(row, name, 9)});
    }
    add(std::move(panel));
  }

  void add_remarks() {
    const Solution& answer = *sheet_.answer;
    std::vector<RichText> remarks;
    for (const Cell cell : answer.blanks) {
      remarks.emplace_back(sheet_.say("print.blank", {{"letter", sheet_.letter(cell, Part::answer)},
                                                      {"row", cell.row + 1},
                                                      {"column", cell.column + 1}}));
    }
    if (answer.objective)
      remarks.emplace_back(sheet_.say("print.best-total", {{"total", *answer.objective}}));
    const std::vector<Cell> cells = sheet_.board.cells();
    const auto is_found = [&](Cell cell) {
      return sheet_.letter(cell, Part::answer) != sheet_.letter(cell, Part::puzzle);
    };
    if (answer.words.empty() && answer.pieces.empty() && std::none_of(cells.begin(), cells.end(), is_found))
      remarks.emplace_back(sheet_.say("print.nothing"));
    add_paragraphs(remarks);
  }

  const Sheet& sheet_;
  const Spec& spec_;
  double width_;
  Typesetter& type_;
  std::vector<Panel> panels_;
};

}  // namespace

std::vector<Panel> panels_of(const Sheet& sheet, Part part, double width, Typesetter& type) {
  PanelMaker maker(sheet, width, type);
  return part == Part::puzzle ? std::move(maker).for_puzzle() : std::move(maker).for_answer(part);
}

}  // namespace wordcover::draw
