// Shares out cards among pages.
#pragma once

#include <atomic>
#include <span>
#include <vector>

#include "layout/card.hpp"

namespace wordcover::draw {

/// One page with its cards, or the pages of one card that needs several.
struct Gathering {
  std::span<const Card> cards;
  std::vector<Figure> pages;
  bool starts_on_left = false;
};

struct Imposition {
  Point room;
  int per_page = 1;     ///< At most.
  bool facing = false;  ///< A puzzle that needs two pages has them side by side.
  Figure banner;        ///< Above the first page's cards.
};

/// Throws Cancelled.
[[nodiscard]] std::vector<Gathering> impose(std::span<const Card> cards, const Imposition& plan,
                                            Lettering type, const std::atomic<bool>* cancel);

}  // namespace wordcover::draw
