// What a player sees at a glance in a cage: which of its letters are left, and which words they cannot spell.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "deduce/situation.hpp"
#include "wordcover/internal/model.hpp"

namespace wordcover::deduce {

/// The matrix only counts a cage's letters once they are written. This strikes out the words that would take
/// too many of one, just as the referee refuses them.
class Cages {
 public:
  /// For each cage, how many of its cells had no letter when it was last looked at.
  using Seen = std::vector<std::size_t>;

  /// `index` must outlive it.
  Cages(const Spec& spec, const Model& model, const OptionIndex& index);

  /// Looks at the cages that have changed, and returns whether there was one.
  bool strike_out(Situation& situation, Seen& seen) const;

 private:
  using Stock = std::map<std::uint32_t, std::uint32_t>;  ///< How many there are of each colour.
  struct Cage {
    std::vector<cover::Item> cells;  ///< The letters of those that are not given.
    Stock stock;                     ///< What they must hold.
    std::vector<cover::Item> slots;  ///< Those with two or more of the cells.
  };

  void strike_out_words(const Cage& cage, const Stock& left, Situation& situation) const;

  const OptionIndex& index_;
  std::vector<Cage> cages_;
};

}  // namespace wordcover::deduce
