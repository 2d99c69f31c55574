// Takes a random spec of version 1, and changes its board and its rules with what version 2 added.
#include <algorithm>

#include "random_spec.hpp"
#include "wordcover/internal/meaning.hpp"
#include "wordcover/internal/random.hpp"

namespace wordcover::testing {
namespace {

class SpecMixer {
 public:
  SpecMixer(Spec spec, Random& random) : spec_(std::move(spec)), random_(random) {}

  Spec mix() {
    change_board();
    const Board board(spec_);
    cells_ = board.cells();
    std::erase_if(spec_.slot_rules, [&](const SlotRule& rule) { return board.slot(rule.slot) == nullptr; });
    if (!spec_.rules.empty() && random_.percent(25)) add_rival_rule();
    for (WordRule& rule : spec_.rules)
      if (takes_routes(rule)) change_rule(rule);
    for (int left = random_.percent(20) ? random_.between(1, 2) : 0; left > 0; --left) {
      Letters letters(random_.between(1, 2));
      for (std::string& letter : letters) letter = random_.percent(50) ? "A" : "B";
      spec_.contains_in.push_back({letters, some_cells(3)});
    }
    if (random_.percent(50)) spec_.loose_labels.emplace();
    if (random_.percent(12)) spec_.symmetric.emplace();
    if (random_.percent(10)) spec_.symmetric_mirror.emplace();
    if (random_.percent(15)) spec_.regions = {{"row", some_cells(2)}, {"b", some_cells(3)}};
    return spec_;
  }

 private:
  std::vector<Cell> some_cells(int most) {
    std::vector<Cell> cells = cells_;
    for (std::size_t left = cells.size(); left > 1; --left)
      std::swap(cells[left - 1], cells[random_.below(left)]);
    cells.resize(std::min<std::size_t>(cells.size(), random_.between(1, most)));
    if (random_.percent(40)) std::sort(cells.begin(), cells.end());
    return cells;
  }

  void change_board() {
    Grid& grid = *spec_.grid;
    if (random_.percent(22)) spec_.hex.emplace();
    // Hexagons wrap down only with four rows or more.
    if (spec_.hex && grid.rows == 3 && random_.percent(40)) grid.squares.resize(++grid.rows * grid.columns);
    if (grid.columns >= 3 && random_.percent(25)) spec_.wrap_across.emplace();
    if (grid.rows >= (spec_.hex ? 4 : 3) && random_.percent(spec_.hex ? 70 : 25)) spec_.wrap_down.emplace();
    if (spec_.wrap_across && !spec_.hex && random_.percent(20))
      grid.squares[grid.columns - 1].bar_right = true;
  }

  /// One that wants the same words as the first.
  void add_rival_rule() {
    WordRule rule{
        WordRule::Kind::lines, spec_.rules[0].set, false, {0, 1}, {Direction::right, Direction::down}};
    rule.set.words.resize(std::min<std::size_t>(rule.set.words.size(), 4));
    rule.sharing = true;
    spec_.rules.insert(random_.percent(50) ? spec_.rules.begin() : spec_.rules.end(), rule);
    if (random_.percent(50)) spec_.repeat = {2};
  }

  void change_kind(WordRule& rule) {
    const std::uint64_t choice = spec_.crisscross ? 100 : random_.below(100);
    if (choice < 35) {
      rule = {choice < 23 ? WordRule::Kind::along : WordRule::Kind::shapes, rule.set, rule.all, rule.count};
      if (rule.kind == WordRule::Kind::shapes) return;
      rule.track = some_cells(5);
      rule.reversible = random_.percent(40);
      rule.round = random_.percent(40);
      if (!rule.all) rule.set.words.insert(rule.set.words.end(), {{"AB", 1}, {"AA", 2}, {"B", 3}});
    } else if (rule.kind == WordRule::Kind::paths && choice < 60) {
      rule.king = false;
      rule.step = choice < 47 ? WordRule::Step::knight : WordRule::Step::linked;
      if (rule.step == WordRule::Step::knight) rule.uncrossed = false;
      for (int left = rule.step == WordRule::Step::linked ? 2 : 0; left > 0; --left)
        spec_.links.push_back({some_cells(2), some_cells(3)});
    }
  }

  void change_rule(WordRule& rule) {
    change_kind(rule);
    if (spec_.hex) {
      std::replace(rule.directions.begin(), rule.directions.end(), Direction::down, Direction::downleft);
      std::erase(rule.directions, Direction::up);
    }
    if (rule.kind != WordRule::Kind::along) {
      rule.untangled =
          rule.kind == WordRule::Kind::paths && rule.step != WordRule::Step::knight && random_.percent(30);
      rule.unnested = random_.percent(25);
      rule.chained = random_.percent(25);
      rule.sharing = rule.sharing || random_.percent(25);
    }
    if (rule.untangled && random_.percent(60)) rule.set.words[0].text = random_.percent(50) ? "ABBA" : "AABA";
    rule.with.resize(random_.percent(30) ? random_.between(1, 2) : 0);
    for (std::vector<RouteTest>& tests : rule.with) {
      for (int left = random_.between(1, 2); left > 0; --left)
        tests.push_back({static_cast<RouteTest::Kind>(random_.below(4)), random_.percent(25), some_cells(4)});
    }
  }

  Spec spec_;
  Random& random_;
  std::vector<Cell> cells_;
};

}  // namespace

Spec random_spec_2(std::uint64_t seed) {
  Random random(mix(seed, 2));
  for (;;) {
    Spec spec = random_spec(random.below(UINT32_MAX));
    if (!spec.grid) continue;
    spec = SpecMixer(std::move(spec), random).mix();
    try {
      validate(spec);
      return spec;
    } catch (const Error&) {
      continue;  // Some mixes have no meaning, such as bars among hexagons.
    }
  }
}

}  // namespace wordcover::testing
