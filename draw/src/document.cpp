#include <algorithm>
#include <cctype>
#include <cmath>
#include <deque>

#include "layout/book.hpp"
#include "layout/picture.hpp"
#include "layout/press.hpp"
#include "output/html_output.hpp"
#include "sheet/play_data.hpp"
#include "wordcover/draw.hpp"
#include "wordcover/text.hpp"

namespace wordcover::draw {
namespace {

// A few seconds each. A puzzle meant for people takes a small part of that.
constexpr std::uint64_t kUniquenessSteps = 300'000'000;
constexpr std::uint64_t kHintSteps = 300'000'000;

void require_per_page(int puzzles) {
  if (puzzles < 1 || puzzles > 6) throw Error("a page holds 1 to 6 puzzles");
}

void require_answer_fits(const Spec& spec, const Solution& answer) {
  const Board board(spec);
  const auto on_board = [&](const std::vector<Cell>& cells) {
    return std::all_of(cells.begin(), cells.end(), [&](Cell cell) { return board.has(cell); });
  };
  bool fits = std::ssize(answer.grid) == board.rows() && on_board(answer.blanks);
  for (const auto& row : answer.grid) fits = fits && std::ssize(row) == board.columns();
  for (const UsedWord& word : answer.words)
    fits = fits && on_board(word.cells) && word.rule <= spec.rules.size();
  for (const UsedPiece& piece : answer.pieces) fits = fits && on_board(piece.cells);
  if (!fits) throw Error("the answer does not fit the puzzle's board");
}

}  // namespace

std::optional<Format> format_of(const std::filesystem::path& path) {
  std::string extension = path.extension().string();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  if (extension == ".svg") return Format::svg;
  if (extension == ".png") return Format::png;
  if (extension == ".pdf") return Format::pdf;
  if (extension == ".html" || extension == ".htm") return Format::html;
  return std::nullopt;
}

bool holds_its_answer(const Puzzle& puzzle) { return !puzzle.is_matrix() && holds_own_answer(puzzle.spec()); }

struct Document::Impl {
  struct Entry {
    Sheet sheet;
    std::string play;
    std::size_t section = 0;
  };

  Format format;
  Options options;
  std::vector<Entry> entries;
  std::vector<Section> sections{1};  ///< The first holds the puzzles that come before any was begun.
  std::vector<Example> examples;

  [[nodiscard]] bool is_numbered() const { return entries.size() > 1 || options.front_matter; }
  [[nodiscard]] bool is_bound() const { return format == Format::pdf && is_numbered() && !options.name_line; }
  /// Large print has no room to repeat the rules above each puzzle, so a book of it always has lessons.
  [[nodiscard]] bool has_lessons() const {
    return is_bound() && (options.front_matter ? options.front_matter->instructions : options.large_print);
  }

  [[nodiscard]] Sheet styled_sheet(const Puzzle& puzzle, const std::optional<Solution>& answer) const {
    try {
      if (puzzle.is_matrix()) throw Error("a matrix cannot be drawn");
      if (answer) require_answer_fits(puzzle.spec(), *answer);
      Sheet sheet = make_sheet(puzzle, answer);
      if (sections.back().word_bank.value_or(options.word_bank)) add_word_bank(puzzle, sheet);
      if (sections.back().lower_case.value_or(options.lower_case)) put_in_lower_case(sheet);
      return sheet;
    } catch (const Error& error) {
      Diagnostic diagnostic = error.diagnostic();
      if (diagnostic.file.empty()) diagnostic.file = puzzle.load_options().name;
      throw Error(std::move(diagnostic));
    }
  }

  [[nodiscard]] Parts parts(std::size_t puzzles) const {
    if (options.parts != Parts::usual) return options.parts;
    // A crossword that was made here, with its clues, is as much a worksheet as one with a line for a name.
    const bool is_worksheet =
        options.name_line || (!entries.empty() && note_of(entries.front().sheet.spec, "kind") == "crossword");
    const bool has_keys = format == Format::pdf && (puzzles > 1 || options.front_matter || is_worksheet);
    return format == Format::html || has_keys ? Parts::both : Parts::puzzles;
  }

  void warn(std::string message, const std::string& file = {}) const {
    if (options.warn) options.warn({std::move(message), file});
  }

  void prepare_own_answer(const Puzzle& puzzle, Entry& entry) const {
    const Sheet& sheet = entry.sheet;
    const std::string& name = puzzle.load_options().name;
    if (!sheet.answer) {
      warn("this crossword comes without its solution, so it has no key and cannot be played", name);
      return;
    }
    const std::vector<Cell> cells = sheet.board.cells();
    const auto is_open = [&](Cell cell) { return sheet.letter(cell, Part::answer).empty(); };
    if (const auto open = std::find_if(cells.begin(), cells.end(), is_open); open != cells.end())
      warn("the solution leaves cells empty, the first at " + name_of(*open), name);
    if (wants_play(sheet)) entry.play = play_data(puzzle, sheet, {});
  }

  [[nodiscard]] bool wants_play(const Sheet& sheet) const {
    return format == Format::html && options.parts != Parts::answers && play_of(sheet) != Play::none;
  }

  void prepare_answer(const Puzzle& puzzle, Entry& entry) const {
    const std::string& name = puzzle.load_options().name;
    const Verdict verdict = puzzle.check({.budget = {kUniquenessSteps, options.cancel}}).verdict;
    throw_if_cancelled(options.cancel);
    const bool to_play = wants_play(entry.sheet);
    if (verdict != Verdict::unique) {
      warn(std::string(verdict == Verdict::undecided
                           ? "this puzzle may have several solutions; the answer drawn is one"
                           : "this puzzle has several solutions; the answer drawn is one of them") +
               (to_play ? ", and it cannot be played in the page" : ""),
           name);
    } else if (to_play) {
      const HintPath path = hint_path(puzzle, {kHintSteps, options.cancel});
      throw_if_cancelled(options.cancel);
      if (path.outcome != Outcome::finished)
        warn("hints took too long to find; the later ones give no reason", name);
      entry.play = play_data(puzzle, entry.sheet, path.hints);
    }
  }

  [[nodiscard]] Card card(std::size_t index, Part part) const {
    return {&entries[index].sheet, part, is_numbered() ? index + 1 : 0};
  }

  [[nodiscard]] bool shows(std::size_t index, Part part) const {
    if (part == Part::puzzle) return parts(entries.size()) != Parts::answers;
    return parts(entries.size()) != Parts::puzzles && entries[index].sheet.answer;
  }

  [[nodiscard]] std::vector<Card> cards(std::initializer_list<Part> wanted) const {
    std::vector<Card> result;
    for (std::size_t i = 0; i < entries.size(); ++i)
      for (const Part part : wanted)
        if (shows(i, part)) result.push_back(card(i, part));
    return result;
  }

  // The reader's fonts set an SVG's text, and may have what this machine's lack.
  void warn_of_fonts(const Figure& figure, Typesetter& type) const {
    if (std::string missing = type.missing_font(figure); !missing.empty()) warn(std::move(missing));
  }

  [[nodiscard]] std::string picture(Typesetter& type) const {
    const std::vector<Card> all = cards({Part::puzzle, Part::answer});
    const std::size_t each = parts(entries.size()) == Parts::both ? 2 : 1;
    const auto across =
        static_cast<std::size_t>(std::ceil(std::sqrt(all.size()) / static_cast<double>(each)));
    const Figure figure = make_picture(all, std::min(across * each, all.size()), options, type);
    if (format == Format::png) return to_png(figure, options.dots_per_inch, type, options.cancel);
    warn_of_fonts(figure, type);
    return to_svg(figure, options.title.empty() ? all.front().sheet->title : options.title, type);
  }

  [[nodiscard]] std::string author() const {
    if (options.front_matter) return options.front_matter->author;
    const std::string& first = entries.front().sheet.spec.author;
    const auto is_theirs = [&](const Entry& entry) { return entry.sheet.spec.author == first; };
    return std::all_of(entries.begin(), entries.end(), is_theirs) ? first : "";
  }

  /// `briefs` gets the sheets that are printed without their rules.
  [[nodiscard]] std::vector<Chapter> chapters(std::deque<Sheet>& briefs) const {
    std::vector<Chapter> all;
    for (std::size_t i = 0; i < entries.size() && shows(i, Part::puzzle); ++i) {
      const Sheet& sheet = entries[i].sheet;
      const Section& section = sections[entries[i].section];
      if (i == 0 || entries[i].section != entries[i - 1].section)
        all.push_back({section.title, section.introduction, {}, section.per_page.value_or(options.per_page)});
      Chapter& chapter = all.back();
      Card& added = chapter.puzzles.emplace_back(card(i, Part::puzzle));
      if (options.large_print && has_lessons() && has_lesson(sheet) && !sheet.worded_by_setter) {
        briefs.emplace_back(sheet).instructions.clear();
        added.sheet = &briefs.back();
      }
      if (!options.front_matter || !section.title.empty()) continue;
      const bool one_kind = chapter.puzzles.size() == 1 || chapter.title == sheet.kind_name();
      chapter.title = one_kind ? sheet.kind_name() : sheet.say("print.collection");
    }
    return all;
  }

  [[nodiscard]] std::string book(Typesetter& type) const {
    std::deque<Sheet> briefs;
    Manuscript manuscript{entries.front().sheet.catalogue, author(), is_bound(), chapters(briefs),
                          cards({is_numbered() ? Part::key : Part::answer})};
    if (has_lessons()) add_lessons(manuscript, examples);
    return to_pdf(make_book(manuscript, options, type), type, options.cancel);
  }

  [[nodiscard]] std::string page(Typesetter& type) const {
    std::vector<Article> articles;
    for (std::size_t i = 0; i < entries.size(); ++i) {
      throw_if_cancelled(options.cancel);
      const bool puzzle = shows(i, Part::puzzle);
      if (!puzzle && !shows(i, Part::answer)) continue;
      Article article{card(i, puzzle ? Part::puzzle : Part::answer), entries[i].play};
      if (article.play.empty()) article.drawing = natural_card(article.card, false, type);
      if (puzzle && shows(i, Part::answer))
        article.folded_answer = natural_card(card(i, Part::answer), false, type);
      if (article.drawing || article.folded_answer)
        warn_of_fonts(article.drawing ? *article.drawing : *article.folded_answer, type);
      articles.push_back(std::move(article));
    }
    return to_html(articles, options.title, type);
  }
};

Document::Document(Format format, Options options) {
  require_per_page(options.per_page);
  require_per_page(options.keys_per_page);
  options.page_size = paper_of(options);
  if (options.lower_case && format == Format::html) throw Error("a page to play has no lower-case letters");
  if (options.front_matter && options.name_line)
    throw Error("a book has no line for a name; that is for loose worksheets");
  if (options.dots_per_inch < 1) throw Error("the dots per inch must be at least 1");
  if (options.font.find_first_of("<>\"'\\,\n") != std::string::npos)
    throw Error("a font is named by one family, without quotes or commas: " + options.font);
  options.title = decode_text(std::move(options.title), "the title", {}, options.warn);
  // Fail now, and not after the puzzles have been made.
  const Typesetter trial(options.font, "en");
  impl_ = std::make_unique<Impl>(Impl{format, std::move(options)});
}

Document::Document(Document&&) noexcept = default;
Document& Document::operator=(Document&&) noexcept = default;
Document::~Document() = default;

bool Document::needs_answers(std::size_t puzzles) const {
  return impl_->format == Format::html || impl_->parts(puzzles) != Parts::puzzles;
}

void Document::add(const Puzzle& puzzle, const std::optional<Solution>& answer) {
  const Options& options = impl_->options;
  Impl::Entry entry{.sheet = impl_->styled_sheet(puzzle, answer), .section = impl_->sections.size() - 1};
  entry.sheet.asks_name = options.name_line;
  entry.sheet.names_pieces = impl_->format == Format::html;
  // Worksheets have no title page.
  if (options.name_line && impl_->format == Format::pdf && !options.title.empty() &&
      entry.sheet.spec.title.empty())
    entry.sheet.title = options.title;
  if (const std::vector<std::string>& styles = entry.sheet.setter.undrawn; !styles.empty())
    impl_->warn("these styles of cells are not drawn: " + joined(styles, ", "), puzzle.load_options().name);
  // More puzzles may follow, and make this a book.
  if (needs_answers(2) && holds_its_answer(puzzle)) {
    impl_->prepare_own_answer(puzzle, entry);
  } else if (needs_answers(2) && answer) {
    impl_->prepare_answer(puzzle, entry);
  }
  impl_->entries.push_back(std::move(entry));
}

void Document::begin_section(Section section) {
  require_per_page(section.per_page.value_or(1));
  impl_->sections.push_back(std::move(section));
}

void Document::add_example(const Puzzle& puzzle, const Solution& answer) {
  Example example{impl_->styled_sheet(puzzle, answer)};
  example.steps = first_steps(puzzle, example.sheet, {kHintSteps, impl_->options.cancel});
  impl_->examples.push_back(std::move(example));
}

std::string Document::bytes() const {
  if (impl_->cards({Part::puzzle, Part::answer}).empty()) throw Error("there is nothing to draw");
  Typesetter type(impl_->options.font, impl_->entries.front().sheet.spec.language.value);
  if (impl_->format == Format::pdf) return impl_->book(type);
  return impl_->format == Format::html ? impl_->page(type) : impl_->picture(type);
}

}  // namespace wordcover::draw
