#include "layout/book.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "layout/flow.hpp"

namespace wordcover::draw {
namespace {

constexpr Point kA4{595.28, 841.89};
constexpr Point kLetter{612, 792};
constexpr double kPageMargin = 50;
constexpr double kFooterHeight = 16;
constexpr double kCardGap = 24;
constexpr double kPictureMargin = 20;
constexpr int kKeysPerPage = 6;
constexpr Font kFooterFont{8.5, false, kMuted};

struct Division {
  int columns = 1;
  int rows = 1;
};
constexpr std::array<Division, 5> kDivisions{{{2, 3}, {2, 2}, {1, 3}, {1, 2}, {1, 1}}};

class Binder {
 public:
  Binder(const Options& options, const Catalogue& catalogue, Typesetter& type)
      : options_(options),
        catalogue_(catalogue),
        type_(type),
        paper_(options.paper == Paper::a4 ? kA4 : kLetter),
        room_(paper_ - Point{2 * kPageMargin, 2 * kPageMargin + kFooterHeight}) {}

  void add_title_page(std::size_t puzzles, const std::string& author) {
    Figure block{room_.x, 0};
    stack(block, type_.paragraph(options_.title, {34, true}, room_.x, true), 0);
    Figure rule{60, 2};
    rule.box({}, {60, 2}, {kAccent});
    stack(block, rule, 20);
    stack(block, type_.line(catalogue_.say("print.puzzles", {{"count", puzzles}}), {15, false, kMuted}), 20);
    if (!author.empty()) stack(block, type_.paragraph(author, {15}, room_.x, true), 8);
    block = scaled(block, std::min(1.0, room_.y / block.height));
    new_page().figure.add(block, {(paper_.x - block.width) / 2, kPageMargin + (room_.y - block.height) / 3});
    first_numbered_ = 1;
  }

  // Returns the page on which each card starts, by the card's number.
  std::map<std::size_t, std::size_t> add_section(std::span<const Card> cards, int per_page,
                                                 const std::string& heading) {
    std::map<std::size_t, std::size_t> starts;
    for (bool first = true; !cards.empty(); first = false) {
      throw_if_cancelled(options_.cancel);
      const std::size_t page = pages_.size();
      const Figure banner =
          heading.empty() ? Figure{} : type_.line(heading, {first ? 20.0 : 12.0, true, kAccent});
      const double top = heading.empty() ? 0 : banner.height + 8;
      const std::size_t placed = add_page(cards, per_page, top);
      pages_[page].figure.add(banner, {kPageMargin, kPageMargin});
      if (first && !heading.empty()) pages_[page].bookmarks.push_back(heading);
      for (const Card& card : cards.first(placed)) {
        starts[card.number] = page;
        if (heading.empty()) pages_[page].bookmarks.push_back(card.name());
      }
      cards = cards.subspan(placed);
    }
    return starts;
  }

  // `keys` has, for a page of puzzles, the pages that hold their answers.
  std::vector<Page> finish(const std::map<std::size_t, std::vector<std::size_t>>& keys) && {
    const double y = paper_.y - kPageMargin;
    for (std::size_t i = first_numbered_; i < pages_.size(); ++i) {
      Figure& page = pages_[i].figure;
      if (!options_.title.empty())
        page.add(type_.line(options_.title, kFooterFont, room_.x * 0.44), {kPageMargin, y});
      if (pages_.size() == 1) break;
      const Figure number = type_.line(std::to_string(i + 1), {kFooterFont.size, true});
      page.add(number, {(paper_.x - number.width) / 2, y});
      if (!keys.contains(i)) continue;
      const std::vector<std::size_t>& at = keys.at(i);
      const std::string text =
          at.front() == at.back()
              ? catalogue_.say("print.answers-on-page", {{"count", at.size()}, {"page", at.front() + 1}})
              : catalogue_.say("print.answers-on-pages",
                               {{"first", at.front() + 1}, {"last", at.back() + 1}});
      const Figure pointer = type_.line(text, kFooterFont);
      page.add(pointer, {paper_.x - kPageMargin - pointer.width, y});
    }
    return std::move(pages_);
  }

 private:
  Page& new_page() { return pages_.emplace_back(Page{{paper_.x, paper_.y}}); }

  // Takes the finest division of the page in which the next cards all fit. Returns how many it took.
  std::size_t add_page(std::span<const Card> cards, int per_page, double top) {
    const Point room = room_ - Point{0, top};
    const Point origin{kPageMargin, kPageMargin + top};
    for (const auto [columns, rows] : kDivisions) {
      if (columns * rows > per_page) continue;
      const Point pitch{(room.x + kCardGap) / columns, (room.y + kCardGap) / rows};
      const int count = static_cast<int>(std::min<std::size_t>(columns * rows, cards.size()));
      Figure page;
      int placed = 0;
      for (; placed < count; ++placed) {
        const std::optional<Figure> card =
            fitted_card(cards[placed], pitch - Point{kCardGap, kCardGap}, type_);
        if (!card) break;
        const int row = placed / columns;
        page.add(*card, {pitch.x * (placed % columns), pitch.y * row});
      }
      if (placed < count) continue;
      new_page().figure.add(page, origin);
      return count;
    }
    for (const Figure& page : continued_card(cards.front(), room, type_)) new_page().figure.add(page, origin);
    return 1;
  }

  const Options& options_;
  const Catalogue& catalogue_;
  Typesetter& type_;
  Point paper_;
  Point room_;
  std::vector<Page> pages_;
  std::size_t first_numbered_ = 0;
};

std::string common_author(const std::vector<Card>& cards) {
  const std::string& author = cards.front().sheet->spec.author;
  const bool common = std::all_of(cards.begin(), cards.end(),
                                  [&](const Card& card) { return card.sheet->spec.author == author; });
  return common ? author : "";
}

}  // namespace

Book make_book(const std::vector<Card>& puzzles, const std::vector<Card>& answers, const Options& options,
               Typesetter& type) {
  const std::vector<Card>& cards = puzzles.empty() ? answers : puzzles;
  Book book{options.title.empty() && cards.size() == 1 ? cards.front().sheet->title : options.title,
            common_author(cards)};
  const Catalogue& catalogue = cards.front().sheet->catalogue;
  Binder binder(options, catalogue, type);
  if (!options.title.empty() && puzzles.size() > 1) binder.add_title_page(puzzles.size(), book.author);
  const auto puzzle_pages = binder.add_section(puzzles, options.per_page, "");
  const bool brief = !answers.empty() && answers.front().part == Part::key;
  const auto answer_pages = binder.add_section(answers, brief ? kKeysPerPage : options.per_page,
                                               brief ? catalogue.say("print.answers") : "");

  std::map<std::size_t, std::vector<std::size_t>> keys;
  for (const auto& [number, page] : puzzle_pages)
    if (answer_pages.contains(number)) keys[page].push_back(answer_pages.at(number));
  book.pages = std::move(binder).finish(keys);
  return book;
}

Figure make_picture(const std::vector<Card>& cards, std::size_t columns, const Options& options,
                    Typesetter& type) {
  std::vector<Figure> figures;
  double width = 0;
  for (const Card& card : cards) {
    throw_if_cancelled(options.cancel);
    width = std::max(width, figures.emplace_back(natural_card(card, true, type)).width);
  }
  const double gap = 1.5 * kPictureMargin;
  Figure content{static_cast<double>(columns) * (width + gap) - gap, 0};
  if (!options.title.empty())
    stack(content, type.paragraph(options.title, {22, true}, content.width, true), 0);
  for (std::size_t first = 0; first < figures.size(); first += columns) {
    Figure row{content.width, 0};
    for (std::size_t i = first; i < std::min(first + columns, figures.size()); ++i) {
      row.add(figures[i],
              {static_cast<double>(i - first) * (width + gap) + (width - figures[i].width) / 2, 0});
      row.height = std::max(row.height, figures[i].height);
    }
    stack(content, row, gap);
  }
  Figure picture{content.width + 2 * kPictureMargin, content.height + 2 * kPictureMargin};
  picture.add(content, {kPictureMargin, kPictureMargin});
  return picture;
}

}  // namespace wordcover::draw
