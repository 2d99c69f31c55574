#include <strings.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "output/graphics.hpp"
#include "output/output.hpp"
#include "output/shaper.hpp"
#include "wordcover/error.hpp"

namespace wordcover::draw {
namespace {

// Text is shaped once, unhinted, at this size, and scaled to every other.
constexpr double kShapingSize = 64;

std::string pango_emphasis(RichText::Emphasis emphasis) {
  const auto when = [&](RichText::Emphasis bit, const char* text) {
    return std::string((emphasis & bit) != 0 ? text : "");
  };
  return when(RichText::kItalic, " style='italic'") + when(RichText::kBold, " weight='600'") +
         when(RichText::kUnderlined, " underline='single'") +
         when(RichText::kStruck, " strikethrough='true'");
}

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

struct Shaper::Impl {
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
};

Shaper::Shaper(const std::string& family, const std::string& language) : impl_(std::make_unique<Impl>()) {
  if (!family.empty()) require_family(impl_->fonts.get(), family);
  impl_->family = family;
  impl_->left_to_right = impl_->context(language, PANGO_DIRECTION_LTR);
  impl_->right_to_left = impl_->context(language, PANGO_DIRECTION_RTL);
  if (lacks_font("A", false)) throw Error("no font is installed; on Debian, install fonts-open-sans");
}

Shaper::~Shaper() = default;

Shaper::Run Shaper::measure(const RichText& text, bool bold) {
  const Impl::Shaped& shaped = impl_->shape(text, bold);
  return {shaped.width, shaped.right_to_left};
}

bool Shaper::lacks_font(const std::string& text, bool bold) {
  return impl_->g.pango_layout_get_unknown_glyphs_count(impl_->shape(text, bold).layout.get()) > 0;
}

std::vector<RichText> Shaper::break_lines(const RichText& text, Font font, double width) const {
  const Graphics& g = impl_->g;
  const Owned<PangoLayout> broken = impl_->layout(text, font.bold, {});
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

void Shaper::paint(cairo_t* context, const Text& text) {
  const Graphics& g = impl_->g;
  const Impl::Shaped& shaped = impl_->shape(text.text, text.font.bold, text.right_to_left);
  const double share = text.align == Align::left ? 0 : text.align == Align::centre ? 0.5 : 1;
  g.cairo_save(context);
  g.cairo_move_to(context, text.baseline.x - share * shaped.width * text.font.size, text.baseline.y);
  g.cairo_scale(context, text.font.size / kShapingSize, text.font.size / kShapingSize);
  g.pango_cairo_show_layout_line(context, g.pango_layout_get_line_readonly(shaped.layout.get(), 0));
  g.cairo_restore(context);
  g.cairo_new_path(context);
}

}  // namespace wordcover::draw
