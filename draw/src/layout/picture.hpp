// Cards side by side.
#pragma once

#include <vector>

#include "layout/card.hpp"
#include "wordcover/draw.hpp"

namespace wordcover::draw {

/// The cards in rows, as one picture.
[[nodiscard]] Figure make_picture(const std::vector<Card>& cards, std::size_t columns, const Options& options,
                                  Typesetter& type);

}  // namespace wordcover::draw
