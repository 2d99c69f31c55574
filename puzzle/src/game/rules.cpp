// A spec's statements in a player's words.
#include "game/rules.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace wordcover::play {
namespace {

using RouteTests = std::vector<std::vector<RouteTest>>;

bool same_cells(const std::vector<Cell>& a, const std::vector<Cell>& b) {
  return std::set(a.begin(), a.end()) == std::set(b.begin(), b.end());
}

/// Left and right are as the player sees them, in a script that runs either way.
bool is_mirrored(const Terms& terms) { return language_of(terms.spec()).right_to_left(); }

std::string cells_name(const Terms& terms, const std::vector<Cell>& cells) {
  const Board& board = terms.board();
  std::vector<Cell> circled;
  for (const Mark& mark : terms.spec().marks)
    if (mark.key == "circle") circled.push_back(mark.cell);
  if (same_cells(cells, circled)) return terms.say("rules.cells.circled");
  if (cells.size() == 1) return terms.cell_name(cells.front());

  const auto edge = [&](const char* side) { return terms.say("rules.cells.edge", {{"edge", side}}); };
  const auto [row, column] = cells.empty() ? Cell{} : cells.front();
  if (same_cells(cells, board.rectangle({row, 0}, {row, board.columns() - 1}))) {
    if (row == 0 || row == board.rows() - 1) return edge(row == 0 ? "top" : "bottom");
    return terms.say("rules.cells.row", {{"row", row + 1}});
  }
  if (same_cells(cells, board.rectangle({0, column}, {board.rows() - 1, column}))) {
    if (column == 0 || column == board.columns() - 1)
      return edge((column == 0) != is_mirrored(terms) ? "left" : "right");
    return terms.say("rules.cells.column", {{"column", column + 1}});
  }
  for (const Region& region : terms.spec().regions)
    if (same_cells(cells, region.cells)) return terms.say("rules.cells.region", {{"name", region.name}});
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const Cell cell : cells) names.push_back(name_of(cell));
  return terms.say("rules.cells.list", {{"cells", joined(names, ", ")}});
}

/// Takes the tests that every route of every one of the rules must pass out of them.
std::vector<RouteTest> take_common_tests(std::vector<WordRule>& rules) {
  std::vector<RouteTest> common =
      rules.front().with.empty() ? std::vector<RouteTest>() : rules.front().with.front();
  const auto is_among = [](const std::vector<RouteTest>& tests, const RouteTest& test) {
    return std::find(tests.begin(), tests.end(), test) != tests.end();
  };
  for (const WordRule& rule : rules) {
    if (rule.with.empty()) return {};
    for (const auto& tests : rule.with)
      std::erase_if(common, [&](const RouteTest& test) { return !is_among(tests, test); });
  }
  for (WordRule& rule : rules) {
    for (auto& tests : rule.with)
      std::erase_if(tests, [&](const RouteTest& test) { return is_among(common, test); });
    if (std::any_of(rule.with.begin(), rule.with.end(), [](const auto& tests) { return tests.empty(); }))
      rule.with.clear();
  }
  return common;
}

class RulesWriter {
 public:
  explicit RulesWriter(const Terms& terms) : terms_(terms), spec_(terms.spec()) {}

  [[nodiscard]] std::string text() && {
    // Its tracks and cages are simple together, and tedious one by one.
    if (note_of(spec_, "kind") == "quote-drop") return terms_.sentence("book.how.quote-drop");
    describe_words();
    describe_board();
    describe_material();
    describe_cover(spec_.cover_by_words, "words");
    describe_cover(spec_.cover_by_pieces, "pieces");
    describe_letters();
    describe_limits();
    return joined(sentences_, " ");
  }

 private:
  void add(std::string_view key, const Arguments& arguments = {}) {
    sentences_.push_back(terms_.sentence(key, arguments));
  }
  void add_if(bool stated, std::string_view key) {
    if (stated) add(key);
  }
  [[nodiscard]] std::string all_of(std::span<const std::string> items) const {
    return wordcover::all_of(terms_.catalogue(), items);
  }

  /// "3 words", "2 to 5 words", "at least 2 words" or "at most 5 words".
  [[nodiscard]] std::string amount(Range range, std::string_view counted_key) const {
    const bool endless = range.hi == Range::kAny;
    const char* kind = range.lo == range.hi ? "exactly"
                       : endless            ? "least"
                       : range.lo == 0      ? "most"
                                            : "between";
    const std::string things = terms_.say(counted_key, {{"count", endless ? range.lo : range.hi}});
    return terms_.say("rules.amount", {{"range", kind}, {"from", range.lo}, {"things", things}});
  }

  [[nodiscard]] std::string words_of(const WordRule& rule) const {
    if (rule.all) return terms_.say("rules.words.listed");
    std::string words =
        rule.count == Range{} ? terms_.say("rules.words.any") : amount(rule.count, "rules.count.words");
    const Range lengths = lengths_of(spec_, rule);
    if (lengths == Range{}) return words;
    return terms_.say("rules.words.of_length",
                      {{"words", words}, {"length", amount(lengths, "name.length")}});
  }

  /// Rules that differ only in their words and tests share a sentence, and so do like tracks.
  [[nodiscard]] bool are_alike(const WordRule& first, WordRule other) const {
    if (other.kind == WordRule::Kind::along && words_of(first) != words_of(other)) return false;
    std::tie(other.set, other.all, other.count) = std::tie(first.set, first.all, first.count);
    std::tie(other.track, other.with, other.sharing) = std::tie(first.track, first.with, first.sharing);
    // These two speak of the words of one rule.
    return other == first && !first.chained && !first.unnested;
  }

  void describe_words() {
    const std::vector<WordRule>& rules = spec_.rules;
    for (auto first = rules.begin(), last = first; first != rules.end(); first = last) {
      last = std::find_if(first + 1, rules.end(),
                          [&](const WordRule& rule) { return !are_alike(*first, rule); });
      std::vector<WordRule> alike(first, last);
      describe_places(alike);
      describe_routes(alike);
    }
    const std::vector<bool>& lists = terms_.display().lists;
    add_if(!note_of(spec_, "theme").empty(), "rules.theme");
    add_if(!terms_.display().wheel.empty(), "rules.wheel");
    add_if(std::count(lists.begin(), lists.end(), true) > 0 &&
               std::none_of(rules.begin(), rules.end(), [](const WordRule& rule) { return rule.all; }),
           "rules.list");
    add_if(!note_of(spec_, "message").empty(), "rules.message");
  }

  void describe_places(const std::vector<WordRule>& alike) {
    const WordRule& rule = alike.front();
    std::vector<std::string> words;
    words.reserve(alike.size());
    for (const WordRule& each : alike) words.push_back(words_of(each));
    if (rule.kind == WordRule::Kind::along) words.resize(1);
    const auto say = [&](std::string_view key, Arguments arguments = {}) {
      arguments.insert(arguments.end(),
                       {{"words", all_of(words)}, {"board", terms_.is_open() ? "open" : "given"}});
      add(key, arguments);
    };
    switch (rule.kind) {
      case WordRule::Kind::fill:
        return say("rules.fill", {{"ways", slot_ways(terms_)}});
      case WordRule::Kind::slots:
        return say("rules.slots", {{"ways", slot_ways(terms_)}});
      case WordRule::Kind::lines:
        if (rule.directions.size() >= terms_.board().directions().size()) return say("rules.lines.all");
        return say("rules.lines", {{"directions", directions_of(rule)}});
      case WordRule::Kind::paths:
        return say("rules.paths", {{"step", step_of(rule)}});
      case WordRule::Kind::shapes:
        return say("rules.shapes");
      case WordRule::Kind::along:
        if (alike.size() > 1 || rule.track.empty()) return say("rules.tracks", {{"count", alike.size()}});
        return say("rules.track", {{"cell", terms_.cell_name(rule.track.front())}});
      case WordRule::Kind::spell:
        return say("rules.spell");
    }
  }

  [[nodiscard]] const char* step_of(const WordRule& rule) const {
    if (rule.step != WordRule::Step::adjacent)
      return rule.step == WordRule::Step::knight ? "knight" : "linked";
    return terms_.board().is_hex() ? "hexagons" : rule.king ? "king" : "orthogonal";
  }

  [[nodiscard]] std::string directions_of(const WordRule& rule) const {
    std::vector<std::string> names;
    for (const Direction direction : rule.directions) {
      const Direction seen = is_mirrored(terms_) ? mirrored(direction) : direction;
      names.push_back(terms_.say("rules.direction", {{"direction", direction_argument(seen)}}));
    }
    return one_of(terms_.catalogue(), names);
  }

  void describe_routes(std::vector<WordRule>& alike) {
    const WordRule& rule = alike.front();
    add_if(rule.revisiting, "rules.revisiting");
    add_if(rule.uncrossed, "rules.uncrossed");
    add_if(rule.untangled && !rule.uncrossed, "rules.untangled");
    add_if(rule.unnested, "rules.unnested");
    add_if(rule.chained, "rules.chained");
    add_if(rule.reversible, "rules.reversible");
    add_if(rule.round, "rules.round");
    const int words = alike.size() == 1 && !rule.all && rule.count.hi == 1 ? 1 : 2;
    const RouteTests common = alike.size() == 1 ? rule.with : RouteTests{take_common_tests(alike)};
    if (!common.empty() && !common.front().empty())
      add("rules.with.all", {{"count", words}, {"tests", route_tests(terms_, common)}});
    for (const WordRule& each : alike)
      if (alike.size() > 1 && !each.with.empty())
        add("rules.with.some", {{"words", words_of(each)}, {"tests", route_tests(terms_, each.with)}});
  }

  void describe_board() {
    const Board& board = terms_.board();
    if (board.wraps_across() || board.wraps_down())
      add("rules.wrap", {{"seams", !board.wraps_down()     ? "across"
                                   : !board.wraps_across() ? "down"
                                                           : "both"}});
    for (const SlotRule& rule : spec_.slot_rules)
      if (rule.empty) add("rules.slot.empty", {{"slot", terms_.slot_name(*board.slot(rule.slot))}});
    if (spec_.shortest_slot && spec_.shortest_slot->value > 2)
      add("rules.slot.shortest", {{"count", spec_.shortest_slot->value}});
  }

  void describe_material() {
    const auto& pieces = spec_.pieces;
    if (!pieces.empty()) {
      const bool counted = spec_.piece_count && spec_.piece_count->value != Range{};
      add(spec_.cover_by_pieces ? "rules.pieces" : "rules.pieces.once",
          {{"pieces", counted ? amount(spec_.piece_count->value, "rules.count.pieces")
                              : terms_.say("rules.pieces.all")}});
      add_if(std::all_of(pieces.begin(), pieces.end(),
                         [](const Piece& piece) { return piece.freedom == Piece::Freedom::fixed; }),
             "rules.pieces.fixed");
    }
    if (!spec_.tiles) return;
    add_if(!spec_.tiles->use, "rules.tiles.all");
    if (spec_.tiles->use.value_or(Range{}) != Range{})
      add("rules.tiles", {{"tiles", amount(*spec_.tiles->use, "rules.count.tiles")}});
  }

  void describe_cover(const std::optional<CoverRule>& cover, const char* by) {
    if (!cover) return;
    if (cover->ranges.size() > 1) {
      add("rules.cover.counts", {{"by", by}});
    } else if (cover->ranges.front() != Range{}) {
      add("rules.cover", {{"by", by}, {"times", amount(cover->ranges.front(), "rules.count.times")}});
    }
  }

  void describe_letters() {
    add_if(spec_.crisscross.has_value(), "rules.crisscross");
    add_if(!terms_.labels().empty(), spec_.loose_labels ? "rules.labels.loose" : "rules.labels");
    if (spec_.contains) add("rules.contains", {{"letters", all_of(spec_.contains->value)}});
    add_if(std::any_of(spec_.contains_in.begin(), spec_.contains_in.end(), is_cage), "rules.cages");
    for (const ContainsRule& rule : spec_.contains_in) {
      if (is_cage(rule)) continue;
      Letters letters = rule.letters;
      std::sort(letters.begin(), letters.end());
      add("rules.contains.in", {{"letters", all_of(letters)}, {"cells", cells_name(terms_, rule.cells)}});
    }
    add_if(spec_.symmetric.has_value(), "rules.symmetric");
    add_if(spec_.symmetric_mirror.has_value(), "rules.symmetric.mirror");
  }

  void describe_limits() {
    const std::uint32_t repeat = repeat_of(spec_);
    add_if(repeat == Range::kAny, "rules.repeat.any");
    if (repeat > 1 && repeat != Range::kAny)
      add("rules.repeat", {{"times", terms_.say("rules.count.times", {{"count", repeat}})}});
    if (spec_.distinct) add("rules.distinct", {{"length", terms_.length_name(spec_.distinct->value)}});
    if (!spec_.objective) return;
    constexpr std::array kMeasures{"score", "words", "pieces", "letters", "tiles"};
    add(spec_.objective->maximize ? "rules.maximize" : "rules.minimize",
        {{"measure", kMeasures.at(static_cast<std::size_t>(spec_.objective->measure))}});
  }

  const Terms& terms_;
  const Spec& spec_;
  std::vector<std::string> sentences_;
};

}  // namespace

std::string slot_ways(const Terms& terms) {
  return terms.say("rules.slots.ways", {{"cells", terms.board().is_hex() ? "hexagons" : "squares"}});
}

std::string route_tests(const Terms& terms, const RouteTests& with) {
  constexpr std::array kTests{"from", "to", "through", "inside"};
  std::string text;
  for (const std::vector<RouteTest>& tests : with) {
    std::vector<std::string> phrases;
    phrases.reserve(tests.size());
    for (const RouteTest& test : tests)
      phrases.push_back(terms.say(test.negated ? "rules.test.not" : "rules.test",
                                  {{"test", kTests.at(static_cast<std::size_t>(test.kind))},
                                   {"cells", cells_name(terms, test.cells)}}));
    const std::string all = all_of(terms.catalogue(), phrases);
    text = text.empty() ? all : terms.say("rules.with.or", {{"items", text}, {"item", all}});
  }
  return text;
}

}  // namespace wordcover::play

std::string wordcover::rules_text(const Puzzle& puzzle) {
  if (const std::string_view own = note_of(puzzle.spec(), "rules"); !own.empty() || puzzle.is_matrix())
    return std::string(own);
  const play::Terms terms(puzzle);
  if (!terms.display().givens && !puzzle.spec().clues.empty()) return terms.say("rules.clues");
  return play::RulesWriter(terms).text();
}
