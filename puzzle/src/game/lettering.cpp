#include "game/lettering.hpp"

#include <algorithm>

#include "deduce/played.hpp"

namespace wordcover::play {

Lettering::Lettering(const Terms& terms) : terms_(&terms), letters_(terms.board().size()) {
  for (const Cell cell : terms.board().cells())
    letters_[terms.board().index(cell)] = joined(terms.square(cell).given);
}

// A letter shows in every cell of its label, but for those that may yet stay empty.
void Lettering::add(const Move& move) {
  const Model& model = terms_->model();
  for (std::size_t i = 0; i < move.cells.size() && i < move.letters.size(); ++i) {
    if (move.letters[i].empty() || !at(move.cells[i]).empty()) continue;
    for (const Cell cell : terms_->twins(move.cells[i]))
      if (model.letter_item(cell) == model.letter_item(move.cells[i]))
        letters_[terms_->board().index(cell)] = move.letters[i];
  }
}

bool Lettering::has_all(std::span<const Cell> cells) const {
  return std::none_of(cells.begin(), cells.end(), [&](Cell cell) { return at(cell).empty(); });
}

bool Lettering::implies(const Move& move) const {
  if (move.kind != Move::Kind::word || !has_all(move.cells)) return false;
  const Spec& spec = terms_->spec();
  return spec.crisscross || terms_->slot_on(move.cells) ||
         std::any_of(spec.rules.begin(), spec.rules.end(), [&](const WordRule& rule) {
           return has_open_track(*terms_, rule) && !route_fault(terms_->board(), rule, move.cells, true);
         });
}

std::vector<std::vector<Cell>> Lettering::implied_routes() const {
  const Board& board = terms_->board();
  const Spec& spec = terms_->spec();
  std::vector<std::vector<Cell>> routes;
  if (spec.crisscross) {
    for (const Direction direction : board.slot_directions()) {
      for (const Cell start : board.cells()) {
        if (const auto before = board.next(start, opposite(direction)); before && !at(*before).empty())
          continue;
        std::vector<Cell> run = board.line(start, direction);
        run.erase(std::find_if(run.begin(), run.end(), [&](Cell cell) { return at(cell).empty(); }),
                  run.end());
        if (run.size() > 1) routes.push_back(std::move(run));
      }
    }
  } else if (fills_slots(spec)) {
    for (const Slot& slot : board.slots())
      if (has_all(slot.cells) &&
          std::none_of(spec.slot_rules.begin(), spec.slot_rules.end(),
                       [&](const SlotRule& rule) { return rule.empty && rule.slot == slot.name; }))
        routes.push_back(slot.cells);
  }
  return routes;
}

bool has_open_track(const Terms& terms, const WordRule& rule) {
  return std::any_of(rule.track.begin(), rule.track.end(),
                     [&](Cell cell) { return terms.square(cell).given.empty(); });
}

bool same_placement(const Move& a, const Move& b) {
  if (a.kind != b.kind || a.text != b.text) return false;
  if (a.kind == Move::Kind::spelling) return true;
  return a.letters == b.letters &&
         (a.cells == b.cells || std::equal(a.cells.begin(), a.cells.end(), b.cells.rbegin(), b.cells.rend()));
}

std::vector<Move> moves_missing(const Solution& solution, std::span<const Move> played) {
  std::vector<Move> missing = deduce::moves_of(solution);
  for (const Move& move : played) {
    const auto made = std::find_if(missing.begin(), missing.end(),
                                   [&](const Move& wanted) { return same_placement(wanted, move); });
    if (made != missing.end()) missing.erase(made);
  }
  return missing;
}

}  // namespace wordcover::play
