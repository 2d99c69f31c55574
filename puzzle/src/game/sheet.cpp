#include "game/sheet.hpp"

#include <algorithm>

namespace wordcover::play {

Sheet::Sheet(const Terms& terms) : terms_(&terms) {
  letters_.reserve(terms.grid().squares.size());
  for (const Square& square : terms.grid().squares) letters_.push_back(joined(square.given));
}

void Sheet::add(const Move& move) {
  for (std::size_t i = 0; i < move.cells.size() && i < move.letters.size(); ++i)
    if (!move.letters[i].empty() && at(move.cells[i]).empty())
      for (const Cell cell : terms_->twins(move.cells[i]))
        letters_[terms_->grid().index(cell)] = move.letters[i];
}

std::vector<std::vector<Cell>> Sheet::implied_routes() const {
  std::vector<std::vector<Cell>> routes;
  if (terms_->spec().crisscross) {
    Grid lettered = terms_->grid();
    for (std::size_t i = 0; i < letters_.size(); ++i) lettered.squares[i].block = letters_[i].empty();
    for (Slot& run : slots_of(lettered)) routes.push_back(std::move(run.cells));
    return routes;
  }
  const auto& rules = terms_->spec().slot_rules;
  for (const Slot& slot : terms_->slots())
    if (std::none_of(slot.cells.begin(), slot.cells.end(), [&](Cell cell) { return at(cell).empty(); }) &&
        std::none_of(rules.begin(), rules.end(),
                     [&](const SlotRule& rule) { return rule.empty && rule.slot == slot.name; }))
      routes.push_back(slot.cells);
  return routes;
}

bool same_placement(const Move& a, const Move& b) {
  if (a.kind != b.kind || a.text != b.text) return false;
  if (a.kind == Move::Kind::spelling) return true;
  return a.letters == b.letters &&
         (a.cells == b.cells || std::equal(a.cells.begin(), a.cells.end(), b.cells.rbegin(), b.cells.rend()));
}

std::vector<Move> moves_missing(const Solution& solution, const Sheet& sheet, std::span<const Move> played) {
  std::vector<Move> missing = Terms::moves_of(solution);
  for (const Move& move : played) {
    const auto made = std::find_if(missing.begin(), missing.end(),
                                   [&](const Move& wanted) { return same_placement(wanted, move); });
    if (made != missing.end()) missing.erase(made);
  }
  const auto implied = sheet.implied_routes();
  std::erase_if(missing, [&](const Move& move) {
    return move.kind == Move::Kind::word &&
           std::find(implied.begin(), implied.end(), move.cells) != implied.end();
  });
  return missing;
}

}  // namespace wordcover::play
