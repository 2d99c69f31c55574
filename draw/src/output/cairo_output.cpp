#include <boost/crc.hpp>
#include <cmath>

#include "output/graphics.hpp"
#include "output/output.hpp"
#include "wordcover/error.hpp"
#include "wordcover/internal/printable.hpp"

namespace wordcover::draw {
namespace {

constexpr double kLongestPngSide = 32767;  // Cairo's own limit.
constexpr double kMostPngPixels = 100e6;

cairo_status_t append_bytes(void* file, const unsigned char* bytes, unsigned size) noexcept {
  try {
    static_cast<std::string*>(file)->append(reinterpret_cast<const char*>(bytes), size);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
}

void require_success(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS)
    throw Error(std::string("cannot draw: ") + graphics().cairo_status_to_string(status));
}

void use_colour(cairo_t* context, Colour colour) {
  graphics().cairo_set_source_rgb(context, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0,
                                  (colour & 255) / 255.0);
}

void paint_path(cairo_t* context, const Path& path) {
  const Graphics& g = graphics();
  const Point* p = path.points.data();
  for (const char step : path.steps) {
    if (step == 'Z') {
      g.cairo_close_path(context);
    } else if (step == 'C') {
      g.cairo_curve_to(context, p[0].x, p[0].y, p[1].x, p[1].y, p[2].x, p[2].y);
      p += 3;
    } else {
      (step == 'M' ? g.cairo_move_to : g.cairo_line_to)(context, p->x, p->y);
      ++p;
    }
  }
  const Paint& paint = path.paint;
  if (paint.fill) {
    use_colour(context, *paint.fill);
    g.cairo_fill_preserve(context);
  }
  if (paint.stroke) {
    std::vector<double> dashes = paint.dashes;
    for (double& dash : dashes) dash *= paint.width;
    use_colour(context, *paint.stroke);
    g.cairo_set_line_width(context, paint.width);
    g.cairo_set_dash(context, dashes.data(), static_cast<int>(dashes.size()), 0);
    g.cairo_set_line_cap(context, paint.round ? CAIRO_LINE_CAP_ROUND : CAIRO_LINE_CAP_SQUARE);
    g.cairo_set_line_join(context, paint.round ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_MITER);
    g.cairo_stroke_preserve(context);
  }
  g.cairo_new_path(context);
}

void paint_figure(cairo_t* context, const Figure& figure, Typesetter& type, const std::atomic<bool>* cancel) {
  if (const std::string missing = type.missing_font(figure); !missing.empty()) throw Error(missing);
  for (const Path& path : figure.paths) {
    throw_if_cancelled(cancel);
    paint_path(context, path);
  }
  for (const Text& text : figure.texts) {
    throw_if_cancelled(cancel);
    use_colour(context, text.font.colour);
    type.paint(context, text);
  }
  require_success(graphics().cairo_status(context));
}

std::string big_endian(std::uint32_t number) {
  std::string bytes;
  for (int shift = 24; shift >= 0; shift -= 8) bytes += static_cast<char>(number >> shift & 255);
  return bytes;
}

// Cairo cannot write the pHYs chunk, without which a layout program guesses the picture's size.
void state_resolution(std::string& png, int dots_per_inch) {
  constexpr std::size_t kAfterHeader = 33;
  constexpr double kInchesPerMetre = 1 / 0.0254;
  const std::string per_metre = big_endian(std::lround(dots_per_inch * kInchesPerMetre));
  const std::string data = per_metre + per_metre + '\1';
  const std::string chunk = "pHYs" + data;
  boost::crc_32_type crc;
  crc.process_bytes(chunk.data(), chunk.size());
  png.insert(kAfterHeader, big_endian(data.size()) + chunk + big_endian(crc.checksum()));
}

}  // namespace

std::string to_pdf(const Book& book, Typesetter& type, const std::atomic<bool>* cancel) {
  const Graphics& g = graphics();
  const Figure& first = book.pages.front().figure;
  std::string file;
  const Owned<cairo_surface_t> surface(
      g.cairo_pdf_surface_create_for_stream(append_bytes, &file, first.width, first.height));
  const auto state = [&](cairo_pdf_metadata_t what, const std::string& text) {
    if (!text.empty()) g.cairo_pdf_surface_set_metadata(surface.get(), what, printable(text).c_str());
  };
  state(CAIRO_PDF_METADATA_TITLE, book.title);
  state(CAIRO_PDF_METADATA_AUTHOR, book.author);
  state(CAIRO_PDF_METADATA_CREATOR, "wordcover");
  // Without a date, the same puzzles give the same bytes.
  g.cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");
  const Owned<cairo_t> context(g.cairo_create(surface.get()));
  int number = 0;
  for (const Page& page : book.pages) {
    paint_figure(context.get(), page.figure, type, cancel);
    const std::string link = "page=" + std::to_string(++number) + " pos=[0 0]";
    for (const std::string& bookmark : page.bookmarks) {
      g.cairo_pdf_surface_add_outline(surface.get(), CAIRO_PDF_OUTLINE_ROOT, printable(bookmark).c_str(),
                                      link.c_str(), {});
    }
    g.cairo_show_page(context.get());
  }
  g.cairo_surface_finish(surface.get());
  require_success(g.cairo_surface_status(surface.get()));
  return file;
}

std::string to_png(const Figure& figure, int dots_per_inch, Typesetter& type,
                   const std::atomic<bool>* cancel) {
  const Graphics& g = graphics();
  const double scale = dots_per_inch / 72.0;
  const double width = std::ceil(figure.width * scale);
  const double height = std::ceil(figure.height * scale);
  if (width > kLongestPngSide || height > kLongestPngSide || width * height > kMostPngPixels) {
    throw Error(
        "the PNG would be " + std::to_string(std::lround(width)) + " by " +
        std::to_string(std::lround(height)) +
        " pixels, past the limit of 32767 a side and 100 million in all; use fewer dots per inch, or a PDF");
  }
  const Owned<cairo_surface_t> surface(
      g.cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(width), static_cast<int>(height)));
  const Owned<cairo_t> context(g.cairo_create(surface.get()));
  use_colour(context.get(), kWhite);
  g.cairo_paint(context.get());
  g.cairo_scale(context.get(), scale, scale);
  paint_figure(context.get(), figure, type, cancel);
  std::string file;
  require_success(g.cairo_surface_write_to_png_stream(surface.get(), append_bytes, &file));
  state_resolution(file, dots_per_inch);
  return file;
}

}  // namespace wordcover::draw
