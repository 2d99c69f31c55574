// `crisscross`: the runs of lettered cells are exactly the words, and they hang together.
#pragma once

#include "compile/compilation.hpp"

namespace wordcover::compiler {

/// Each cell has an across and a down item, met once: by a word, by the cell's being empty, or by "no word
/// this way", which empties both neighbours that way.
class Crisscross {
 public:
  explicit Crisscross(Compilation& c);
  /// Sets what a word on the route claims. False if the cells beyond its ends cannot be empty.
  [[nodiscard]] bool frame(Route& route, Direction direction) const;
  /// Comes after every word and piece.
  void connect() const;

 private:
  [[nodiscard]] bool empty_beyond(CellId cell, Direction direction, std::vector<Entry>& entries) const;

  Compilation& c_;
  std::vector<Item> across_;  ///< By cell; the down item is the next one.
};

}  // namespace wordcover::compiler
