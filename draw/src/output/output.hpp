// Figures as files.
#pragma once

#include <atomic>
#include <string>
#include <string_view>
#include <vector>

#include "figure.hpp"
#include "output/typesetter.hpp"
#include "wordcover/error.hpp"

namespace wordcover::draw {

struct Page {
  Figure figure;
  std::vector<std::string> bookmarks;
};

struct Book {
  std::string title;
  std::string author;
  std::vector<Page> pages;  ///< All of one size.
};

/// These two throw Error if a font is missing.
[[nodiscard]] std::string to_pdf(const Book& book, Typesetter& type, const std::atomic<bool>* cancel);
[[nodiscard]] std::string to_png(const Figure& figure, int dots_per_inch, Typesetter& type,
                                 const std::atomic<bool>* cancel);

/// One `svg` element, good as a file or inside HTML. Its text stays text, set in the reader's fonts.
[[nodiscard]] std::string to_svg(const Figure& figure, std::string_view title, const Typesetter& type);

/// Safe in XML and HTML, as content or in a quoted attribute.
[[nodiscard]] std::string escaped(std::string_view text);
/// The same, with each emphasised run in an element.
[[nodiscard]] std::string marked_up(const RichText& text, std::string_view tag,
                                    std::string (*attributes_for)(RichText::Emphasis));
/// A `style` attribute.
[[nodiscard]] std::string css_emphasis(RichText::Emphasis emphasis);

inline void throw_if_cancelled(const std::atomic<bool>* cancel) {
  if (cancel != nullptr && cancel->load()) throw Cancelled();
}

}  // namespace wordcover::draw
