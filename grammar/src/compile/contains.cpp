// `contains`: each open cell declares its letter, and a declaration counts towards that letter's item.
#include <algorithm>
#include <numeric>

#include "compile/compilation.hpp"

namespace wordcover::compiler {
namespace {

/// One statement. `rule` is its place among Spec::contains_in, unless it is about the whole board.
class LetterTally {
 public:
  LetterTally(Compilation& c, const ContainsRule& statement, std::optional<std::uint32_t> rule)
      : c_(c), position_(statement.position), rule_(rule), missing_(c.vocabulary.empty()) {
    c.builder.begin("contains", position_);
    for (const Colour letter : c.vocabulary.colours(statement.letters)) ++missing_[letter];
    for (const CellId cell : ids_of(c.board, statement.cells)) {
      const Colours& given = c.spots[cell].given;
      if (given.size() == 1 && missing_[given[0]] > 0) --missing_[given[0]];
      if (c.spots[cell].letter != kNoItem) open_.push_back(cell);
    }
  }

  void add() {
    Colours needed;
    cover::Rows others{.width = 1};
    for (Colour letter = 0; letter < c_.vocabulary.empty(); ++letter)
      (missing_[letter] > 0 ? needed : others.colours).push_back(letter);
    if (needed.empty()) return;
    std::vector<Item> counts;
    for (const Colour letter : needed)
      counts.push_back(c_.builder.primary(tag("contains", c_.vocabulary.alphabet()[letter], {}),
                                          {missing_[letter], cover::kUnbounded}));
    // The first release's matrices must stay as they are, and it knew only the whole board.
    const bool is_full =
        rule_ && std::accumulate(missing_.begin(), missing_.end(), std::size_t{0}) >= open_.size();
    const auto other_letters =
        is_full || others.colours.empty() ? nullptr : c_.builder.table(std::move(others));

    std::vector<Entry> entries;
    for (const CellId cell : open_) {
      Spot& spot = c_.spots[cell];
      if (is_full) c_.builder.matrix.restrict_colours(spot.letter, needed);
      const Item declared = c_.builder.primary(tag("tallied", {}, c_.board.cell(cell)));
      spot.when_empty.emplace_back(declared);
      for (std::size_t i = 0; i < needed.size(); ++i) {
        entries.assign({declared, counts[i], {spot.letter, needed[i]}});
        c_.builder.option(entries);
      }
      if (other_letters) c_.builder.family({other_letters, {spot.letter}, {declared}});
    }
  }

 private:
  /// For a letter, or else for a cell.
  [[nodiscard]] Tag tag(std::string name, const std::string& letter, std::optional<Cell> cell) const {
    if (rule_) name += '.' + std::to_string(*rule_ + 1);
    name += '.' + (cell ? name_of(*cell) : letter);
    const Origin::Kind kind = rule_ && !cell ? Origin::Kind::contains : Origin::Kind::other;
    return c_.builder.describe(std::move(name), {kind, cell, rule_.value_or(0), letter, position_});
  }

  Compilation& c_;
  Position position_;
  std::optional<std::uint32_t> rule_;
  std::vector<std::uint32_t> missing_;  ///< By letter, how many the open cells must supply.
  Cells open_;
};

}  // namespace

void compile_contains(Compilation& c) {
  if (!c.spec.contains) return;
  LetterTally(c, {c.spec.contains->value, c.board.cells(), c.spec.contains->position}, std::nullopt).add();
}

void compile_contains_in(Compilation& c) {
  for (std::uint32_t rule = 0; rule < c.spec.contains_in.size(); ++rule)
    LetterTally(c, c.spec.contains_in[rule], rule).add();
}

}  // namespace wordcover::compiler
