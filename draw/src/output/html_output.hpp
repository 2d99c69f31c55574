// The page that holds the puzzles and the player.
#pragma once

#include <string>
#include <vector>

#include "layout/card.hpp"

namespace wordcover::draw {

struct Article {
  Card card;
  std::string play;  ///< See play_data; if empty, `drawing` is shown instead.
  std::optional<Figure> drawing;
  std::optional<Figure> folded_answer;
};

[[nodiscard]] std::string to_html(const std::vector<Article>& articles, const std::string& title,
                                  const Typesetter& type);

}  // namespace wordcover::draw
