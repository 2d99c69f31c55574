#include "output/typesetter.hpp"

#include <algorithm>
#include <vector>

#include "output/shaper.hpp"
#include "wordcover/internal/printable.hpp"

namespace wordcover::draw {
namespace {

constexpr double kLineHeight = 1.38;

// Few fonts have the pictures that stand for control characters, so these are written as in a terminal: ^[.
RichText settable(const RichText& text) {
  RichText result;
  for (const RichText::Run& run : text.runs()) {
    std::string shown = printable(run.text);
    std::replace(shown.begin(), shown.end(), '\t', ' ');
    std::replace(shown.begin(), shown.end(), '\n', ' ');
    for (std::size_t at = 0; (at = shown.find("\xE2\x90", at)) != std::string::npos; ++at) {
      const int code = shown[at + 2] & 0x3F;
      if (code <= 0x21) shown.replace(at, 3, {'^', code < 0x20 ? static_cast<char>('@' + code) : '?'});
    }
    result.append(shown, run.emphasis);
  }
  return result;
}

double first_baseline(Font font) { return font.size * (kLineHeight + kCapitalHeight) / 2; }

}  // namespace

Typesetter::Typesetter(const std::string& family, const std::string& language)
    : family_(family), shaper_(std::make_unique<Shaper>(family, language)) {}

Typesetter::~Typesetter() = default;

Figure Typesetter::line(const RichText& text, Font font, double room) {
  const RichText shown = settable(text);
  const Shaper::Run shaped = shaper_->measure(shown, font.bold);
  if (shaped.width * font.size > room) font.size = room / shaped.width;
  Figure figure{shaped.width * font.size, font.size * kLineHeight};
  const bool backwards = shaped.right_to_left;
  figure.texts.push_back({shown,
                          {backwards ? figure.width : 0, first_baseline(font)},
                          font,
                          backwards ? Align::right : Align::left,
                          backwards});
  return figure;
}

Figure Typesetter::paragraph(const RichText& text, Font font, double width, bool centred) {
  const bool backwards = shaper_->measure(settable(text), font.bold).right_to_left;
  const Align align = centred ? Align::centre : backwards ? Align::right : Align::left;
  const double x = centred ? width / 2 : backwards ? width : 0;
  const std::size_t size = text.plain().find_last_not_of(" \n") + 1;
  Figure figure{width, 0};
  for (std::size_t start = 0, end = 0; start <= size; start = end + 1) {
    end = std::min(text.plain().find('\n', start), size);
    const RichText shown = settable(text.substr(start, end - start));
    const bool fits = shaper_->measure(shown, font.bold).width * font.size <= width;
    for (RichText& part : fits ? std::vector{shown} : shaper_->break_lines(shown, font, width)) {
      figure.texts.push_back(
          {std::move(part), {x, figure.height + first_baseline(font)}, font, align, backwards});
      figure.height += font.size * kLineHeight;
    }
  }
  return figure;
}

void Typesetter::centre(Figure& figure, const std::string& text, Point centre, Font font, double room) {
  if (text.empty()) return;
  Text placed = line(text, font, room).texts.front();
  placed.baseline = centre + Point{0, placed.font.size * kCapitalHeight / 2};
  placed.align = Align::centre;
  figure.texts.push_back(std::move(placed));
}

std::string Typesetter::missing_font(const Figure& figure) {
  for (const Text& text : figure.texts) {
    const std::string whole = settable(text.text).plain();
    if (!shaper_->lacks_font(whole, text.font.bold)) continue;
    std::string culprit = whole;
    for (std::size_t start = 0, end = 0; start < whole.size(); start = end) {
      for (end = start + 1; end < whole.size() && (whole[end] & 0xc0) == 0x80;) ++end;
      if (!shaper_->lacks_font(whole.substr(start, end - start), text.font.bold)) continue;
      culprit = whole.substr(start, end - start);
      break;
    }
    return "no installed font has \"" + culprit + "\"" + (culprit == whole ? "" : " (in \"" + whole + "\")") +
           "; on Debian, fonts-noto-cjk has Chinese, Japanese and Korean, and fonts-noto-core most other "
           "scripts";
  }
  return {};
}

void Typesetter::paint(cairo_t* context, const Text& text) {
  Text shown = text;
  shown.text = settable(text.text);
  shaper_->paint(context, shown);
}

std::string Typesetter::css_families() const {
  return (family_.empty() ? "" : "'" + family_ + "', ") + "'Open Sans', Helvetica, Arial, sans-serif";
}

}  // namespace wordcover::draw
