#include "layout/book.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "layout/imposition.hpp"
#include "layout/press.hpp"
#include "layout/prose_pages.hpp"

namespace wordcover::draw {
namespace {

// A reader of the PDF works a size out again from rounded numbers, and must not find it a hair too small.
constexpr double kTypeAllowance = 1.002;

// A page within its margins.
struct Leaf {
  Figure body;
  bool has_footer = true;
  std::string running_title;
  std::vector<std::size_t> puzzles;  ///< The numbers of those whose answers the footer points to.
  std::vector<std::string> bookmarks;
};

// Lays the whole book out for one width of gutter.
class Binder {
 public:
  Binder(const Manuscript& manuscript, const Options& options, double gutter, Typesetter& type)
      : manuscript_(manuscript),
        options_(options),
        type_(type, kTypeAllowance * (options.large_print ? kLargeType : kLeastType)),
        key_type_(type, kTypeAllowance * (options.large_print ? kLargeKeyType : kLeastType)),
        footer_font_(type_.raised({8.5, false, kMuted})),
        paper_(paper_of(options)),
        margins_(margins_for(paper_, gutter)),
        room_{paper_.width - margins_.inner - margins_.outer,
              paper_.height - margins_.top - margins_.bottom - footer_font_.size - 10},
        prose_(manuscript, options, room_, type_) {
    add_front_matter();
    for (const Chapter& chapter : manuscript.chapters) add_chapter(chapter);
    add_answers();
    fill_in_contents();
    if (options.front_matter && next_is_left()) add_leaf(prose_.notes());
  }

  [[nodiscard]] std::size_t page_count() const { return leaves_.size(); }

  [[nodiscard]] std::vector<Page> pages() const {
    report_small_type();
    std::vector<Page> pages;
    for (const Leaf& leaf : leaves_) {
      const std::size_t number = pages.size() + 1;
      const double left = number % 2 == 1 ? margins_.inner : margins_.outer;
      Figure page{paper_.width, paper_.height};
      page.add(leaf.body, {left, margins_.top});
      if (leaf.has_footer)
        page.add(footer(leaf, number), {left, paper_.height - margins_.bottom - 1.3 * footer_font_.size});
      thicken_hairlines(page);
      if (!options_.colour) use_black_ink(page);
      pages.push_back({std::move(page), leaf.bookmarks});
    }
    return pages;
  }

 private:
  [[nodiscard]] std::size_t next_page() const { return leaves_.size() + 1; }
  [[nodiscard]] bool next_is_left() const { return next_page() % 2 == 0; }

  void add_leaf(Figure body, const std::string& running_title = {}) {
    leaves_.push_back({std::move(body), true, running_title.empty() ? options_.title : running_title});
  }

  void add_plain_leaf(Figure body) { leaves_.push_back({std::move(body), false}); }

  // Returns the number of the first page.
  std::size_t add_leaves(std::vector<Figure> pages, const std::string& bookmark,
                         const std::string& running_title = {}) {
    const std::size_t first = next_page();
    for (Figure& page : pages) add_leaf(std::move(page), running_title);
    if (!bookmark.empty()) leaves_[first - 1].bookmarks.push_back(bookmark);
    return first;
  }

  [[nodiscard]] std::string say(std::string_view key) const { return manuscript_.catalogue.say(key); }
  [[nodiscard]] bool has_introduction() const {
    return options_.front_matter && !options_.front_matter->introduction.empty();
  }

  void add_front_matter() {
    if (!manuscript_.bound || manuscript_.chapters.empty()) return;
    if (!options_.title.empty()) {
      add_plain_leaf(prose_.title(manuscript_.chapters.back().puzzles.back().number));
      if (Figure notice = prose_.copyright(); notice.height > 0) add_plain_leaf(std::move(notice));
    }
    if (options_.front_matter && options_.front_matter->contents)
      contents_page_ = add_leaves(prose_.contents(contents()), say("book.contents"));
    if (has_introduction()) introduction_page_ = add_leaves(prose_.introduction(), say("book.introduction"));
  }

  // The page numbers are those known so far.
  [[nodiscard]] std::vector<ContentsEntry> contents() const {
    const auto page_of = [](const std::map<std::size_t, std::size_t>& pages, const Card& card) {
      return pages.contains(card.number) ? pages.at(card.number) : 0;
    };
    std::vector<ContentsEntry> entries;
    if (has_introduction()) entries.push_back({say("book.introduction"), introduction_page_});
    for (const Chapter& chapter : manuscript_.chapters) {
      entries.push_back({chapter.title, page_of(chapter_pages_, chapter.puzzles.front())});
      // A book of one section would have little to list, but its puzzles may each have a theme.
      std::set<std::string> titles;
      for (const Card& card : chapter.puzzles) titles.insert(card.sheet->title);
      if (manuscript_.chapters.size() > 1 || titles.size() < chapter.puzzles.size()) continue;
      for (const Card& card : chapter.puzzles)
        entries.push_back({card.name(), page_of(puzzle_pages_, card), false});
    }
    if (!manuscript_.answers.empty())
      entries.push_back({say("print.answers"), page_of(answer_pages_, manuscript_.answers.front())});
    return entries;
  }

  void fill_in_contents() {
    if (contents_page_ == 0) return;
    std::size_t index = contents_page_ - 1;
    for (Figure& page : prose_.contents(contents())) leaves_[index++].body = std::move(page);
  }

  void add_chapter(const Chapter& chapter) {
    std::vector<Gathering> gatherings =
        impose(chapter.puzzles, {room_, chapter.per_page, manuscript_.bound}, type_, options_.cancel);
    std::vector<Figure> opening;
    if (!chapter.title.empty() || !chapter.lessons.empty()) opening = prose_.opening(chapter);

    // The book's first board is on a right-hand page. A page may be left blank for that only on the left.
    const bool wants_left = gatherings.front().starts_on_left;
    const bool cares = manuscript_.bound && (wants_left || puzzle_pages_.empty());
    const bool is_off = cares && ((next_page() + opening.size()) % 2 == 0) != wants_left;
    const bool blank_first = is_off && next_is_left();
    if (blank_first) add_plain_leaf({});
    chapter_pages_[chapter.puzzles.front().number] = next_page();
    if (!opening.empty()) add_leaves(std::move(opening), chapter.title, chapter.title);
    if (is_off && !blank_first) add_leaf(prose_.notes(), chapter.title);

    for (Gathering& gathering : gatherings) {
      if (gathering.starts_on_left && !next_is_left()) add_leaf(prose_.notes(), chapter.title);
      note_small_type(gathering);
      const std::size_t first = add_leaves(std::move(gathering.pages), "", chapter.title);
      for (const Card& card : gathering.cards) {
        puzzle_pages_[card.number] = first;
        leaves_[first - 1].bookmarks.push_back(card.name());
        leaves_.back().puzzles.push_back(card.number);
      }
    }
  }

  void add_answers() {
    if (manuscript_.answers.empty()) return;
    const bool brief = manuscript_.answers.front().part == Part::key;
    std::string heading = brief ? say("print.answers") : "";
    Imposition plan{room_, brief ? options_.keys_per_page : options_.per_page};
    if (brief) {
      plan.banner = type_.line(heading, {20, true, kAccent});
      plan.banner.height += 6;
    }
    for (Gathering& gathering : impose(manuscript_.answers, plan, key_type_, options_.cancel)) {
      note_small_type(gathering);
      const std::size_t first =
          add_leaves(std::move(gathering.pages), answer_pages_.empty() ? heading : "", heading);
      for (const Card& card : gathering.cards) answer_pages_[card.number] = first;
    }
  }

  void note_small_type(const Gathering& gathering) {
    const Card& card = gathering.cards.front();
    const bool must_be_large = options_.large_print && card.part == Part::puzzle;
    for (const Figure& page : gathering.pages) {
      const double size = smallest_type(page);
      if (size >= (must_be_large ? kLargeType : kLeastType)) continue;
      const std::string fault = '"' + card.name() + "\" (" + std::to_string(card.sheet->board.rows()) + 'x' +
                                std::to_string(card.sheet->board.columns()) + ") has room for only " +
                                svg_number(std::floor(10 * size) / 10) + " pt type on this paper";
      if (must_be_large)
        throw Error("large print needs 16 pt, but " + fault + "; use a smaller grid or larger paper");
      if (small_type_.empty()) small_type_ = fault + (card.part == Part::puzzle ? "" : ", in its key");
    }
  }

  void report_small_type() const {
    if (options_.warn && !small_type_.empty())
      options_.warn({small_type_ + "; a printer may refuse less than 7 pt"});
  }

  [[nodiscard]] std::string pointer_to_answers(const Leaf& leaf) const {
    std::vector<std::size_t> at;
    for (const std::size_t number : leaf.puzzles)
      if (answer_pages_.contains(number)) at.push_back(answer_pages_.at(number));
    if (at.empty()) return {};
    const Catalogue& catalogue = manuscript_.catalogue;
    return at.front() == at.back()
               ? catalogue.say("print.answers-on-page", {{"count", at.size()}, {"page", at.front()}})
               : catalogue.say("print.answers-on-pages", {{"first", at.front()}, {"last", at.back()}});
  }

  // From the outer edge: the page's number and the running title; at the spine, where the answers are.
  [[nodiscard]] Figure footer(const Leaf& leaf, std::size_t number) const {
    Figure footer{room_.x, 0};
    if (options_.name_line || (!manuscript_.bound && leaves_.size() == 1 && options_.title.empty()))
      return footer;
    const bool outer_is_left = number % 2 == 0 || !manuscript_.bound;
    double taken = 0;
    const auto add = [&](const std::string& text, Font font, bool at_spine, double from) {
      const Figure line = type_.line(text, font);
      if (text.empty() || taken + line.width > room_.x) return;
      footer.add(line, {outer_is_left != at_spine ? from : room_.x - from - line.width, 0});
      taken += line.width + font.size;
    };
    if (manuscript_.bound) add(std::to_string(number), {footer_font_.size, true}, false, 0);
    const double after_number = taken;
    if (manuscript_.bound) add(pointer_to_answers(leaf), footer_font_, true, 0);
    add(leaf.running_title, footer_font_, false, after_number);
    return footer;
  }

  const Manuscript& manuscript_;
  const Options& options_;
  Lettering type_;
  Lettering key_type_;
  Font footer_font_;
  PageSize paper_;
  Margins margins_;
  Point room_;
  ProsePages prose_;

  std::vector<Leaf> leaves_;
  std::size_t contents_page_ = 0;
  std::size_t introduction_page_ = 0;
  // By a puzzle's number; for a chapter, by its first.
  std::map<std::size_t, std::size_t> chapter_pages_;
  std::map<std::size_t, std::size_t> puzzle_pages_;
  std::map<std::size_t, std::size_t> answer_pages_;
  std::string small_type_;  ///< The first fault.
};

std::vector<Page> bound_pages(const Manuscript& manuscript, const Options& options, Typesetter& type) {
  std::size_t pages = 0;
  for (const Chapter& chapter : manuscript.chapters) pages += chapter.puzzles.size() / chapter.per_page;
  // A wider gutter may take more pages, and those a wider gutter still.
  while (true) {
    const double gutter = manuscript.bound ? gutter_for(pages) : 0;
    const Binder binder(manuscript, options, gutter, type);
    pages = binder.page_count();
    if (!manuscript.bound || gutter_for(pages) <= gutter) return binder.pages();
  }
}

}  // namespace

Book make_book(const Manuscript& manuscript, const Options& options, Typesetter& type) {
  Book book{options.title, manuscript.author, bound_pages(manuscript, options, type)};
  const std::size_t pages = book.pages.size();
  if (options.front_matter && options.warn && (pages < kFewestPages || pages > kMostPages)) {
    options.warn({"this book has " + std::to_string(pages) + " pages; Amazon KDP binds from " +
                  std::to_string(kFewestPages) + " to " + std::to_string(kMostPages)});
  }
  if (!manuscript.bound && book.title.empty())
    book.title = (manuscript.chapters.empty() ? manuscript.answers : manuscript.chapters.front().puzzles)
                     .front()
                     .sheet->title;
  // KDP asks for none.
  if (manuscript.bound && !options.colour)
    for (Page& page : book.pages) page.bookmarks.clear();
  return book;
}

}  // namespace wordcover::draw
