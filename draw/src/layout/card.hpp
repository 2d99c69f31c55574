// One puzzle or answer, laid out: its heading, its board and its panels.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "figure.hpp"
#include "output/lettering.hpp"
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
[[nodiscard]] std::optional<Figure> fitted_card(const Card& card, Point room, Lettering type);
/// The same without its heading.
[[nodiscard]] std::optional<Figure> fitted_body(const Card& card, Point room, Lettering type);
/// For a card that does not fit a page: its panels run on over as many as they need. Its type may be too
/// small.
[[nodiscard]] std::vector<Figure> continued_card(const Card& card, Point room, Lettering type);
/// The same for a left-hand page and those after it: the panels come first, and the board faces them.
[[nodiscard]] std::vector<Figure> facing_card(const Card& card, Point room, Lettering type);

}  // namespace wordcover::draw
