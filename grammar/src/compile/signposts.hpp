// Small choices that a chain's words imply, so that they change no count. A search that makes them first
// halves its lists of words at each step, where choosing a word would go through every list once a word.
#pragma once

#include <set>

#include "compile/compilation.hpp"

namespace wordcover::compiler {

/// Declares the cell of each joint and, for a cell that only the chain can cover, the first turn that does.
class Signposts {
 public:
  /// `joints` lie before each turn and after the last; `ends` are the cells where a word starts or ends.
  Signposts(Compilation& c, std::size_t rule, std::span<const Item> joints, const std::set<CellId>& ends);

  /// These append what an option must say: of a word on the cells, or of the chain's having so many words.
  void add_word(std::uint32_t turn, const Cells& cells, std::vector<Entry>& entries) const;
  void add_ending(std::uint32_t words, std::vector<Entry>& entries) const;

 private:
  void declare_first_turn(Compilation& c, std::size_t rule, CellId cell, std::size_t turns);

  std::vector<Item> meetings_;  ///< By the turn before the joint.
  /// By cell and turn, a secondary item that has the colour 1 if the turn's word covers the cell.
  std::map<CellId, std::vector<Item>> covered_;
};

}  // namespace wordcover::compiler
