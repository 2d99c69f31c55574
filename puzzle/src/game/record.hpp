// A game's moves and their undo history.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "game/readings.hpp"
#include "game/save.hpp"

namespace wordcover::play {

/// One entry of the undo history.
struct Change {
  Action action;
  bool added = false;  ///< It put a move at the end.
  std::optional<std::pair<std::size_t, Played>> removed;
};

/// The moves that stand, and how they came to.
struct Record {
  std::vector<Played> played;
  std::vector<Move> moves;  ///< The same, for the caller.
  std::vector<Change> history;
  std::vector<Action> undone;  ///< The last can be redone.
  std::vector<std::string> bonus;

  void insert(std::size_t index, Played one) {
    moves.insert(moves.begin() + index, one.move);
    played.insert(played.begin() + index, std::move(one));
  }
  std::pair<std::size_t, Played> remove(std::size_t index) {
    std::pair removed{index, std::move(played[index])};
    played.erase(played.begin() + index);
    moves.erase(moves.begin() + index);
    return removed;
  }
};

}  // namespace wordcover::play
