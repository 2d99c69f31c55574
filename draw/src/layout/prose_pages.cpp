#include "layout/prose_pages.hpp"

#include <algorithm>
#include <optional>
#include <sstream>

namespace wordcover::draw {
namespace {

// Two words that cross, as a crossword has them.
Figure title_ornament() {
  constexpr double kSide = 13;
  Figure figure{7 * kSide, 3 * kSide};
  const auto square = [&](int row, int column, Colour fill) {
    figure.box({column * kSide, row * kSide}, {kSide, kSide}, {fill, kInk, 1});
  };
  for (int column = 0; column < 7; ++column) square(1, column, column == 3 ? kAccent : kWhite);
  square(0, 1, kWhite);
  square(2, 1, kWhite);
  square(0, 5, kWhite);
  square(2, 5, kWhite);
  return figure;
}

// A long word shrinks the text, and is not broken.
Font with_whole_words(const std::string& text, Font font, double width, Lettering type) {
  std::istringstream words(text);
  for (std::string word; words >> word;) font = type.line(word, font, 0.99 * width).texts.front().font;
  return font;
}

}  // namespace

ProsePages::ProsePages(const Manuscript& manuscript, const Options& options, Point room, Lettering type)
    : manuscript_(manuscript),
      options_(options),
      front_(options.front_matter.value_or(FrontMatter{})),
      room_(room),
      type_(type),
      body_(type.raised({room.x > 420 ? 12 : 10.5})) {}

Figure ProsePages::title(std::size_t puzzles) const {
  const auto centred = [&](const std::string& text, Font font) {
    return text.empty() ? Figure{}
                        : type_.paragraph(text, with_whole_words(text, font, room_.x, type_), room_.x, true);
  };
  const double size = std::clamp(room_.x / 11, 24.0, 44.0);
  Figure block{room_.x, 0};
  stack(block, centred(options_.title, {size, true}), 0);
  stack(block, centred(front_.subtitle, {0.5 * size}), 8);
  stack(block, title_ornament(), size);
  stack(block, centred(manuscript_.catalogue.say("print.puzzles", {{"count", puzzles}}), {14, false, kMuted}),
        size);
  stack(block, centred(manuscript_.author, {0.5 * size, true}), size);
  const Figure publisher = centred(front_.publisher, body_);
  const double height = room_.y - publisher.height;
  block = scaled(block, std::min(1.0, height / block.height));
  Figure page{room_.x, room_.y};
  page.add(block, {(room_.x - block.width) / 2, (height - block.height) / 2.6});
  page.add(publisher, {0, height});
  return page;
}

Figure ProsePages::copyright() const {
  const std::string& holder = front_.copyright.empty() ? manuscript_.author : front_.copyright;
  if (!options_.front_matter && holder.empty()) return {};
  Figure block{room_.x, 0};
  const auto add = [&](const std::string& text, bool bold = false) {
    if (!text.empty()) stack(block, type_.paragraph(text, {9, bold}, room_.x), 7);
  };
  add(options_.title, true);
  if (!holder.empty()) add(holder.find("©") == std::string::npos ? "© " + holder : holder);
  // A notice of several lines is the whole of it, as for a free licence.
  if (options_.front_matter && holder.find('\n') >= holder.find_last_not_of('\n'))
    add(manuscript_.catalogue.say("book.rights"));
  add(front_.publisher);
  if (!front_.isbn.empty()) add(front_.isbn.starts_with("ISBN") ? front_.isbn : "ISBN " + front_.isbn);
  block = scaled(block, std::min(1.0, room_.y / block.height));
  Figure page{room_.x, room_.y};
  page.add(block, {0, room_.y - block.height});
  return page;
}

std::vector<Figure> ProsePages::contents(const std::vector<ContentsEntry>& entries) const {
  Blocks blocks{{page_heading(manuscript_.catalogue.say("book.contents")), true}};
  for (const ContentsEntry& entry : entries) {
    const Font font = type_.raised({entry.is_part ? 13 : body_.size});
    const double width = room_.x - 3 * font.size;
    Figure row = type_.paragraph(entry.title, font, width);
    const Text last = row.texts.back();
    const Figure number = type_.line(std::to_string(entry.page), {font.size, true});
    const double from = last.right_to_left ? width : type_.line(last.text, font).width;
    const double to = room_.x - number.width - 6;
    if (from + 6 < to) {
      row.line({{to, last.baseline.y}, {from + 6, last.baseline.y}},
               {.stroke = kInk, .width = 1, .dashes = {0.01, 4}, .round = true});
    }
    row.add(number, {room_.x - number.width, row.height - number.height});
    row.width = room_.x;
    row.height += font.size * (entry.is_part ? 0.7 : 0.2);
    blocks.push_back({std::move(row)});
  }
  return paginate(blocks);
}

std::vector<Figure> ProsePages::introduction() const {
  Blocks blocks{{page_heading(manuscript_.catalogue.say("book.introduction")), true}};
  add_text(blocks, front_.introduction);
  return paginate(blocks);
}

std::vector<Figure> ProsePages::opening(const Chapter& chapter) const {
  const std::size_t first = chapter.puzzles.front().number;
  const std::size_t last = chapter.puzzles.back().number;
  const Catalogue& catalogue = manuscript_.catalogue;
  const std::string range = first == last ? catalogue.say("book.puzzle", {{"number", first}})
                                          : catalogue.say("book.puzzles", {{"first", first}, {"last", last}});
  constexpr std::size_t kShortIntroduction = 300;
  if (chapter.lessons.empty() && chapter.introduction.size() < kShortIntroduction) {
    Figure page{room_.x, room_.y / 4};
    stack(page,
          type_.paragraph(chapter.title, with_whole_words(chapter.title, {28, true}, room_.x, type_), room_.x,
                          true),
          0);
    stack(page, title_ornament(), 24);
    stack(page, type_.line(range, {14, false, kMuted}), 24);
    if (!chapter.introduction.empty())
      stack(page, type_.paragraph(chapter.introduction, body_, room_.x, true), 14);
    return {scaled(page, std::min(1.0, room_.y / page.height))};
  }
  std::vector<Figure> fewest;
  // The examples shrink only if that saves a page.
  for (const double share : {0.48, 0.4, 0.33}) {
    std::vector<Figure> pages = paginate(opening_blocks(chapter, share * room_.y));
    if (fewest.empty() || pages.size() < fewest.size()) fewest = std::move(pages);
    if (fewest.size() == 1) break;
  }
  return fewest;
}

ProsePages::Blocks ProsePages::opening_blocks(const Chapter& chapter, double example_height) const {
  Blocks blocks;
  if (!chapter.title.empty()) blocks.push_back({page_heading(chapter.title), true});
  add_text(blocks, chapter.introduction);
  for (const Lesson& lesson : chapter.lessons) {
    add_subheading(blocks, lesson.heading);
    for (const std::string& paragraph : lesson.paragraphs) add_text(blocks, paragraph);
    if (lesson.example != nullptr) add_example(blocks, *lesson.example, example_height);
  }
  return blocks;
}

Figure ProsePages::notes() const {
  constexpr double kPitch = 30;
  Figure page = page_heading(manuscript_.catalogue.say("book.notes"));
  for (page.height += kPitch / 2; page.height < room_.y; page.height += kPitch)
    page.line({{0.5, page.height}, {room_.x - 0.5, page.height}}, {.stroke = kFaint});
  return page;
}

Figure ProsePages::page_heading(const std::string& text) const {
  Figure figure = type_.paragraph(text, with_whole_words(text, {24, true}, room_.x, type_), room_.x);
  figure.box({0, figure.height + 2}, {room_.x, 2}, {kAccent});
  figure.height += 18;
  return figure;
}

void ProsePages::add_subheading(Blocks& blocks, const std::string& text) const {
  Figure figure = type_.paragraph(text, {1.12 * body_.size, true, kAccent}, room_.x);
  figure.height += 2;
  blocks.push_back({std::move(figure), true});
}

// A block a line, so that a page may end anywhere.
void ProsePages::add_text(Blocks& blocks, const std::string& text, const std::string& label) const {
  if (text.empty()) return;
  const double indent = label.empty() ? 0 : 1.4 * body_.size;
  Figure paragraph = type_.paragraph(text, body_, room_.x - indent);
  const double pitch = paragraph.height / static_cast<double>(paragraph.texts.size());
  const double baseline = paragraph.texts.front().baseline.y;
  for (Text& line : paragraph.texts) {
    Figure figure{room_.x, pitch};
    const bool is_first = &line == &paragraph.texts.front();
    if (is_first && !label.empty()) figure.add(type_.line(label, {body_.size, true}), {});
    line.baseline = {line.baseline.x + indent, baseline};
    figure.texts.push_back(line);
    // A paragraph leaves neither its first nor its last line alone.
    blocks.push_back({std::move(figure),
                      paragraph.texts.size() > 1 && (is_first || &line + 1 == &paragraph.texts.back())});
  }
  blocks.back().figure.height += (label.empty() ? 0.8 : 0.4) * body_.size;
}

void ProsePages::add_example(Blocks& blocks, const Example& example, double height) const {
  const Catalogue& catalogue = manuscript_.catalogue;
  const auto labelled = [&](Part part, Point room) -> std::optional<Figure> {
    const std::optional<Figure> body = fitted_body({&example.sheet, part}, room, type_);
    if (!body) return std::nullopt;
    const std::string label = catalogue.say(part == Part::puzzle ? "book.example" : "print.answer");
    Figure figure{room.x, 0};
    stack(figure, type_.line(label, {1.12 * body_.size, true, kAccent}), 0);
    stack(figure, *body, 5);
    figure.height += body_.size;
    return figure;
  };
  constexpr double kBetween = 16;
  const Point half{(room_.x - kBetween) / 2, height};
  const std::optional<Figure> left = labelled(Part::puzzle, half);
  const std::optional<Figure> right = labelled(Part::key, half);
  const bool side_by_side = left && right;
  const auto add_alone = [&](Part part) {
    for (const double share : {0.3, 0.45, 0.6, 0.85}) {
      if (std::optional<Figure> figure = labelled(part, {room_.x, share * room_.y}))
        return blocks.push_back({std::move(*figure)});
    }
  };
  if (side_by_side) {
    Figure both{room_.x, std::max(left->height, right->height)};
    both.add(*left, {});
    both.add(*right, {half.x + kBetween, 0});
    blocks.push_back({std::move(both)});
  } else {
    add_alone(Part::puzzle);
  }
  const std::size_t first_step = blocks.size();
  if (!example.steps.empty()) add_subheading(blocks, catalogue.say("book.first-steps"));
  for (std::size_t i = 0; i < example.steps.size(); ++i)
    add_text(blocks, example.steps[i], example.sheet.setter.lists.empty() ? std::to_string(i + 1) : "•");
  for (std::size_t i = first_step; i + 1 < blocks.size(); ++i) blocks[i].heading = true;
  if (!side_by_side) add_alone(Part::key);
}

// A heading stays with the block after it, unless they need more than a page.
std::vector<Figure> ProsePages::paginate(const Blocks& blocks) const {
  std::vector<Figure> pages{{room_.x, 0}};
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    double needed = blocks[i].figure.height;
    for (std::size_t j = i; blocks[j].heading && j + 1 < blocks.size(); ++j)
      needed += blocks[j + 1].figure.height;
    if (needed > room_.y) needed = blocks[i].figure.height;
    if (pages.back().height > 0 && pages.back().height + needed > room_.y) pages.push_back({room_.x, 0});
    Figure& page = pages.back();
    page.add(blocks[i].figure, {0, page.height});
    page.height += blocks[i].figure.height;
  }
  return pages;
}

}  // namespace wordcover::draw
