// Cairo and Pango, loaded on first use. Linking them would load some forty shared libraries at every start
// of the program, which takes longer than most searches.
#pragma once

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#include <memory>

// clang-format off
#define WORDCOVER_GRAPHICS_FUNCTIONS(X)                                                                     \
  X(cairo_close_path) X(cairo_create) X(cairo_curve_to) X(cairo_destroy) X(cairo_fill_preserve)             \
  X(cairo_font_options_create) X(cairo_font_options_destroy) X(cairo_font_options_set_antialias)            \
  X(cairo_font_options_set_hint_metrics) X(cairo_font_options_set_hint_style) X(cairo_image_surface_create) \
  X(cairo_line_to) X(cairo_move_to) X(cairo_new_path) X(cairo_paint) X(cairo_pdf_surface_add_outline)       \
  X(cairo_pdf_surface_create_for_stream) X(cairo_pdf_surface_set_metadata) X(cairo_restore) X(cairo_save)   \
  X(cairo_scale) X(cairo_set_dash) X(cairo_set_line_cap) X(cairo_set_line_join) X(cairo_set_line_width)     \
  X(cairo_set_source_rgb) X(cairo_show_page) X(cairo_status) X(cairo_status_to_string)                      \
  X(cairo_stroke_preserve) X(cairo_surface_destroy) X(cairo_surface_finish) X(cairo_surface_status)         \
  X(cairo_surface_write_to_png_stream) X(g_free) X(g_object_unref)                                          \
  X(pango_cairo_context_set_font_options) X(pango_cairo_font_map_new) X(pango_cairo_show_layout_line)       \
  X(pango_context_set_base_dir) X(pango_context_set_language) X(pango_context_set_round_glyph_positions)    \
  X(pango_font_description_free) X(pango_font_description_new) X(pango_font_description_set_absolute_size)  \
  X(pango_font_description_set_family) X(pango_font_description_set_weight) X(pango_font_family_get_name)   \
  X(pango_font_map_create_context) X(pango_font_map_list_families) X(pango_language_from_string)            \
  X(pango_layout_get_direction) X(pango_layout_get_line_count) X(pango_layout_get_line_readonly)            \
  X(pango_layout_get_size) X(pango_layout_get_unknown_glyphs_count) X(pango_layout_new)                     \
  X(pango_layout_set_auto_dir) X(pango_layout_set_font_description) X(pango_layout_set_markup)              \
  X(pango_layout_set_width) X(pango_layout_set_wrap)
// clang-format on

namespace wordcover::draw {

struct Graphics {
#define WORDCOVER_DECLARE(name) decltype(&::name) name;  // NOLINT(bugprone-macro-parentheses)
  WORDCOVER_GRAPHICS_FUNCTIONS(WORDCOVER_DECLARE)
#undef WORDCOVER_DECLARE
};

/// Throws Error, naming the package to install, if the libraries are missing or too old.
[[nodiscard]] const Graphics& graphics();

struct Release {
  void operator()(cairo_t* context) const { graphics().cairo_destroy(context); }
  void operator()(cairo_surface_t* surface) const { graphics().cairo_surface_destroy(surface); }
  void operator()(cairo_font_options_t* options) const { graphics().cairo_font_options_destroy(options); }
  void operator()(PangoFontDescription* font) const { graphics().pango_font_description_free(font); }
  void operator()(void* object) const { graphics().g_object_unref(object); }
};

template <class T>
using Owned = std::unique_ptr<T, Release>;

}  // namespace wordcover::draw
