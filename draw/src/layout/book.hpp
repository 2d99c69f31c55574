// Cards on pages.
#pragma once

#include <vector>

#include "layout/card.hpp"
#include "output/output.hpp"
#include "wordcover/draw.hpp"

namespace wordcover::draw {

/// A title page if there is a title and several puzzles, then the puzzles, then the answers.
[[nodiscard]] Book make_book(const std::vector<Card>& puzzles, const std::vector<Card>& answers,
                             const Options& options, Typesetter& type);

/// The cards in rows, as one picture.
[[nodiscard]] Figure make_picture(const std::vector<Card>& cards, std::size_t columns, const Options& options,
                                  Typesetter& type);

}  // namespace wordcover::draw
