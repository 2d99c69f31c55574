// What a print-on-demand press asks of a book. The figures are Amazon KDP's, for a paperback without bleed.
#pragma once

#include <cstddef>

#include "figure.hpp"
#include "wordcover/draw.hpp"

namespace wordcover::draw {

// In points.
inline constexpr double kLeastType = 7;
inline constexpr double kLeastLine = 0.75;
inline constexpr double kLargeType = 16;
inline constexpr double kLargeKeyType = 12;

inline constexpr std::size_t kFewestPages = 24;
inline constexpr std::size_t kMostPages = 828;

/// Throws Error if the options' paper is too small or too large to lay out.
[[nodiscard]] PageSize paper_of(const Options& options);

/// The least margin at the spine of a book of that many pages.
[[nodiscard]] double gutter_for(std::size_t pages);

struct Margins {
  double inner = 0;
  double outer = 0;
  double top = 0;
  double bottom = 0;  ///< Below the footer.
};
/// Loose sheets have no gutter.
[[nodiscard]] Margins margins_for(PageSize paper, double gutter);

/// Lets a figure that is about to shrink keep the weight of its lines, so that thick and thin stay apart.
void keep_line_weights(Figure& figure, double scale);
/// Widens the lines that are too fine to print.
void thicken_hairlines(Figure& page);
/// Text and dark lines become black, and tints a grey that a press can hold.
void use_black_ink(Figure& page);

}  // namespace wordcover::draw
