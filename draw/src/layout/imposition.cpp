#include "layout/imposition.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "output/output.hpp"

namespace wordcover::draw {
namespace {

constexpr double kCardGap = 18;

struct Division {
  int columns = 1;
  int rows = 1;
};
constexpr std::array<Division, 6> kDivisions{{{2, 3}, {2, 2}, {1, 3}, {1, 2}, {2, 1}, {1, 1}}};

// As many of the first cards as the division has places for, if they all fit.
std::optional<Gathering> divided_page(std::span<const Card> cards, Division division, Point room,
                                      Lettering type) {
  const Point pitch{(room.x + kCardGap) / division.columns, (room.y + kCardGap) / division.rows};
  const Point place = pitch - Point{kCardGap, kCardGap};
  if (division.columns > 1 && place.y > 2 * place.x) return std::nullopt;
  if (division.rows > 1 && division.columns == 1 && room.x > room.y) return std::nullopt;
  const int count = std::min<int>(division.columns * division.rows,
                                  static_cast<int>(std::min<std::size_t>(cards.size(), 6)));
  Figure page{room.x, room.y};
  for (int i = 0; i < count; ++i) {
    const std::optional<Figure> card = fitted_card(cards[i], place, type);
    if (!card) return std::nullopt;
    const int row = i / division.columns;
    page.add(*card, {pitch.x * (i % division.columns), pitch.y * row});
  }
  return Gathering{cards.first(count), {std::move(page)}};
}

// Takes the finest division of the page in which the next cards all fit.
Gathering gather(std::span<const Card> cards, const Imposition& plan, Point room, Lettering type) {
  for (const Division division : kDivisions) {
    if (division.columns * division.rows > plan.per_page) continue;
    if (std::optional<Gathering> page = divided_page(cards, division, room, type)) return std::move(*page);
  }
  const Card& card = cards.front();
  std::vector<Figure> pages = continued_card(card, room, type);
  if (pages.size() == 1 || !plan.facing || !card.sheet->spec.grid) return {cards.first(1), std::move(pages)};
  return {cards.first(1), facing_card(card, room, type), true};
}

}  // namespace

std::vector<Gathering> impose(std::span<const Card> cards, const Imposition& plan, Lettering type,
                              const std::atomic<bool>* cancel) {
  std::vector<Gathering> all;
  while (!cards.empty()) {
    throw_if_cancelled(cancel);
    const Point below_banner{0, all.empty() ? plan.banner.height : 0};
    Gathering gathering = gather(cards, plan, plan.room - below_banner, type);
    if (below_banner.y > 0) {
      Figure page = plan.banner;
      page.add(gathering.pages.front(), below_banner);
      gathering.pages.front() = std::move(page);
    }
    cards = cards.subspan(gathering.cards.size());
    all.push_back(std::move(gathering));
  }
  return all;
}

}  // namespace wordcover::draw
