#include "random_spec.hpp"

#include <algorithm>
#include <map>

#include "wordcover/internal/random.hpp"

namespace wordcover::testing {
namespace {

using Kind = WordRule::Kind;

class SpecMaker {
 public:
  explicit SpecMaker(std::uint64_t seed) : random_(seed), letters_(random_.percent(60) ? 2 : 3) {}

  Spec make() {
    const bool has_grid = random_.percent(90);
    if (has_grid) add_grid();
    if (has_grid && random_.percent(18)) spec_.crisscross.emplace();
    if (!has_grid || random_.percent(25)) add_tiles();
    for (int left = random_.percent(30) ? 2 : random_.percent(92) ? 1 : 0; left > 0; --left) add_rule();
    if (random_.percent(45)) spec_.repeat = {random_.percent(50) ? Range::kAny : number(0, 3)};
    if (random_.percent(8)) spec_.distinct = {number(1, 3)};
    if (has_grid) add_board_statements();
    if (random_.percent(30))
      spec_.objective = {random_.percent(70), static_cast<Objective::Measure>(random_.below(5))};
    return spec_;
  }

 private:
  std::uint32_t number(int lo, int hi) { return static_cast<std::uint32_t>(random_.between(lo, hi)); }
  std::string letter() { return {static_cast<char>('A' + random_.below(letters_))}; }

  Range range(int most) {
    const std::uint32_t lo = random_.percent(50) ? 0 : number(0, std::min(most, 2));
    return {lo, random_.percent(25) ? Range::kAny : std::max(lo, number(1, most))};
  }

  [[nodiscard]] bool has_rule(Kind kind) const {
    return std::any_of(spec_.rules.begin(), spec_.rules.end(),
                       [&](const WordRule& rule) { return rule.kind == kind; });
  }

  WordSet words(int most, int longest) {
    WordSet set{WordSet::Kind::list, ""};
    for (int left = random_.between(1, most); left > 0; --left) {
      std::string text;
      for (int length = random_.percent(10) ? 1 : random_.between(2, longest); length > 0; --length)
        text += letter();
      set.words.push_back({text, number(0, 4)});
    }
    return set;
  }

  void add_grid() {
    Grid& grid = spec_.grid.emplace(Grid{random_.between(1, 3), random_.between(2, 3)});
    if (random_.percent(30)) std::swap(grid.rows, grid.columns);
    const unsigned givens = random_.percent(15) ? 90 : random_.percent(40) ? 20 : 0;
    const unsigned blocks = random_.percent(50) ? 20 : 0;
    const unsigned labels = random_.percent(20) ? 60 : 0;
    std::map<std::uint32_t, Letters> revealed;
    for (int index = 0; index < grid.rows * grid.columns; ++index) {
      Square& square = grid.squares.emplace_back();
      square.block = random_.percent(blocks);
      if (square.block) continue;
      if (random_.percent(givens)) square.given = {letter()};
      if (random_.percent(labels)) {
        square.label = number(1, 3);
        square.given = revealed.try_emplace(*square.label, square.given).first->second;
      } else if (square.given.empty() && random_.percent(5)) {
        square.choices = {letter(), "D"};
      }
    }
  }

  void add_tiles() {
    TileBag& bag = spec_.tiles.emplace();
    for (const Letters& face : {Letters{"A"}, {"B"}, {"C"}, {}, Letters{"A", "B"}, Letters{"B", "B"}}) {
      if (random_.percent(face.size() == 1 && face[0] != "C" ? 90 : 25))
        bag.tiles.push_back({face, number(0, 3), number(1, face.empty() ? 2 : 3)});
    }
    if (random_.percent(80)) bag.use = range(6);
  }

  Kind rule_kind() {
    if (!spec_.grid || (spec_.tiles && random_.percent(25))) return Kind::spell;
    if (spec_.crisscross) return Kind::lines;
    const auto kind = static_cast<Kind>(random_.below(4));
    return kind == Kind::fill && has_rule(Kind::fill) ? Kind::slots : kind;
  }

  void add_rule() {
    WordRule rule{rule_kind()};
    const bool on_slots = rule.kind == Kind::fill || rule.kind == Kind::slots;
    rule.all = rule.kind != Kind::fill && random_.percent(20);
    if (!rule.all && rule.kind != Kind::fill && (!on_slots || random_.percent(40)))
      rule.count = range(on_slots ? 5 : 3);
    const int most = rule.all ? 2 : on_slots ? 16 : rule.kind == Kind::paths ? 2 : spec_.crisscross ? 6 : 4;
    rule.set = words(most, on_slots || rule.kind == Kind::lines || random_.percent(70) ? 3 : 4);
    if (rule.kind == Kind::lines) {
      for (int index = 0; index < 8; ++index) {
        const auto direction = static_cast<Direction>(index);
        const bool forward = direction == Direction::right || direction == Direction::down;
        if (random_.percent(forward ? 75 : spec_.crisscross ? 0 : 25)) rule.directions.push_back(direction);
      }
      if (rule.directions.empty()) rule.directions = {Direction::right};
    } else if (rule.kind == Kind::paths) {
      rule.king = random_.percent(50);
      rule.revisiting = random_.percent(30);
      rule.uncrossed = random_.percent(40);
    }
    spec_.rules.push_back(std::move(rule));
  }

  void add_board_statements() {
    if (!spec_.crisscross) add_bars_and_rebus();
    if (has_rule(Kind::fill) || has_rule(Kind::slots)) add_slot_rules();
    if (random_.percent(has_rule(Kind::paths) ? 60 : 20)) spec_.cover_by_words = cover();
    if (random_.percent(8))
      spec_.contains = {random_.percent(50) ? Letters{letter()} : Letters{letter(), letter()}};
    if (!spec_.rules.empty() && random_.percent(82)) return;
    for (int left = random_.between(1, 2); left > 0; --left) add_piece();
    if (random_.percent(70)) spec_.cover_by_pieces = cover();
    if (random_.percent(30)) spec_.piece_count = {range(3)};
  }

  void add_bars_and_rebus() {
    Grid& grid = *spec_.grid;
    const unsigned bars = random_.percent(12) ? 25 : 0;
    const unsigned rebus = has_rule(Kind::lines) || has_rule(Kind::paths) ? 0 : 3;
    for (int index = 0; index < grid.rows * grid.columns; ++index) {
      const Cell cell = grid.cell(index);
      Square& square = grid.at(cell);
      if (square.block) continue;
      square.bar_right = grid.has({cell.row, cell.column + 1}) && random_.percent(bars);
      square.bar_below = grid.has({cell.row + 1, cell.column}) && random_.percent(bars);
      if (!square.label && square.choices.empty() && random_.percent(rebus))
        square.given = {letter(), letter()};
    }
  }

  void add_slot_rules() {
    if (random_.percent(12)) spec_.shortest_slot = {3};
    if (random_.percent(65)) return;
    for (const Slot& slot : slots_of(spec_)) {
      if (random_.percent(55)) continue;
      SlotRule& rule = spec_.slot_rules.emplace_back(SlotRule{slot.name});
      rule.empty = random_.percent(40);
      if (rule.empty) continue;
      if (random_.percent(50)) rule.set = words(8, 3);
      if (rule.set && random_.percent(60)) continue;
      rule.tests.push_back(random_.percent(50)
                               ? WordTest{WordTest::Kind::score, false, {number(0, 2), 4}}
                               : WordTest{WordTest::Kind::matches, true, {}, letter() + ".*"});
    }
  }

  CoverRule cover() {
    if (random_.percent(70)) return {{random_.percent(40) ? Range{1, 1} : range(2)}};
    CoverRule rule;
    for (const Square& square : spec_.grid->squares) rule.ranges.push_back(square.block ? Range{} : range(2));
    return rule;
  }

  void add_piece() {
    Piece piece{"P" + std::to_string(spec_.pieces.size()), range(3),
                static_cast<Piece::Freedom>(random_.below(3)),
                Grid{random_.between(1, 2), random_.between(1, 2)}};
    const unsigned lettered = random_.percent(50) ? 75 : 0;
    for (int index = 0; index < piece.shape.rows * piece.shape.columns; ++index) {
      Square& square = piece.shape.squares.emplace_back();
      square.block = index > 0 && random_.percent(30);
      if (!square.block && random_.percent(lettered)) square.given = {letter()};
    }
    spec_.pieces.push_back(std::move(piece));
  }

  Random random_;
  std::uint64_t letters_;
  Spec spec_;
};

}  // namespace

Spec random_spec(std::uint64_t seed) {
  Spec spec = SpecMaker(seed).make();
  validate(spec);
  return spec;
}

}  // namespace wordcover::testing
