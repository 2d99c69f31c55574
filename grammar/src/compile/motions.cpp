#include "compile/motions.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace wordcover::compiler {
namespace {

SpecMotion tabulated(const Board& board, const Board::Motion& motion) {
  SpecMotion table{Cells(board.size(), kNoCell)};
  for (const Cell cell : board.cells())
    table.cells[board.index(cell)] = board.index(*board.moved(cell, motion));
  return table;
}

template <class T>
std::vector<T> ascending(std::vector<T> values) {
  std::sort(values.begin(), values.end());
  return values;
}

Letters sorted_choices(const Square& square) {
  Letters letters = square.choices;
  std::sort(letters.begin(), letters.end());
  letters.erase(std::unique(letters.begin(), letters.end()), letters.end());
  return letters;
}

Cells open_neighbours(const Board& board, CellId cell) {
  return ids_of(board, board.neighbours(board.cell(cell)));
}

bool keeps_cells(const Spec& spec, const Board& board, const SpecMotion& motion) {
  const Grid& grid = *spec.grid;
  std::map<std::uint32_t, std::uint32_t> labels;  // They may change names, but not part or merge.
  for (CellId cell = 0; cell < motion.cells.size(); ++cell) {
    if (motion.cells[cell] == kNoCell) continue;
    const Square &from = grid.squares[cell], &to = grid.squares[motion.cells[cell]];
    if (from.given != to.given || sorted_choices(from) != sorted_choices(to)) return false;
    if (from.label.has_value() != to.label.has_value()) return false;
    if (from.label && labels.try_emplace(*from.label, *to.label).first->second != *to.label) return false;
    for (const auto* cover : {&spec.cover_by_words, &spec.cover_by_pieces}) {
      if (*cover &&
          (*cover)->at(static_cast<int>(cell)) != (*cover)->at(static_cast<int>(motion.cells[cell])))
        return false;
    }
    const Cells sides = moved(open_neighbours(board, cell), motion),
                others = open_neighbours(board, motion.cells[cell]);
    if (!std::is_permutation(sides.begin(), sides.end(), others.begin(), others.end())) return false;
  }
  return true;
}

/// The words that must still fit an empty slot are read forwards.
bool keeps_empty_slots(const Spec& spec, const Board& board, const SpecMotion& motion) {
  std::vector<Cells> empty;
  for (const SlotRule& rule : spec.slot_rules)
    if (rule.empty) empty.push_back(ids_of(board, board.slot(rule.slot)->cells));
  return std::all_of(empty.begin(), empty.end(), [&](const Cells& cells) {
    return std::find(empty.begin(), empty.end(), moved(cells, motion)) != empty.end();
  });
}

bool keeps_links(const Spec& spec, const Board& board, const SpecMotion& motion) {
  const auto rule = std::find_if(spec.rules.begin(), spec.rules.end(),
                                 [](const WordRule& one) { return one.step == WordRule::Step::linked; });
  if (rule == spec.rules.end()) return true;
  const auto linked = [&](CellId cell) { return ids_of(board, board.steps(board.cell(cell), *rule)); };
  const Cells cells = ids_of(board, board.cells());
  return std::all_of(cells.begin(), cells.end(), [&](CellId cell) {
    return ascending(moved(linked(cell), motion)) == linked(motion.cells[cell]);
  });
}

/// The cells that `symmetric` pairs must stay paired.
bool keeps_pairs(const Board& board, const Board::Motion& pairing, const SpecMotion& motion) {
  const auto partner = [&](CellId cell) -> CellId {
    const std::optional<Cell> image = board.moved(board.cell(cell), pairing);
    return image && board.has(*image) ? board.index(*image) : kNoCell;
  };
  const Cells cells = ids_of(board, board.cells());
  return std::all_of(cells.begin(), cells.end(), [&](CellId cell) {
    return partner(motion.cells[cell]) == (partner(cell) == kNoCell ? kNoCell : motion.cells[partner(cell)]);
  });
}

std::set<std::pair<Letters, Cells>> cages_after(const Spec& spec, const Board& board,
                                                const SpecMotion& motion) {
  std::set<std::pair<Letters, Cells>> cages;
  for (const ContainsRule& rule : spec.contains_in)
    cages.emplace(ascending(rule.letters), ascending(moved(ids_of(board, rule.cells), motion)));
  return cages;
}

/// Equal for rules that name the same cells to the same effect.
auto cells_after(const WordRule& rule, const Board& board, const SpecMotion& motion) {
  Cells track = moved(ids_of(board, rule.track), motion);
  Cells reverse(track.rbegin(), track.rend());
  if (rule.round)
    for (Cells* ring : {&track, &reverse})
      std::rotate(ring->begin(), std::min_element(ring->begin(), ring->end()), ring->end());
  using Test = std::tuple<RouteTest::Kind, bool, Cells>;
  std::set<std::set<Test>> alternatives;
  for (const std::vector<RouteTest>& tests : rule.with) {
    std::set<Test> images;
    for (const RouteTest& test : tests)
      images.emplace(test.kind, test.negated, ascending(moved(ids_of(board, test.cells), motion)));
    alternatives.insert(std::move(images));
  }
  return std::pair(rule.reversible ? std::min(track, reverse) : track, std::move(alternatives));
}

bool share_alike(WordRule one, WordRule other) {
  for (WordRule* rule : {&one, &other}) {
    rule->track.clear();
    rule->with.clear();
  }
  return is_sharing(one) && one == other;
}

/// Sets where the rules go. False if one has no image.
bool move_rules(const Spec& spec, const Board& board, const SpecMotion& rest, SpecMotion& motion) {
  std::vector<bool> is_taken(spec.rules.size());
  for (std::uint32_t rule = 0; rule < spec.rules.size(); ++rule) {
    const auto cells = cells_after(spec.rules[rule], board, motion);
    const auto is_image = [&](std::uint32_t other) {
      return !is_taken[other] && (other == rule || share_alike(spec.rules[rule], spec.rules[other])) &&
             cells_after(spec.rules[other], board, rest) == cells;
    };
    std::uint32_t image = 0;
    while (image < spec.rules.size() && !is_image(image)) ++image;
    if (image == spec.rules.size()) return false;
    is_taken[image] = true;
    motion.rules.push_back(image);
  }
  return true;
}

}  // namespace

Cells moved(std::span<const CellId> cells, const SpecMotion& motion) {
  Cells image;
  image.reserve(cells.size());
  for (const CellId cell : cells) image.push_back(motion.cells[cell]);
  return image;
}

std::vector<SpecMotion> motions_keeping(const Spec& spec, const Board& board) {
  const SpecMotion rest = tabulated(board, {});
  std::vector<SpecMotion> motions;
  for (const Board::Motion& symmetry : board.symmetries()) {
    SpecMotion motion = tabulated(board, symmetry);
    if (!keeps_cells(spec, board, motion) || !keeps_empty_slots(spec, board, motion) ||
        !keeps_links(spec, board, motion))
      continue;
    if (spec.symmetric && !keeps_pairs(board, *board.half_turn(), motion)) continue;
    if (spec.symmetric_mirror && !keeps_pairs(board, *board.mirror(), motion)) continue;
    if (cages_after(spec, board, motion) != cages_after(spec, board, rest)) continue;
    if (move_rules(spec, board, rest, motion)) motions.push_back(std::move(motion));
  }
  return motions;
}

}  // namespace wordcover::compiler
