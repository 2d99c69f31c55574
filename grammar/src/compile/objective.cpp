#include "compile/objective.hpp"

#include <algorithm>

#include "compile/compilation.hpp"

namespace wordcover::compiler {
namespace {

using Measure = Objective::Measure;

/// Leaves the search room to scale and add costs in 64 bits.
constexpr std::uint64_t kLargestTotal = 1'000'000'000'000'000;

// Only a tile can be used so often that a total overflows; all else is bounded by the matrix's size.
void check_total(const Compilation& c) {
  if (!c.spec.tiles) return;
  std::uint64_t total = 0;
  if (c.spec.objective->measure == Measure::tiles) {
    for (const Tile& tile : c.spec.tiles->tiles) total = sum(total, product(tile.value, tile.count));
  }
  const Legend& legend = c.builder.legend;
  for (std::uint32_t index = 0; index < legend.options.size(); ++index) {
    const cover::OptionTraits& traits = c.builder.matrix.plain_traits(index);
    if (traits.times > 1) total = std::max(total, product(std::abs(traits.cost), c.bag.most()));
  }
  if (total > kLargestTotal) {
    throw Error(
        "the objective could pass the limit of 1,000,000,000,000,000; use smaller values or fewer tiles",
        c.spec.objective->position);
  }
}

/// Bounds the number of lettered cells: no fewer than there are, no more than the words, pieces and tiles
/// that are left can add. The cost is that of the undecided cells that end up empty.
class LetterBound : public cover::SideConstraint {
 public:
  explicit LetterBound(const Compilation& c)
      : empty_(c.vocabulary.empty()),
        maximize_(c.spec.objective->maximize),
        spare_tiles_(c.spec.tiles
                         ? static_cast<Cost>(c.bag.most()) - static_cast<Cost>(c.spots.count(Fate::lettered))
                         : kNoLimit) {
    for (CellId cell = 0; cell < c.spots.size(); ++cell) {
      if (c.spots[cell].written != kNoItem) cells_.push_back(c.spots[cell].letter);
    }
    collect_writers(c);
  }

  bool prune(cover::Pruner& /*state*/) const override { return true; }

  std::optional<Cost> least_cost(const cover::State& state) const override {
    const auto cells = static_cast<Cost>(cells_.size());
    Cost lettered = 0, empty = 0;
    for (const Item cell : cells_) {
      if (!state.allows(cell, empty_)) ++lettered;
      if (state.colour(cell) == empty_) ++empty;
    }
    if (!maximize_) return lettered - cells;
    Cost most = std::min(cells - empty, spare_tiles_);
    if (all_writers_known_) {
      Cost reach = lettered;
      for (const Writer& writer : writers_) reach += writer.letters * (writer.uses - state.used(writer.item));
      most = std::min(most, reach);
    }
    return cells - most;
  }

 private:
  static constexpr Cost kNoLimit = INT32_MAX;
  /// More would make the bound slow, and too weak to be of use.
  static constexpr std::size_t kMostWriters = 256;

  /// Whatever uses `item` writes up to `letters` cells.
  struct Writer {
    Item item;
    Cost uses;
    Cost letters;
  };

  void collect_writers(const Compilation& c) {
    const cover::Matrix& matrix = c.builder.matrix;
    const Legend& legend = c.builder.legend;
    std::map<Item, Cost> letters_by_item;
    all_writers_known_ = legend.chains.empty();
    std::vector<Entry> entries;
    const auto note = [&](Option option) {
      if (!all_writers_known_ || !matrix.expand(option, entries)) return;
      Item limiter = kNoItem;
      Cost letters = 0;
      for (const Entry entry : entries) {
        const Role role = legend.items[entry.item].role;
        if (role == Role::written) ++letters;
        const bool limits =
            role == Role::word || role == Role::word_count || role == Role::piece || role == Role::slot;
        if (limits && matrix.bounds(entry.item).hi != cover::kUnbounded &&
            (limiter == kNoItem || role == Role::word_count)) {
          limiter = entry.item;
        }
      }
      if (letters == 0 || legend.meaning(option).kind == Meaning::Kind::bookkeeping) return;
      letters_by_item[limiter] = std::max(letters_by_item[limiter], letters);
      all_writers_known_ = limiter != kNoItem && letters_by_item.size() <= kMostWriters;
    };
    for (std::uint32_t index = 0; index < matrix.plain_count(); ++index) note({index});
    for (std::uint32_t family = 0; family < matrix.families().size(); ++family) {
      c.builder.poll();
      for (std::uint32_t row = 0; all_writers_known_ && row < matrix.families()[family].table->size();
           ++row) {
        note({row, family});
      }
    }
    if (!all_writers_known_) return;
    for (const auto& [item, letters] : letters_by_item)
      writers_.push_back({item, matrix.bounds(item).hi, letters});
  }

  Colour empty_;
  bool maximize_;
  Cost spare_tiles_;
  std::vector<Item> cells_;
  std::vector<Writer> writers_;
  bool all_writers_known_ = false;
};

void carry_costs(Builder& builder, std::initializer_list<Role> roles) {
  std::vector<Item> carriers;
  for (const Role role : roles) {
    for (const Item item : builder.items(role)) {
      if (builder.matrix.bounds(item).hi != cover::kUnbounded) carriers.push_back(item);
    }
  }
  if (!carriers.empty()) builder.matrix.add_cost_carriers(std::move(carriers));
}

}  // namespace

void compile_objective(Compilation& c) {
  if (!c.spec.objective) return;
  check_total(c);
  Builder& builder = c.builder;
  switch (c.spec.objective->measure) {
    case Measure::score:
    case Measure::words:
      carry_costs(builder, {Role::slot, Role::word_place});
      for (const Role role : {Role::word_cover, Role::word_count}) carry_costs(builder, {role});
      if (c.spots.slots().empty()) carry_costs(builder, {Role::word});
      if (c.spec.crisscross) carry_costs(builder, {Role::across, Role::down});
      carry_costs(builder, {Role::tile});
      carry_costs(builder, {Role::tile_total});
      break;
    case Measure::pieces:
      for (const Role role : {Role::piece_cover, Role::piece, Role::piece_total})
        carry_costs(builder, {role});
      break;
    case Measure::tiles:
      for (const Role role : {Role::tile, Role::tile_total, Role::cell_tile, Role::word_count})
        carry_costs(builder, {role});
      break;
    case Measure::letters:
      builder.legend.objective_offset = static_cast<Cost>(
          c.spots.count(Fate::given) + c.spots.count(Fate::lettered) + c.spots.count(Fate::undecided));
      if (c.spots.count(Fate::undecided) > 0) builder.matrix.add_constraint(std::make_shared<LetterBound>(c));
      break;
  }
}

}  // namespace wordcover::compiler
