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
constexpr std::size_t kMostFramedWords = 40;
constexpr std::uint32_t kMostEqualTiles = 6;  // More are drawn once, with their number.

class PanelMaker {
 public:
  PanelMaker(const Sheet& sheet, double width, Lettering type)
      : sheet_(sheet), spec_(sheet.spec), width_(width), type_(type) {}

  std::vector<Panel> for_puzzle() && {
    add_legend();
    add_wheel();
    add_tiles();
    add_pieces();
    add_code(false);
    add_answer_boxes();
    add_clues();
    add_lists();
    add_message();
    add_source();
    return std::move(panels_);
  }

  std::vector<Panel> for_answer(Part part) && {
    if (!add_layers(part)) add_route_names();
    add_track_words();
    add_spellings(part);
    add_solved_message();
    add_source();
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
    const Font value_font = type_.raised({6});
    const double corner = value.empty() ? 0 : value_font.size;
    Figure figure{std::max(kTile, type_.line(letters, font).width + std::max(14.0, 2.3 * corner)), kTile};
    figure.box({0.5, 0.5}, {figure.width - 1, kTile - 1}, {kWash, kInk, 0.7}, 4);
    type_.centre(figure, letters, {figure.width / 2, kTile / 2}, font, figure.width);
    type_.centre(figure, value, {figure.width - 0.9 * corner, kTile - 0.8 * corner}, value_font,
                 1.35 * corner);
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

  /// One below the other; closer where the type is large for the page.
  [[nodiscard]] Figure list_line(const std::string& text, Font font) const {
    Figure line = type_.line(text, font);
    if (is_large_print()) line.height *= 0.88;
    return line;
  }

  [[nodiscard]] bool is_large_print() const { return type_.least() > 0.9 * kWordFont.size; }

  void add_source() {
    const std::string author(note_of(spec_, "source"));
    if (sheet_.kind == "quote-drop" && !author.empty()) add_paragraphs({"— " + author});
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
    const double scale = (is_large_print() ? 14 : kBox) / kCell;
    Panel panel{.gap = is_large_print() ? 8.0 : 13.0};
    for (const Piece& piece : spec_.pieces) {
      const Figure shape = scaled(piece_figure(sheet_, piece, type_.for_scale(scale)), scale);
      if (!sheet_.names_pieces && piece.copies == Range{1, 1} && piece.freedom == Piece::Freedom::fixed) {
        panel.blocks.push_back({shape});
        continue;
      }
      constexpr std::array kFreedoms{"fixed", "turning", "flipping"};
      const bool any_number = piece.copies == Range{};
      const bool has_number = !any_number && piece.copies != Range{1, 1};
      const std::string name = piece.name + (has_number ? " ×" + short_range(piece.copies) : "");
      const std::string caption =
          sheet_.say(any_number ? "print.piece-any" : "print.piece",
                     {{"name", name}, {"freedom", kFreedoms[static_cast<int>(piece.freedom)]}});
      panel.blocks.push_back({over(shape, type_.line(caption, kCaptionFont), 2)});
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
    // Two rows, if they can be.
    const double side =
        std::clamp(width_ / std::ceil(static_cast<double>(code.size()) / 2) - 0.01, 14.0, 24.0);
    const Font number = type_.raised({7});
    Panel boxes;
    for (const auto& [label, letter] : code) {
      Figure box{side, 1.2 * number.size + 15};
      box.box({}, {side, box.height}, {kWhite, kInk, 0.5});
      type_.centre(box, std::to_string(label), {side / 2, 1.5 + number.size * kCapitalHeight / 2}, number,
                   side);
      type_.centre(box, letter, {side / 2, box.height - 7.5}, {12, !solved}, side - 1);
      boxes.blocks.push_back({std::move(box)});
    }
    add(std::move(boxes));
    if (code.empty() || solved || spec_.loose_labels) return;
    Panel alphabet{.gap = is_large_print() ? 1.5 : 5};
    for (const std::string& letter : sheet_.alphabet) {
      Figure shown = type_.line(letter, kWordFont);
      if (std::any_of(code.begin(), code.end(), [&](const auto& entry) { return entry.second == letter; }))
        shown.line({{-1, shown.height - 3}, {shown.width + 1, 3}}, {.stroke = kInk, .width = 0.7});
      alphabet.blocks.push_back({std::move(shown)});
    }
    add(std::move(alphabet));
  }

  /// The side of a box to write in, of which that many stand in a row. Large print is scaled up enough.
  [[nodiscard]] double box_for(std::size_t boxes) const {
    return is_large_print() ? std::clamp((width_ - 3) / static_cast<double>(boxes), 11.0, 13.0) : kBox;
  }

  void add_answer_boxes() {
    if (sheet_.hidden_lengths.empty()) return;
    const double box = box_for(sheet_.hidden_lengths.front() + 1);
    Panel panel{Panel::Order::columns, kColumnGap};
    for (const std::uint32_t length : sheet_.hidden_lengths) {
      Figure number{12, box};
      type_.centre(number, std::to_string(length), {6, box / 2}, kHeadingFont, 12);
      Figure boxes{length * box, box * 1.3};
      for (std::uint32_t i = 0; i < length; ++i) boxes.box({i * box, 0}, {box, box}, {kWhite, kMuted, 0.5});
      panel.blocks.push_back({beside(number, boxes, 3)});
    }
    add(std::move(panel));
  }

  void add_message() {
    if (sheet_.message.empty()) return;
    std::size_t longest = 0;
    for (const Letters& word : sheet_.message) longest = std::max(longest, word.size());
    const double box = box_for(longest);
    Figure heading = type_.line(sheet_.say("print.message"), kHeadingFont);
    heading.height += 3;
    Panel panel{.gap = box / 2, .blocks = {{std::move(heading)}}};
    for (const Letters& word : sheet_.message) {
      Figure boxes{0, box};
      for (std::size_t i = 0; i < word.size(); ++i, boxes.width += box)
        boxes.box({boxes.width, 0}, {box, box}, {kWhite, kMuted, 0.5});
      panel.blocks.push_back({std::move(boxes)});
    }
    add(std::move(panel));
  }

  void add_solved_message() {
    std::vector<std::string> words;
    for (const Letters& word : sheet_.message) words.push_back(joined(word));
    if (!words.empty()) add_paragraphs({sheet_.say("page.message", {{"message", joined(words, " ")}})});
  }

  /// In large print, "3 letters" would be wider than the words below it.
  [[nodiscard]] std::string heading_of(const WordGroup& group) const {
    const std::size_t length = group.words.front().letters.size();
    const bool is_length = group.heading == sheet_.say("print.list", {{"use", "only"}, {"length", length}});
    return is_large_print() && is_length ? "– " + std::to_string(length) + " –" : group.heading;
  }

  void add_lists() {
    const bool is_bank = !sheet_.setter.lists.empty() && sheet_.lists.size() == 1 &&
                         sheet_.lists.front().words.size() <= kMostFramedWords;
    Panel panel{Panel::Order::columns, is_large_print() ? 9 : kColumnGap};
    for (const WordGroup& group : sheet_.lists) {
      if (!group.heading.empty() && !is_bank)
        panel.blocks.push_back({list_line(heading_of(group), kHeadingFont), true});
      for (const ShownWord& word : group.words) panel.blocks.push_back({list_line(word.text, kWordFont)});
    }
    if (!is_bank) return add(std::move(panel));
    // One block, so that it stays with its frame.
    constexpr double kPadding = 7;
    std::vector<Panel> words{std::move(panel)};
    Figure inside{width_ - 2 * kPadding, 0};
    stack(inside, type_.line(sheet_.lists.front().heading, {10, true, kAccent}), 0);
    stack(inside, pour(words, inside.width, kEndless, sheet_.mirrored), 2);
    Figure bank{width_, inside.height + 2 * kPadding};
    bank.box({0.5, 0.5}, {bank.width - 1, bank.height - 1}, {.stroke = kInk, .width = 0.7}, 5);
    bank.add(inside, {kPadding, kPadding});
    add({.blocks = {{std::move(bank)}}});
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
    for (const Layer& layer : layers_of(sheet_, type_.for_scale(cell / kCell))) {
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

  void add_spellings(Part part) {
    Panel panel{Panel::Order::columns, kEndless};  // One word below the other.
    for (const UsedWord& word : sheet_.answer->words) {
      if (word.tiles.empty()) continue;
      if (part == Part::key) {
        panel.blocks.push_back(
            {beside(type_.line(word.word, {10, true}), type_.line(joined(word.tiles, "·"), kWordFont), 9)});
        continue;
      }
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
  Lettering type_;
  std::vector<Panel> panels_;
};

}  // namespace

std::vector<Panel> panels_of(const Sheet& sheet, Part part, double width, Lettering type) {
  PanelMaker maker(sheet, width, type);
  return part == Part::puzzle ? std::move(maker).for_puzzle() : std::move(maker).for_answer(part);
}

}  // namespace wordcover::draw
