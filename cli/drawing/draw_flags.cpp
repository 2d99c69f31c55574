#include "drawing/draw_flags.hpp"

#include "frame/console.hpp"
#include "frame/stop.hpp"

namespace wordcover::cli {

void DrawFlags::declare(Options& options) {
  options.flag("--answers", answers_, "Draw the solutions; a book keeps its puzzles in front of them");
  options.value("--parts", "WHICH", parts_, "Draw exactly these")
      .one_of({"puzzles", "answers", "both"})
      .excludes("--answers");
  options.value("--paper", "SIZE", paper_, "Of a PDF (default a4)").one_of({"a4", "letter"});
  options.value("--per-page", "N", per_page_, "Puzzles on a page of a PDF, where they fit (default 1)")
      .between(1, 6);
  options.value("--dpi", "N", dots_per_inch_, "Dots per inch of a PNG (default 192)").between(18, 2400);
  options.value("--font", "FAMILY", font_, "Set the text in this installed font");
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
  if ((!paper_.empty() || per_page_) && format != draw::Format::pdf)
    throw UsageError("--paper and --per-page need an --out that ends in .pdf");
  if (dots_per_inch_ && format != draw::Format::png)
    throw UsageError("--dpi needs an --out that ends in .png");
  if (!format) {
    if (!answers_ && parts_.empty() && font_.empty()) return std::nullopt;
    throw UsageError("--answers, --parts and --font need an --out that ends in .svg, .png, .pdf or .html");
  }
  draw::Options options{.parts = parts(*format, puzzles),
                        .title = title,
                        .paper = paper_ == "letter" ? draw::Paper::letter : draw::Paper::a4,
                        .font = font_,
                        .warn = warn,
                        .cancel = stop_flag()};
  options.per_page = per_page_.value_or(options.per_page);
  options.dots_per_inch = dots_per_inch_.value_or(options.dots_per_inch);
  return draw::Document(*format, std::move(options));
}

}  // namespace wordcover::cli
