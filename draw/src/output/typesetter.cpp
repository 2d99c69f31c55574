#include "output/typesetter.hpp"

#include <strings.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "output/graphics.hpp"
#include "output/output.hpp"
#include "wordcover/error.hpp"
#include "wordcover/internal/printable.hpp"

namespace wordcover::draw {
namespace {

// Text is shaped once, unhinted, at this size, and scaled to every other.
constexpr double kShapingSize = 64;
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

std::string pango_emphasis(RichText::Emphasis emphasis) {
  const auto when = [&](RichText::Emphasis bit, const char* text) {
    return std::string((emphasis & bit) != 0 ? text : "");
  };
  return when(RichText::kItalic, " style='italic'") + when(RichText::kBold, " weight='600'") +
         when(RichText::kUnderlined, " underline='single'") +
         when(RichText::kStruck, " strikethrough='true'");
}

double first_baseline(Font font) { return font.size * (kLineHeight + kCapitalHeight) / 2; }

void require_family(PangoFontMap* fonts, const std::string& family) {
  const Graphics& g = graphics();
  PangoFontFamily** families = nullptr;
  int count = 0;
  g.pango_font_map_list_families(fonts, &families, &count);
  const bool found = std::any_of(families, families + count, [&](PangoFontFamily* installed) {
    return strcasecmp(g.pango_font_family_get_name(installed), family.c_str()) == 0;
  });
  g.g_free(families);
  if (!found)
    throw Error("the font \"" + family + "\" is not installed; `fc-list : family` lists those that are");
}

}  // namespace

struct Typesetter::Impl {
  struct Shaped {
    Owned<PangoLayout> layout;
    double width = 0;  ///< At size 1.
    bool right_to_left = false;
  };

  const Graphics& g = graphics();
  std::string family;
  Owned<PangoFontMap> fonts{g.pango_cairo_font_map_new()};
  Owned<PangoContext> left_to_right;
  Owned<PangoContext> right_to_left;
  std::map<std::tuple<RichText, bool, std::optional<bool>>, Shaped> shaped;

  [[nodiscard]] Owned<PangoContext> context(const std::string& language, PangoDirection direction) const {
    Owned<PangoContext> result(g.pango_font_map_create_context(fonts.get()));
    const Owned<cairo_font_options_t> options(g.cairo_font_options_create());
    g.cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    g.cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    g.cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    g.pango_cairo_context_set_font_options(result.get(), options.get());
    g.pango_context_set_round_glyph_positions(result.get(), FALSE);
    g.pango_context_set_language(result.get(), g.pango_language_from_string(language.c_str()));
    g.pango_context_set_base_dir(result.get(), direction);
    return result;
  }

  // Without `backwards`, the text's first letter sets its direction.
  [[nodiscard]] Owned<PangoLayout> layout(const RichText& text, bool bold,
                                          std::optional<bool> backwards) const {
    Owned<PangoLayout> result(g.pango_layout_new((backwards == true ? right_to_left : left_to_right).get()));
    const Owned<PangoFontDescription> font(g.pango_font_description_new());
    const std::string families = (family.empty() ? "" : family + ",") + "Open Sans,sans-serif";
    g.pango_font_description_set_family(font.get(), families.c_str());
    g.pango_font_description_set_weight(font.get(), bold ? PANGO_WEIGHT_SEMIBOLD : PANGO_WEIGHT_NORMAL);
    g.pango_font_description_set_absolute_size(font.get(), kShapingSize * PANGO_SCALE);
    g.pango_layout_set_font_description(result.get(), font.get());
    g.pango_layout_set_auto_dir(result.get(), backwards ? FALSE : TRUE);
    g.pango_layout_set_markup(result.get(), marked_up(text, "span", pango_emphasis).c_str(), -1);
    return result;
  }

  const Shaped& shape(const RichText& text, bool bold, std::optional<bool> backwards = {}) {
    Shaped& result = shaped[{text, bold, backwards}];
    if (!result.layout) {
      result.layout = layout(text, bold, backwards);
      int width = 0;
      g.pango_layout_get_size(result.layout.get(), &width, nullptr);
      result.width = width / (kShapingSize * PANGO_SCALE);
      result.right_to_left = g.pango_layout_get_direction(result.layout.get(), 0) == PANGO_DIRECTION_RTL;
    }
    return result;
  }

  bool lacks_font(const std::string& text, bool bold) {
    return g.pango_layout_get_unknown_glyphs_count(shape(text, bold).layout.get()) > 0;
  }

  [[nodiscard]] std::vector<RichText> break_lines(const RichText& text, Font font, double width) const {
    const Owned<PangoLayout> broken = layout(text, font.bold, {});
    g.pango_layout_set_wrap(broken.get(), PANGO_WRAP_WORD_CHAR);
    g.pango_layout_set_width(broken.get(), static_cast<int>(width / font.size * kShapingSize * PANGO_SCALE));
    std::vector<RichText> lines(g.pango_layout_get_line_count(broken.get()));
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const PangoLayoutLine* line = g.pango_layout_get_line_readonly(broken.get(), static_cast<int>(i));
      const std::string part = text.plain().substr(line->start_index, line->length);
      lines[i] = text.substr(line->start_index, part.find_last_not_of(' ') + 1);
    }
    return lines;
  }
};

Typesetter::Typesetter(const std::string& family, const std::string& language)
    : impl_(std::make_unique<Impl>()) {
  if (!family.empty()) require_family(impl_->fonts.get(), family);
  impl_->family = family;
  impl_->left_to_right = impl_->context(language, PANGO_DIRECTION_LTR);
  impl_->right_to_left = impl_->context(language, PANGO_DIRECTION_RTL);
  if (impl_->lacks_font("A", false)) throw Error("no font is installed; on Debian, install fonts-open-sans");
}

Typesetter::~Typesetter() = default;

Figure Typesetter::line(const RichText& text, Font font, double room) {
  const RichText shown = settable(text);
  const Impl::Shaped& shaped = impl_->shape(shown, font.bold);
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
  const bool backwards = impl_->shape(settable(text), font.bold).right_to_left;
  const Align align = centred ? Align::centre : backwards ? Align::right : Align::left;
  const double x = centred ? width / 2 : backwards ? width : 0;
  const std::size_t size = text.plain().find_last_not_of(" \n") + 1;
  Figure figure{width, 0};
  for (std::size_t start = 0, end = 0; start <= size; start = end + 1) {
    end = std::min(text.plain().find('\n', start), size);
    const RichText shown = settable(text.substr(start, end - start));
    const bool fits = impl_->shape(shown, font.bold).width * font.size <= width;
    for (RichText& part : fits ? std::vector{shown} : impl_->break_lines(shown, font, width)) {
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
    if (!impl_->lacks_font(whole, text.font.bold)) continue;
    std::string culprit = whole;
    for (std::size_t start = 0, end = 0; start < whole.size(); start = end) {
      for (end = start + 1; end < whole.size() && (whole[end] & 0xc0) == 0x80;) ++end;
      if (!impl_->lacks_font(whole.substr(start, end - start), text.font.bold)) continue;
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
  const Graphics& g = impl_->g;
  const Impl::Shaped& shaped = impl_->shape(settable(text.text), text.font.bold, text.right_to_left);
  const double share = text.align == Align::left ? 0 : text.align == Align::centre ? 0.5 : 1;
  g.cairo_save(context);
  g.cairo_move_to(context, text.baseline.x - share * shaped.width * text.font.size, text.baseline.y);
  g.cairo_scale(context, text.font.size / kShapingSize, text.font.size / kShapingSize);
  g.pango_cairo_show_layout_line(context, g.pango_layout_get_line_readonly(shaped.layout.get(), 0));
  g.cairo_restore(context);
  g.cairo_new_path(context);
}

std::string Typesetter::css_families() const {
  return (impl_->family.empty() ? "" : "'" + impl_->family + "', ") +
         "'Open Sans', Helvetica, Arial, sans-serif";
}

}  // namespace wordcover::draw
