#include "layout/picture.hpp"

#include <algorithm>

#include "layout/flow.hpp"
#include "output/output.hpp"

namespace wordcover::draw {

Figure make_picture(const std::vector<Card>& cards, std::size_t columns, const Options& options,
                    Typesetter& type) {
  constexpr double kPictureMargin = 20;
  std::vector<Figure> figures;
  double width = 0;
  for (const Card& card : cards) {
    throw_if_cancelled(options.cancel);
    width = std::max(width, figures.emplace_back(natural_card(card, true, type)).width);
  }
  const double gap = 1.5 * kPictureMargin;
  Figure content{static_cast<double>(columns) * (width + gap) - gap, 0};
  if (!options.title.empty())
    stack(content, type.paragraph(options.title, {22, true}, content.width, true), 0);
  for (std::size_t first = 0; first < figures.size(); first += columns) {
    Figure row{content.width, 0};
    for (std::size_t i = first; i < std::min(first + columns, figures.size()); ++i) {
      row.add(figures[i],
              {static_cast<double>(i - first) * (width + gap) + (width - figures[i].width) / 2, 0});
      row.height = std::max(row.height, figures[i].height);
    }
    stack(content, row, gap);
  }
  Figure picture{content.width + 2 * kPictureMargin, content.height + 2 * kPictureMargin};
  picture.add(content, {kPictureMargin, kPictureMargin});
  return picture;
}

}  // namespace wordcover::draw
