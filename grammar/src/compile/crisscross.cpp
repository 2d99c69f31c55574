#include "compile/crisscross.hpp"

#include <algorithm>

#include "compile/weaving.hpp"

namespace wordcover::compiler {
namespace {

constexpr std::array kSides{Direction::right, Direction::left, Direction::down, Direction::up};

bool can_hold_a_letter(const Spot& spot) { return spot.fate != Fate::block && spot.fate != Fate::empty; }

/// The lettered cells hang together: each can be reached from the first through cells that are not empty,
/// and whatever cannot be reached is empty.
class Connected : public cover::SideConstraint {
 public:
  explicit Connected(const Compilation& c) : empty_(c.vocabulary.empty()), nodes_(c.spots.size()) {
    for (CellId cell = 0; cell < c.spots.size(); ++cell) {
      const Spot& spot = c.spots[cell];
      if (!can_hold_a_letter(spot)) continue;
      cells_.push_back(cell);
      Node& node = nodes_[cell];
      node.letter = spot.fate == Fate::undecided ? spot.letter : kNoItem;
      for (std::size_t side = 0; side < kSides.size(); ++side)
        node.next[side] = step(c.board, cell, kSides[side]);
    }
  }

  bool prune(cover::Pruner& state) const override {
    std::vector<Seen> seen(nodes_.size(), Seen::closed);
    Cells reached;
    reached.reserve(cells_.size());
    for (const CellId cell : cells_) {
      if (is_lettered(state, cell)) {
        seen[cell] = Seen::lettered;
        if (reached.empty()) reached.push_back(cell);
      } else if (!state.colour(nodes_[cell].letter)) {
        seen[cell] = Seen::open;
      }
    }
    if (reached.empty()) return true;
    seen[reached.front()] = Seen::closed;
    for (std::size_t done = 0; done < reached.size(); ++done) {
      for (const CellId next : nodes_[reached[done]].next) {
        if (next == kNoCell || seen[next] == Seen::closed) continue;
        seen[next] = Seen::closed;
        reached.push_back(next);
      }
    }
    for (const CellId cell : cells_) {
      if (seen[cell] == Seen::lettered) return false;
      if (seen[cell] == Seen::open) state.keep_colour(nodes_[cell].letter, empty_);
    }
    return true;
  }

 private:
  enum class Seen : std::uint8_t { closed, open, lettered };
  struct Node {
    Item letter = kNoItem;  ///< kNoItem if the cell always holds one.
    std::array<CellId, 4> next{};
  };

  [[nodiscard]] bool is_lettered(const cover::State& state, CellId cell) const {
    return nodes_[cell].letter == kNoItem || !state.allows(nodes_[cell].letter, empty_);
  }

  Colour empty_;
  std::vector<Node> nodes_;
  Cells cells_;  ///< Those that can hold a letter.
};

}  // namespace

Crisscross::Crisscross(Compilation& c) : c_(c), across_(c.spots.size(), kNoItem) {
  c.builder.begin("crisscross", *c.spec.crisscross);
  std::vector<Entry> entries;
  for (CellId cell = 0; cell < c.spots.size(); ++cell) {
    if (!can_hold_a_letter(c.spots[cell])) continue;
    across_[cell] = c.builder.matrix.item_count();
    for (const Direction way : {Direction::right, Direction::down}) {
      const Item item = c.builder.primary({way == Direction::right ? Role::across : Role::down, cell});
      c.spots[cell].when_empty.emplace_back(item);
      entries.assign(1, item);
      if (empty_beyond(cell, way, entries) && empty_beyond(cell, opposite(way), entries))
        c.builder.option(entries);
    }
  }
}

bool Crisscross::empty_beyond(CellId cell, Direction direction, std::vector<Entry>& entries) const {
  const CellId next = step(c_.board, cell, direction);
  if (next == kNoCell || !can_hold_a_letter(c_.spots[next])) return true;
  if (c_.spots[next].fate != Fate::undecided) return false;
  entries.emplace_back(c_.spots[next].letter, c_.vocabulary.empty());
  return true;
}

bool Crisscross::frame(Route& route, Direction direction) const {
  const bool closes_into_ring = step(c_.board, route.cells.back(), direction) == route.cells.front();
  if (closes_into_ring) return false;
  route.entries.clear();
  for (const CellId cell : route.cells)
    route.entries.emplace_back(across_[cell] + (direction == Direction::down ? 1 : 0));
  return empty_beyond(route.cells.front(), opposite(direction), route.entries) &&
         empty_beyond(route.cells.back(), direction, route.entries);
}

void Crisscross::connect() const {
  c_.builder.begin("crisscross", *c_.spec.crisscross);
  c_.builder.rule(std::make_shared<Connected>(c_), "the letters of a crisscross hang together");
  advise_weaving(c_, across_);
}

}  // namespace wordcover::compiler
