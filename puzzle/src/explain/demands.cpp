#include "explain/demands.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

#include "explain/slot_options.hpp"

namespace wordcover::explaining {
namespace {

/// A longer list under `all` is one demand, not one a word.
constexpr std::uint32_t kMostWordDemands = 1000;

bool has_rule(const Spec& spec, WordRule::Kind kind) {
  return std::any_of(spec.rules.begin(), spec.rules.end(),
                     [&](const WordRule& rule) { return rule.kind == kind; });
}

void add_statement_demands(const Spec& spec, Demands& demands) {
  using Kind = Demand::Kind;
  const auto add_if = [&](bool stated, Kind kind) {
    if (stated) demands.push_back({kind});
  };
  const auto labelled = [](const Square& square) { return square.label.has_value(); };
  add_if(!spec.rules.empty() && repeat_of(spec) != Range::kAny, Kind::repeat);
  add_if(spec.distinct.has_value(), Kind::distinct);
  add_if(spec.contains.has_value(), Kind::contains);
  add_if(spec.grid && std::any_of(spec.grid->squares.begin(), spec.grid->squares.end(), labelled),
         Kind::labels);
  for (std::uint32_t index = 0; index < spec.contains_in.size(); ++index)
    demands.push_back({Kind::contains_in, index});
  add_if(spec.symmetric.has_value(), Kind::symmetric);
  add_if(spec.symmetric_mirror.has_value(), Kind::symmetric_mirror);
  add_if(spec.crisscross.has_value(), Kind::crisscross);
  add_if(spec.tiles && !has_rule(spec, WordRule::Kind::spell), Kind::bag);
  add_if(spec.tiles && spec.tiles->use != Range{}, Kind::tile_use);
  add_if(spec.piece_count.has_value(), Kind::piece_count);
  for (std::uint32_t index = 0; index < spec.pieces.size(); ++index)
    if (spec.pieces[index].copies != Range{}) demands.push_back({Kind::piece, index});
}

void add_rule_demands(const Puzzle& puzzle, Demands& demands) {
  for (std::uint32_t index = 0; index < puzzle.spec().rules.size(); ++index) {
    const WordRule& rule = puzzle.spec().rules[index];
    const auto add_if = [&](bool stated, Demand::Kind kind) {
      if (stated) demands.push_back({kind, index});
    };
    add_if(rule.uncrossed, Demand::Kind::uncrossed);
    add_if(rule.untangled, Demand::Kind::untangled);
    add_if(rule.unnested, Demand::Kind::unnested);
    add_if(rule.chained, Demand::Kind::chained);
    add_if(!rule.with.empty(), Demand::Kind::route_tests);
    add_if(rule.kind == WordRule::Kind::along, Demand::Kind::track);
    const WordList words = rule.all ? puzzle.words(rule.set) : WordList();
    // A chain, or a track, cannot be shared out between two rules.
    const bool stays_whole =
        words.size() > kMostWordDemands || rule.chained || rule.kind == WordRule::Kind::along;
    if (rule.all ? stays_whole : rule.count != Range{}) {
      demands.push_back({Demand::Kind::word_count, index});
      continue;
    }
    for (std::uint32_t word = 0; word < words.size(); ++word)
      demands.push_back({Demand::Kind::word, index, words.spelling(word)});
  }
}

void add_board_demands(const Spec& spec, Demands& demands) {
  for (const Demand::Kind kind : {Demand::Kind::word_cover, Demand::Kind::piece_cover})
    for (std::uint32_t index = 0; index < spec.grid->squares.size(); ++index)
      if (!spec.grid->squares[index].block && cover_at(spec, kind, static_cast<int>(index)) != Range{})
        demands.push_back({kind, index});
  const std::size_t slots = fills_slots(spec) ? slots_of(spec).size() : 0;
  for (std::uint32_t index = 0; index < slots; ++index) demands.push_back({Demand::Kind::slot, index});
}

void lift_cover(Spec& spec, const Demand& demand) {
  auto& rule = demand.kind == Demand::Kind::word_cover ? spec.cover_by_words : spec.cover_by_pieces;
  if (!rule) rule = CoverRule{{cover_at(spec, demand.kind, 0)}};
  rule->ranges.resize(spec.grid->squares.size(), Range(rule->ranges.front()));
  rule->ranges[demand.index] = {};
}

// Its words may then lie anywhere on the track, and are best left out unless they could meet another demand.
void lift_track(Spec& spec, WordRule& rule, bool words_may_help) {
  for (std::size_t at = 0; at < rule.track.size() && words_may_help; ++at)
    spec.links.push_back({{rule.track[at]}, {rule.track[(at + 1) % rule.track.size()]}});
  rule = {.kind = WordRule::Kind::paths,
          .set = rule.set,
          .all = rule.all,
          .count = words_may_help ? rule.count : Range{0, 0},
          .step = WordRule::Step::linked,
          .sharing = true};
}

void lift(Spec& spec, const Demand& demand, std::vector<std::vector<ListedWord>>& optional_words) {
  using Kind = Demand::Kind;
  switch (demand.kind) {
    case Kind::repeat:
      spec.repeat = {Range::kAny};
      break;
    case Kind::distinct:
      spec.distinct.reset();
      break;
    case Kind::contains:
      spec.contains.reset();
      break;
    case Kind::contains_in:
      spec.contains_in[demand.index].letters.clear();
      break;
    case Kind::symmetric:
      spec.symmetric.reset();
      break;
    case Kind::symmetric_mirror:
      spec.symmetric_mirror.reset();
      break;
    case Kind::uncrossed:
      spec.rules[demand.index].uncrossed = false;
      break;
    case Kind::untangled:
      spec.rules[demand.index].untangled = false;
      break;
    case Kind::unnested:
      spec.rules[demand.index].unnested = false;
      break;
    case Kind::chained:
      spec.rules[demand.index].chained = false;
      break;
    case Kind::route_tests:
      spec.rules[demand.index].with.clear();
      break;
    case Kind::labels:
      for (Square& square : spec.grid->squares) square.label.reset();
      break;
    case Kind::crisscross:
      spec.crisscross.reset();
      break;
    case Kind::bag:
      spec.tiles.reset();
      break;
    case Kind::tile_use:
      if (spec.tiles) spec.tiles->use = Range{};
      break;
    case Kind::piece_count:
      spec.piece_count.reset();
      break;
    case Kind::word_count:
      spec.rules[demand.index].all = false;
      spec.rules[demand.index].count = {};
      break;
    case Kind::piece:
      spec.pieces[demand.index].copies = {};
      break;
    case Kind::word:
      optional_words[demand.index].push_back({demand.text});
      break;
    case Kind::word_cover:
    case Kind::piece_cover:
      lift_cover(spec, demand);
      break;
    case Kind::track:
    case Kind::slot:
    case Kind::item:
      break;
  }
}

class FloorLowerer {
 public:
  FloorLowerer(Spec& spec, std::uint32_t floor) : spec_(spec), floor_(floor) {}

  void lower(std::vector<WordTest>& tests) {
    for (WordTest& test : tests) {
      if (test.kind != WordTest::Kind::score || test.negated) continue;
      highest_ = std::max(highest_, test.range.lo);
      test.range.lo = std::min(test.range.lo, floor_);
    }
  }

  /// A floor in a subtracted term keeps words in, so it stays.
  void lower(WordSet& set) {
    if (set.subtracted) return;
    lower(set.tests);
    for (WordSet& term : set.terms) lower(term);
    if (set.kind == WordSet::Kind::name) names_.insert(set.text);
  }

  /// A name is defined before its use, so one pass backwards reaches all that matter.
  std::uint32_t finish() {
    for (std::size_t at = spec_.sets.size(); at-- > 0;)
      if (names_.contains(spec_.sets[at].name)) lower(spec_.sets[at].set);
    return highest_;
  }

 private:
  Spec& spec_;
  std::uint32_t floor_;
  std::uint32_t highest_ = 0;
  std::set<std::string> names_;
};

bool demand_before(const Demand& a, const Demand& b) {
  return std::tie(a.kind, a.index) < std::tie(b.kind, b.index);
}

}  // namespace

bool has(const Demands& demands, Demand::Kind kind) {
  return std::any_of(demands.begin(), demands.end(),
                     [&](const Demand& demand) { return demand.kind == kind; });
}

Range cover_at(const Spec& spec, Demand::Kind kind, int square) {
  return kind == Demand::Kind::word_cover ? word_cover_at(spec, square) : piece_cover_at(spec, square);
}

bool only_forbids(const Demand& demand) {
  using Kind = Demand::Kind;
  constexpr std::array kForbidding{Kind::slot,     Kind::track,      Kind::repeat,    Kind::distinct,
                                   Kind::labels,   Kind::bag,        Kind::uncrossed, Kind::untangled,
                                   Kind::unnested, Kind::route_tests};
  return std::find(kForbidding.begin(), kForbidding.end(), demand.kind) != kForbidding.end();
}

Demands demands_of(const Puzzle& puzzle) {
  Demands demands;
  if (puzzle.is_matrix()) {
    const cover::Matrix& matrix = puzzle.solver().matrix();
    for (cover::Item item = 0; item < matrix.item_count(); ++item)
      if (matrix.is_primary(item)) demands.push_back({Demand::Kind::item, item});
    return demands;
  }
  add_statement_demands(puzzle.spec(), demands);
  add_rule_demands(puzzle, demands);
  if (puzzle.spec().grid) add_board_demands(puzzle.spec(), demands);
  std::stable_sort(demands.begin(), demands.end(), demand_before);
  return demands;
}

Spec keeping(const Spec& spec, const Demands& all, const Demands& kept) {
  Spec result = spec;
  result.objective.reset();
  std::vector<std::vector<ListedWord>> optional_words(spec.rules.size());
  auto next = kept.begin();
  for (const Demand& demand : all) {
    if (next != kept.end() && !demand_before(demand, *next) && demand.text == next->text) {
      ++next;
    } else if (demand.kind == Demand::Kind::track) {
      lift_track(result, result.rules[demand.index], !std::all_of(kept.begin(), kept.end(), only_forbids));
    } else {
      lift(result, demand, optional_words);
    }
  }
  std::erase_if(result.contains_in, [](const ContainsRule& rule) { return rule.letters.empty(); });
  // The words that `all` no longer demands pass to a rule that follows it and takes any number.
  for (std::size_t index = spec.rules.size(); index-- > 0;) {
    if (optional_words[index].empty()) continue;
    WordRule rest = result.rules[index];
    rest.all = false;
    rest.count = {};
    const WordSet spared{
        .kind = WordSet::Kind::list, .text = "", .words = optional_words[index], .subtracted = true};
    result.rules[index].set = {.kind = WordSet::Kind::group, .text = "", .terms = {rest.set, spared}};
    result.rules.insert(result.rules.begin() + static_cast<std::ptrdiff_t>(index) + 1, rest);
  }
  return result;
}

std::uint32_t lower_floors(Spec& spec, const Demands& kept, std::uint32_t floor) {
  FloorLowerer lowerer(spec, floor);
  const std::vector<Slot> slots = slots_of(spec);
  bool uses_rules = !has(kept, Demand::Kind::slot);
  for (const Demand& demand : kept) {
    if (demand.kind != Demand::Kind::slot) continue;
    const auto rule = std::find_if(spec.slot_rules.begin(), spec.slot_rules.end(), [&](const SlotRule& each) {
      return each.slot == slots[demand.index].name;
    });
    uses_rules |= rule == spec.slot_rules.end() || !rule->set;
    if (rule == spec.slot_rules.end()) continue;
    lowerer.lower(rule->tests);
    if (rule->set) lowerer.lower(*rule->set);
  }
  for (WordRule& rule : spec.rules)
    if (uses_rules && !rule.all) lowerer.lower(rule.set);
  return lowerer.finish();
}

}  // namespace wordcover::explaining
