#include "drawing/draw_flags.hpp"

#include "frame/console.hpp"
#include "frame/stop.hpp"

namespace wordcover::cli {

void DrawFlags::declare(Options& options) {
  options.flag("--answers", answers_, "Draw the solutions; a book keeps its puzzles in front of them");
  options.value("--parts", "WHICH", parts_, "Draw exactly these")
      .one_of({"puzzles", "answers", "both"})
      .excludes("--answers");
  declare_book(options);
  declare_section(options);
  options.flag("--name-line", name_line_, "Worksheets: a line for a name and the date, and the keys apart");
  options.value("--dpi", "N", dots_per_inch_, "Dots per inch of a PNG (default 192)").between(18, 2400);
}

void DrawFlags::declare_book(Options& options) {
  options.value("--paper", "SIZE", paper_,
                "Of a PDF: a4 (the default), a5, letter, 6x9in, 148x210mm and so on");
  options.value("--keys-per-page", "N", keys_per_page_, "Where they fit (default: as --per-page, or else 6)")
      .between(1, 6);
  options.flag("--large-print", large_print_, "Nothing under 16 pt on a puzzle's page");
  options.flag("--colour", colour_, "A PDF for the screen, with colours and bookmarks");
  options.value("--font", "FAMILY", font_, "Set the text in this installed font");
}

void DrawFlags::declare_section(Options& options) {
  options.value("--per-page", "N", per_page_, "Puzzles on a page of a PDF, where they fit (default 1)")
      .between(1, 6);
  options.flag("--lower-case", lower_case_, "Print grids and word lists in small letters");
  options.flag("--word-bank", word_bank_, "List the answers beside a crossword's clues");
}

void DrawFlags::overrule(const DrawFlags& other) {
  if (!other.paper_.empty()) paper_ = other.paper_;
  if (!other.font_.empty()) font_ = other.font_;
  if (other.keys_per_page_) keys_per_page_ = other.keys_per_page_;
  large_print_ |= other.large_print_;
  colour_ |= other.colour_;
}

draw::Options DrawFlags::options() const {
  draw::Options options{.font = font_,
                        .warn = warn,
                        .cancel = stop_flag(),
                        .large_print = large_print_,
                        .colour = colour_,
                        .lower_case = lower_case_,
                        .word_bank = word_bank_,
                        .name_line = name_line_};
  try {
    if (!paper_.empty()) options.page_size = draw::page_size(paper_);
  } catch (const Error& error) {
    throw UsageError("--paper: " + error.diagnostic().message);
  }
  options.per_page = per_page_.value_or(options.per_page);
  options.keys_per_page = keys_per_page_.value_or(per_page_.value_or(options.keys_per_page));
  options.dots_per_inch = dots_per_inch_.value_or(options.dots_per_inch);
  return options;
}

draw::Section DrawFlags::section() const {
  return {.per_page = per_page_, .lower_case = lower_case_, .word_bank = word_bank_};
}

void DrawFlags::require_use(std::optional<draw::Format> format) const {
  const auto require = [](bool given, const std::string& flag, bool has_use, const char* endings) {
    if (given && !has_use) throw UsageError(flag + " needs an --out that ends in " + endings);
  };
  for (const auto& [given, flag] : {std::pair(!paper_.empty(), "--paper"),
                                    {per_page_.has_value(), "--per-page"},
                                    {keys_per_page_.has_value(), "--keys-per-page"},
                                    {large_print_, "--large-print"},
                                    {colour_, "--colour"}})
    require(given, flag, format == draw::Format::pdf, ".pdf");
  require(dots_per_inch_.has_value(), "--dpi", format == draw::Format::png, ".png");
  for (const auto& [given, flag] : {std::pair(lower_case_, "--lower-case"), {name_line_, "--name-line"}})
    require(given, flag, format && format != draw::Format::html, ".svg, .png or .pdf");
  for (const auto& [given, flag] : {std::pair(answers_, "--answers"),
                                    {!parts_.empty(), "--parts"},
                                    {!font_.empty(), "--font"},
                                    {word_bank_, "--word-bank"}})
    require(given, flag, format.has_value(), ".svg, .png, .pdf or .html");
}

draw::Parts DrawFlags::parts(draw::Format format, std::size_t puzzles) const {
  if (answers_) return format == draw::Format::pdf && puzzles > 1 ? draw::Parts::both : draw::Parts::answers;
  if (parts_ == "puzzles") return draw::Parts::puzzles;
  if (parts_ == "answers") return draw::Parts::answers;
  return parts_ == "both" ? draw::Parts::both : draw::Parts::usual;
}

std::optional<draw::Document> DrawFlags::document(const std::string& out, std::size_t puzzles,
                                                  const std::string& title) const {
  const std::optional<draw::Format> format = draw::format_of(out);
  require_use(format);
  if (!format) return std::nullopt;
  draw::Options wanted = options();
  wanted.parts = parts(*format, puzzles);
  wanted.title = title;
  return draw::Document(*format, std::move(wanted));
}

}  // namespace wordcover::cli
