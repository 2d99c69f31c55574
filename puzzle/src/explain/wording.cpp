#include "explain/wording.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "explain/owners.hpp"
#include "explain/slot_options.hpp"
#include "wordcover/internal/phrases.hpp"

namespace wordcover::explaining {
namespace {

std::string amount(Range range) {
  const std::string lo = std::to_string(range.lo);
  const std::string hi = std::to_string(range.hi);
  if (range.lo == range.hi) return "exactly " + lo;
  if (range.hi == Range::kAny) return "at least " + lo;
  return range.lo == 0 ? "at most " + hi : lo + " to " + hi;
}

std::string amount_of(Range range, const std::string& noun) {
  const std::uint32_t last = range.hi == Range::kAny ? range.lo : range.hi;
  return amount(range) + " " + noun + (last == 1 ? "" : "s");
}

std::string done_by(const WordRule& rule) {
  switch (rule.kind) {
    case WordRule::Kind::spell:
      return "spelled from the tiles";
    case WordRule::Kind::lines:
      return "placed on lines";
    case WordRule::Kind::paths:
      return "placed on paths";
    case WordRule::Kind::shapes:
      return "placed on shapes";
    case WordRule::Kind::along:
      return "placed along the track";
    default:
      return "placed in slots";
  }
}

/// What the rule lacks, as an aside.
std::string lack_of_words(const Puzzle& puzzle, std::size_t rule) {
  const std::string lost = words_lost(puzzle, rule);
  if (!lost.empty()) return "; " + lost;
  return puzzle.model().words_of_rule(rule).empty() ? "; its set is empty" : "";
}

/// The words that rules for slots have lost to rules that put them elsewhere, as an aside.
std::string lack_in_slots(const Puzzle& puzzle) {
  const auto& rules = puzzle.spec().rules;
  const auto fills = [](const WordRule& rule) { return fills_slots(rule); };
  if (std::count_if(rules.begin(), rules.end(), fills) != 1) return {};
  const std::string lost =
      words_lost(puzzle, std::find_if(rules.begin(), rules.end(), fills) - rules.begin());
  return lost.empty() ? "" : "; of the rule for slots, " + lost;
}

Position slot_position(const Spec& spec, SlotName slot) {
  const SlotRule* rule = rule_for(spec, slot);
  return rule ? rule->position : Position{};
}

Reason describe_statement(const Puzzle& puzzle, const Demand& demand) {
  using Kind = Demand::Kind;
  const Spec& spec = puzzle.spec();
  const auto of_rule = [&](std::string text) {
    return Reason{std::move(text), {}, spec.rules[demand.index].position};
  };
  switch (demand.kind) {
    case Kind::repeat:
      if (!spec.repeat) return {"no word may be used twice"};
      return {"a word may be used " + amount_of({0, spec.repeat->value}, "time"), {}, spec.repeat->position};
    case Kind::distinct:
      return {"no two words may share a run of " + std::to_string(spec.distinct->value) + " letters",
              {},
              spec.distinct->position};
    case Kind::contains:
      return {"the board must contain " + joined(spec.contains->value), {}, spec.contains->position};
    case Kind::contains_in: {
      const ContainsRule& rule = spec.contains_in[demand.index];
      return {"the " + counted(rule.cells.size(), "cell") + " from " + name_of(rule.cells.front()) +
                  " must contain " + joined(rule.letters),
              rule.cells, rule.position};
    }
    case Kind::symmetric:
      return {"the lettered cells must be the same after a half turn", {}, *spec.symmetric};
    case Kind::symmetric_mirror:
      return {"the lettered cells must be the same from left to right", {}, *spec.symmetric_mirror};
    case Kind::uncrossed:
      return of_rule("paths may not cross");
    case Kind::untangled:
      return of_rule("a path may not cross itself");
    case Kind::unnested:
      return of_rule("no word may lie wholly on another");
    case Kind::chained:
      return of_rule("each word must start where the one before it ends");
    case Kind::route_tests:
      return of_rule("each route must pass the tests after 'with'");
    case Kind::track: {
      const WordRule& rule = spec.rules[demand.index];
      return {"words must lie end to end along the track from " + name_of(rule.track.front()) + " to " +
                  name_of(rule.track.back()) + lack_of_words(puzzle, demand.index),
              rule.track, rule.position};
    }
    case Kind::labels:
      if (spec.loose_labels) return {"equal labels must hold equal letters", {}, spec.grid->position};
      return {"equal labels must hold equal letters, and different labels different ones",
              {},
              spec.grid->position};
    case Kind::crisscross:
      return {"the words must make one connected crossword", {}, *spec.crisscross};
    case Kind::bag:
      if (fills_slots(spec))
        return {"each cell of a slot needs a tile that a word can use", {}, spec.tiles->position};
      return {"each letter on the board needs a tile", {}, spec.tiles->position};
    case Kind::tile_use:
      return {(spec.tiles->use ? amount_of(*spec.tiles->use, "tile") : "every tile") + " must be used",
              {},
              spec.tiles->position};
    case Kind::piece_count:
      return {amount_of(spec.piece_count->value, "piece") + " must be used", {}, spec.piece_count->position};
    case Kind::piece: {
      const Piece& piece = spec.pieces[demand.index];
      return {"piece " + piece.name + " must be used " + amount_of(piece.copies, "time"), {}, piece.position};
    }
    default: {
      const WordRule& rule = spec.rules[demand.index];
      return of_rule((rule.all ? "all words" : amount_of(rule.count, "word")) + " must be " + done_by(rule) +
                     lack_of_words(puzzle, demand.index));
    }
  }
}

Reason describe_cover(const Spec& spec, Demand::Kind kind, Range range, const std::vector<Cell>& cells) {
  constexpr std::size_t kMostNamed = 6;
  std::vector<std::string> names;
  names.reserve(cells.size());
  for (const Cell cell : cells) names.push_back(name_of(cell));
  const bool by_words = kind == Demand::Kind::word_cover;
  const auto& rule = by_words ? spec.cover_by_words : spec.cover_by_pieces;
  const std::string subject =
      cells.size() > kMostNamed ? std::to_string(cells.size()) + " of the marked cells" : in_a_row(names);
  return {subject + (cells.size() > 1 ? " must each" : " must") + " be covered by " +
              (by_words ? "words " : "pieces ") + amount_of(range, "time"),
          cells, rule ? rule->position : Position{}};
}

Reason describe_slot(const Spec& spec, const Slot& slot, std::size_t matching) {
  const std::string pattern = slot_pattern(*spec.grid, slot);
  const std::string words = matching == 1 ? "the one word that fits it"
                                          : "one of the " + std::to_string(matching) + " words that fit it";
  const bool given = pattern.find('?') == std::string::npos && matching == 1;
  return {name_of(slot.name) + (given ? " is " + pattern : ", " + pattern + ", needs " + words), slot.cells,
          slot_position(spec, slot.name)};
}

}  // namespace

std::string in_a_row(const std::vector<std::string>& parts) {
  std::string text;
  for (std::size_t i = 0; i < parts.size(); ++i)
    text += (i == 0 ? "" : i + 1 == parts.size() ? " and " : ", ") + parts[i];
  return text;
}

std::vector<Reason> describe(const Puzzle& puzzle, const Demands& demands, const Model& plain) {
  using Kind = Demand::Kind;
  const Spec& spec = puzzle.spec();
  const std::vector<Slot> slots = slots_of(spec);
  const SlotOptions options(plain, slots.size());
  std::vector<Reason> reasons;
  std::vector<Reason> statements;
  std::map<std::uint32_t, std::vector<std::string>> words;
  std::map<std::tuple<Kind, std::uint32_t, std::uint32_t>, std::vector<Cell>> covers;
  for (const Demand& demand : demands) {
    if (demand.kind == Kind::slot) {
      reasons.push_back(describe_slot(spec, slots[demand.index], options.matching(demand.index).size()));
    } else if (demand.kind == Kind::item) {
      const cover::Bounds bounds = puzzle.solver().matrix().bounds(demand.index);
      reasons.push_back({"item " + puzzle.model().item_name(demand.index) + " must be covered " +
                         amount_of({bounds.lo, bounds.hi}, "time")});
    } else if (demand.kind == Kind::word) {
      words[demand.index].push_back(joined(language_of(spec).letters(demand.text)));
    } else if (demand.kind == Kind::word_cover || demand.kind == Kind::piece_cover) {
      const int square = static_cast<int>(demand.index);
      const Range range = cover_at(spec, demand.kind, square);
      covers[{demand.kind, range.lo, range.hi}].push_back(spec.grid->cell(square));
    } else {
      statements.push_back(describe_statement(puzzle, demand));
    }
  }
  for (const auto& [key, cells] : covers)
    reasons.push_back(describe_cover(spec, std::get<0>(key), {std::get<1>(key), std::get<2>(key)}, cells));
  for (const auto& [rule, texts] : words)
    reasons.push_back(
        {in_a_row(texts) + " must be " + done_by(spec.rules[rule]), {}, spec.rules[rule].position});
  reasons.insert(reasons.end(), statements.begin(), statements.end());
  return reasons;
}

std::optional<Reason> describe_unmet(const Puzzle& puzzle, cover::Item item) {
  if (puzzle.is_matrix()) return Reason{"no option covers item " + puzzle.model().item_name(item)};
  const Spec& spec = puzzle.spec();
  const Origin origin = puzzle.model().origin(item);
  const auto reason = [&](std::string text) {
    return Reason{std::move(text), origin.cell ? std::vector{*origin.cell} : std::vector<Cell>{},
                  origin.position};
  };
  switch (origin.kind) {
    case Origin::Kind::slot: {
      const Slot slot = slots_of(spec)[origin.index];
      return Reason{"no word fits " + name_of(slot.name) + ", " + slot_pattern(*spec.grid, slot) +
                        lack_in_slots(puzzle),
                    slot.cells, slot_position(spec, slot.name)};
    }
    case Origin::Kind::word:
      return reason(origin.text + " fits nowhere");
    case Origin::Kind::word_count:
      if (puzzle.model().words_of_rule(origin.index).empty())
        return reason("this rule has no word to use" + lack_of_words(puzzle, origin.index));
      return reason("no word of this rule can be " + done_by(spec.rules[origin.index]) +
                    lack_of_words(puzzle, origin.index));
    case Origin::Kind::track:
      return reason("no word of this track can cover " + name_of(origin.cell.value_or(Cell{})) +
                    lack_of_words(puzzle, origin.index));
    case Origin::Kind::word_cover:
      return reason("no word can cover " + name_of(origin.cell.value_or(Cell{})));
    case Origin::Kind::piece_cover:
      return reason("no piece can cover " + name_of(origin.cell.value_or(Cell{})));
    case Origin::Kind::tile: {
      const Letters& letters = spec.tiles->tiles[origin.index].letters;
      return reason("no word can use the " + (letters.empty() ? "blank" : "tile " + joined(letters)));
    }
    case Origin::Kind::piece:
      return reason("piece " + spec.pieces[origin.index].name + " fits nowhere");
    default:
      return std::nullopt;
  }
}

}  // namespace wordcover::explaining
