// The page that holds the puzzles and the player.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "card.hpp"

namespace wordcover::draw {

struct Article {
  Card card;
  std::string play;  ///< See play_data; if empty, `drawing` is shown instead.
  std::optional<Figure> drawing;
  std::optional<Figure> folded_answer;
};

[[nodiscard]] std::string to_html(const std::vector<Article>& articles, const std::string& title,
                                  const Typesetter& type);

/// The files of player/, as the build embeds them.
[[nodiscard]] std::string_view player_script();
[[nodiscard]] std::string_view player_styles();

}  // namespace wordcover::draw
