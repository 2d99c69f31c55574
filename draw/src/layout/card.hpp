// One puzzle or answer, laid out: its heading, its board and its panels.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "figure.hpp"
#include "output/typesetter.hpp"
#include "sheet/sheet.hpp"

namespace wordcover::draw {

struct Card {
  const Sheet* sheet = nullptr;
  Part part = Part::puzzle;
  std::size_t number = 0;  ///< 0 if it stands alone.

  /// "12. Overlap".
  [[nodiscard]] std::string name() const;
};

/// At its natural size, for a picture. Without `headed`, just the board and the panels.
[[nodiscard]] Figure natural_card(const Card& card, bool headed, Typesetter& type);
/// As large as it can be in that room; none if it would be too small to read and write in.
[[nodiscard]] std::optional<Figure> fitted_card(const Card& card, Point room, Typesetter& type);
/// For a card that does not fit a page: its panels run on over as many as they need.
[[nodiscard]] std::vector<Figure> continued_card(const Card& card, Point room, Typesetter& type);

}  // namespace wordcover::draw
