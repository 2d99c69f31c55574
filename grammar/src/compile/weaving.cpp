#include "compile/weaving.hpp"

#include <algorithm>

namespace wordcover::compiler {
namespace {

/// Growing from the lettered cells keeps the search from scattering words that can never join.
class GrowFromLetters : public cover::Adviser {
 public:
  GrowFromLetters(const Compilation& c, const std::vector<Item>& across) : empty_(c.vocabulary.empty()) {
    for (CellId cell = 0; cell < c.spots.size(); ++cell) {
      const Spot& spot = c.spots[cell];
      if (across[cell] != kNoItem)
        cells_.push_back({spot.fate == Fate::undecided ? spot.letter : kNoItem, across[cell]});
    }
  }

  void focus(const cover::State& state, std::vector<Item>& items) const override {
    for (const CellItems& cell : cells_) {
      if (cell.letter != kNoItem && state.allows(cell.letter, empty_)) continue;
      items.push_back(cell.across);
      items.push_back(cell.across + 1);
    }
  }

 private:
  struct CellItems {
    Item letter = kNoItem;  ///< kNoItem if the cell always holds one.
    Item across = kNoItem;
  };

  Colour empty_;
  std::vector<CellItems> cells_;
};

/// Stored checkpoints and games hold the matrix's fingerprint, which counts its side constraints. Release 1.0
/// gave a crisscross with demanded words one more, so this stands in for it.
class FingerprintKeeper : public cover::SideConstraint {
 public:
  bool prune(cover::Pruner& /*state*/) const override { return true; }
};

bool places_a_demanded_word(const Builder& builder) {
  const auto is_demanded = [&](const Entry& entry) {
    return builder.legend.items[entry.item].role == Role::word && builder.matrix.bounds(entry.item).lo > 0;
  };
  for (std::uint32_t option = 0; option < builder.legend.options.size(); ++option) {
    const auto entries = builder.matrix.plain_entries(option);
    if (builder.legend.options[option].kind == Meaning::Kind::routed_word &&
        std::any_of(entries.begin(), entries.end(), is_demanded))
      return true;
  }
  return false;
}

}  // namespace

void advise_weaving(Compilation& c, const std::vector<Item>& across) {
  c.builder.matrix.add_adviser(std::make_shared<GrowFromLetters>(c, across));
  if (places_a_demanded_word(c.builder))
    c.builder.matrix.add_constraint(std::make_shared<FingerprintKeeper>());
}

}  // namespace wordcover::compiler
