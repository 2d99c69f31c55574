// What the three encodings of `place ... on paths` share.
#pragma once

#include "compile/router.hpp"

namespace wordcover::compiler {

/// Where a path of one rule may go.
class Moves {
 public:
  Moves(const Compilation& c, const WordRule& rule);

  /// The cells that a path may start from.
  [[nodiscard]] const Cells& cells() const { return cells_; }
  [[nodiscard]] std::span<const CellId> from(CellId cell) const {
    return {targets_.data() + starts_[cell], targets_.data() + starts_[cell + 1]};
  }
  [[nodiscard]] std::size_t count() const { return targets_.size(); }
  /// How often one path may visit the cell.
  [[nodiscard]] std::uint32_t visits(CellId cell) const { return visits_[cell]; }

 private:
  Cells cells_;
  Cells targets_;
  std::vector<std::size_t> starts_{0};
  std::vector<std::uint32_t> visits_;
};

/// Sets the route's cells, and the corners that it claims if it is `uncrossed`.
void set_route(Compilation& c, const WordRule& rule, std::span<const CellId> cells, Route& route);

/// One option for each word and route, found by walking the board and the words' trie together. Gives up,
/// and adds nothing, if there are more than `most` or if finding them takes too long for so many.
[[nodiscard]] bool list_paths(Compilation& c, std::size_t rule, const Moves& moves, std::uint64_t most);

/// The size of the batch as chains; UINT64_MAX if nothing bounds the copies of a word, or the rule
/// compares whole routes.
[[nodiscard]] std::uint64_t chain_bytes(const Compilation& c, const Batch& batch, const Moves& moves);
/// One option for each step of each copy of each word.
void chain_paths(Compilation& c, const Batch& batch, const Moves& moves);

}  // namespace wordcover::compiler
