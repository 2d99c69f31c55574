// Takes the place of the files of draw/ that need Cairo and Pango, or serve only a PDF. An SVG or a page is
// set in the reader's fonts, so laying one out needs only a fair guess at each text's width.
#include <algorithm>
#include <cstdint>

#include "layout/book.hpp"
#include "output/output.hpp"
#include "output/shaper.hpp"
#include "wordcover/error.hpp"
#include "wordcover/text.hpp"

namespace wordcover::draw {
namespace {

/// Of Open Sans, from the space to the tilde, in hundredths of the size.
constexpr std::uint8_t kAsciiWidths[] = {
    26, 27, 40, 65, 57, 82, 73, 22, 30, 30, 55, 57, 25, 32, 27, 37, 57, 57, 57, 57, 57, 57, 57, 57,
    57, 57, 27, 27, 57, 57, 57, 43, 90, 63, 65, 63, 73, 56, 52, 73, 74, 33, 27, 61, 52, 90, 75, 78,
    60, 78, 62, 55, 55, 73, 60, 93, 58, 56, 57, 33, 37, 33, 54, 45, 58, 56, 61, 48, 61, 56, 34, 55,
    61, 25, 25, 52, 25, 93, 61, 60, 61, 61, 41, 48, 35, 61, 50, 78, 52, 50, 47, 38, 55, 38, 57};
/// Other characters go by the columns that they take in a terminal: none, one or two.
constexpr double kWidthsByColumns[] = {0, 0.68, 1};
constexpr double kBoldWidening = 1.06;

/// The character that starts at this byte of UTF-8.
std::string_view character_at(std::string_view text, std::size_t start) {
  std::size_t end = start + 1;
  while (end < text.size() && (text[end] & 0xC0) == 0x80) ++end;
  return text.substr(start, end - start);
}

double estimated_width(std::string_view character, bool bold) {
  const char first = character.front();
  const double width = first >= ' ' && first <= '~' ? kAsciiWidths[first - ' '] / 100.0
                                                    : kWidthsByColumns[std::min(display_width(character), 2)];
  return bold ? width * kBoldWidening : width;
}

/// U+0590 to U+08FF hold Hebrew, Arabic and their neighbours. UTF-8 sorts as its code points do.
bool runs_right_to_left(std::string_view character) { return character >= "\u0590" && character <= "\u08FF"; }

bool is_ascii_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }

}  // namespace

struct Shaper::Impl {};
Shaper::Shaper(const std::string& /*family*/, const std::string& /*language*/) {}
Shaper::~Shaper() = default;

Shaper::Run Shaper::measure(const RichText& text, bool bold) {
  Run run;
  bool has_latin = false;
  for (std::size_t at = 0; at < text.plain().size();) {
    const std::string_view character = character_at(text.plain(), at);
    run.width += estimated_width(character, bold);
    has_latin = has_latin || is_ascii_letter(character.front());
    run.right_to_left = run.right_to_left || (!has_latin && runs_right_to_left(character));
    at += character.size();
  }
  return run;
}

bool Shaper::lacks_font(const std::string& /*text*/, bool /*bold*/) { return false; }

/// At the last space that fits, or else inside the word.
std::vector<RichText> Shaper::break_lines(const RichText& text, Font font, double width) const {
  const std::string& plain = text.plain();
  std::vector<RichText> lines;
  for (std::size_t start = 0; start < plain.size();) {
    std::size_t end = start;
    for (double used = 0; end < plain.size();) {
      const std::string_view character = character_at(plain, end);
      used += estimated_width(character, font.bold) * font.size;
      if (used > width && end > start) break;
      end += character.size();
    }
    const std::size_t space = end < plain.size() ? plain.rfind(' ', end) : std::string::npos;
    if (space != std::string::npos && space > start) end = space;
    lines.push_back(text.substr(start, end - start));
    start = plain.find_first_not_of(' ', end);
  }
  return lines;
}

void Shaper::paint(cairo_t* /*context*/, const Text& /*text*/) { throw Error("painting needs Cairo"); }

Book make_book(const Manuscript& /*manuscript*/, const Options& /*options*/, Typesetter& /*type*/) {
  throw Error("a book needs Cairo");
}

std::string to_pdf(const Book& /*book*/, Typesetter& /*type*/, const std::atomic<bool>* /*cancel*/) {
  throw Error("a PDF needs Cairo");
}

std::string to_png(const Figure& /*figure*/, int /*dots_per_inch*/, Typesetter& /*type*/,
                   const std::atomic<bool>* /*cancel*/) {
  throw Error("a PNG needs Cairo");
}

}  // namespace wordcover::draw
