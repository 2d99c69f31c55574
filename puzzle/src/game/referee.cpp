#include "game/referee.hpp"

#include <algorithm>
#include <utility>

#include "game/blanks.hpp"

namespace wordcover::play {
namespace {

/// The last of the moves that put a letter in the cell.
std::optional<std::size_t> writer_of(Cell cell, std::span<const Played* const> moves, const Terms& terms) {
  const auto twins = terms.twins(cell);
  for (std::size_t i = moves.size(); i-- > 0;) {
    const Move& move = moves[i]->move;
    for (std::size_t at = 0; at < move.cells.size() && at < move.letters.size(); ++at)
      if (!move.letters[at].empty() && std::find(twins.begin(), twins.end(), move.cells[at]) != twins.end())
        return i;
  }
  return std::nullopt;
}

bool lies_within(const Move& inner, const Move& outer) {
  return std::all_of(inner.cells.begin(), inner.cells.end(), [&](Cell cell) {
    return std::find(outer.cells.begin(), outer.cells.end(), cell) != outer.cells.end();
  });
}

/// Whether two readings of the same moves can be two answers: by their tiles, rules or order.
bool readings_differ(const Spec& spec) {
  return spec.tiles || std::any_of(spec.rules.begin(), spec.rules.end(),
                                   [](const WordRule& rule) { return is_sharing(rule) || rule.chained; });
}

bool holds_with_some_blanks(const Terms& terms, const Lettering& lettering, Solution answer) {
  const Blanks blanks = blanks_on(terms, lettering, answer.words);
  answer.blanks = blanks.needed;
  for (const Cell next : blanks.optional) {
    if (!terms.puzzle().verify(answer)) return true;
    answer.blanks.push_back(next);
  }
  return !terms.puzzle().verify(answer);
}

}  // namespace

Referee::Referee(const Terms& terms)
    : terms_(terms), interpreter_(terms), readings_(terms.puzzle().solver().matrix()) {
  const auto& rules = terms.spec().rules;
  if (std::any_of(rules.begin(), rules.end(), [](const WordRule& rule) { return rule.unnested; }))
    owned_ = words_of_rules(terms.spec(), terms.puzzle().word_sets());
}

Decided Referee::decide(const Move& move, std::span<const Played> moves, const Lettering& lettering) {
  Interpretation meant = interpreter_.interpret(move, lettering);
  Decided decided{std::move(meant.ruling)};
  if (!decided.ruling) return decided;

  std::vector<const Played*> others;
  for (const Played& other : moves) {
    if (move.kind == Move::Kind::letter && other.move.kind == Move::Kind::letter) {
      const auto twins = terms_.twins(move.cells.front());
      if (std::find(twins.begin(), twins.end(), other.move.cells.front()) != twins.end()) {
        decided.replaced = others.size();
        continue;
      }
    }
    others.push_back(&other);
  }
  Lettering rest = decided.replaced ? Lettering(terms_) : lettering;
  if (decided.replaced)
    for (const Played* other : others) rest.add(other->move);

  if (move.kind == Move::Kind::letter && move.text.empty()) {
    const Cell cell = move.cells.front();
    if (!decided.replaced && !rest.at(cell).empty()) {
      decided.ruling = terms_.refusal(Fault::letter_clash, "ruling.letter.part", {}, cell);
      decided.ruling.clash = writer_of(cell, others, terms_);
    }
    return decided;
  }
  for (Played& candidate : meant.candidates) {
    decided.ruling = admit(candidate, others, rest);
    if (!decided.ruling) continue;
    decided.played = std::move(candidate);
    break;
  }
  if (auto& clash = decided.ruling.clash; clash && decided.replaced && *clash >= *decided.replaced) ++*clash;
  return decided;
}

Ruling Referee::admit(const Played& played, std::vector<const Played*> others, Lettering lettering) {
  const Move& move = played.move;
  const auto blame = [](Ruling ruling, std::optional<std::size_t> clash) {
    ruling.clash = clash;
    return ruling;
  };
  for (std::size_t i = 0; i < others.size() && move.kind != Move::Kind::spelling; ++i)
    if (Ruling ruling = check_pair(played, *others[i]); !ruling) return blame(std::move(ruling), i);
  // The matrix may limit a spelled word by how often its option can be taken, which no item shows.
  std::uint32_t uses = 0;
  for (std::size_t i = 0; i < others.size() && move.kind == Move::Kind::spelling; ++i)
    if (same_placement(others[i]->move, move) && ++uses == repeat_of(terms_.spec()))
      return blame(terms_.refusal(Fault::repeated, "ruling.word.used", {{"word", move.text}}), i);
  for (std::size_t i = 0; i < move.cells.size() && i < move.letters.size(); ++i) {
    const Cell cell = move.cells[i];
    if (!move.letters[i].empty() && !lettering.at(cell).empty() && lettering.at(cell) != move.letters[i])
      return blame(terms_.refusal(Fault::letter_clash, "ruling.letter.held",
                                  {{"cell", terms_.cell_name(cell)}, {"held", lettering.at(cell)}}, cell),
                   writer_of(cell, others, terms_));
  }
  lettering.add(move);
  if (Ruling ruling = check_labels(move, lettering); !ruling)
    return blame(ruling, writer_of(*ruling.cell, others, terms_));
  if (Ruling ruling = check_contains(lettering); !ruling) return ruling;
  if (!blanks_on(terms_, lettering).are_enough)
    return terms_.refusal(Fault::no_tiles, "ruling.tiles.short", {{"move", terms_.move_name(move)}});

  others.push_back(&played);
  readings_.reset(others);
  if (readings_.next()) return {};
  const auto& clash = readings_.clash();
  if (!clash) return terms_.refusal(Fault::other, "ruling.tiles.unclear");
  const bool by_other = clash->holder && *clash->holder + 1 < others.size();
  return blame(explain(*clash, move, by_other ? &others[*clash->holder]->move : nullptr),
               by_other ? clash->holder : std::nullopt);
}

Ruling Referee::check_pair(const Played& played, const Played& other) const {
  const Move& move = played.move;
  if (same_placement(other.move, move))
    return terms_.refusal(Fault::repeated, "ruling.again", {{"move", terms_.move_name(move)}});
  if (owned_.empty() || move.kind != Move::Kind::word || other.move.kind != Move::Kind::word) return {};
  const bool inside = lies_within(move, other.move);
  if (!inside && !lies_within(other.move, move)) return {};
  if (const auto rule = unnested_rule(played); !rule || rule != unnested_rule(other)) return {};
  return terms_.refusal(
      Fault::other, "ruling.route.nested",
      {{"inner", (inside ? move : other.move).text}, {"outer", (inside ? other.move : move).text}});
}

std::optional<std::size_t> Referee::unnested_rule(const Played& played) const {
  const auto& rules = terms_.spec().rules;
  const Letters& letters = played.move.letters;
  const bool palindrome = std::equal(letters.begin(), letters.end(), letters.rbegin());
  std::optional<std::size_t> found;
  for (std::size_t rule = 0; rule < rules.size(); ++rule) {
    if (rules[rule].kind == WordRule::Kind::spell || !owned_[rule].find(letters) ||
        route_fault(terms_.board(), rules[rule], played.move.cells, palindrome))
      continue;
    if (found || !rules[rule].unnested) return std::nullopt;
    found = rule;
  }
  return found;
}

Ruling Referee::check_labels(const Move& move, const Lettering& lettering) const {
  for (const Cell cell : move.cells) {
    const auto label = terms_.square(cell).label;
    const std::string& letter = lettering.at(cell);
    if (!label || letter.empty()) continue;
    for (const auto& [other, cells] : terms_.labels()) {
      const auto lettered = std::find_if(
          cells.begin(), cells.end(), [&](Cell each) { return each != cell && !lettering.at(each).empty(); });
      if (lettered == cells.end()) continue;
      const std::string& held = lettering.at(*lettered);
      if (other == *label ? held == letter : held != letter || terms_.spec().loose_labels) continue;
      Ruling ruling = terms_.refusal(Fault::letter_clash,
                                     other == *label ? "ruling.letter.number" : "ruling.letter.label",
                                     {{"letter", held}, {"first", other}, {"second", *label}}, *lettered);
      ruling.subject = {Subject::Kind::label, std::to_string(other), cells};
      return ruling;
    }
  }
  return {};
}

Ruling Referee::check_contains(const Lettering& lettering) const {
  for (const ContainsRule& rule : terms_.spec().contains_in) {
    Letters missing = rule.letters;
    std::size_t room = 0;
    for (const Cell cell : rule.cells) {
      if (lettering.at(cell).empty()) ++room;
      const auto there = std::find(missing.begin(), missing.end(), lettering.at(cell));
      if (there != missing.end()) missing.erase(there);
    }
    if (missing.size() <= room) continue;
    std::sort(missing.begin(), missing.end());
    Ruling ruling = terms_.refusal(Fault::bad_letter, "ruling.letter.contains",
                                   {{"letters", all_of(terms_.catalogue(), missing)}});
    ruling.subject.cells = rule.cells;
    return ruling;
  }
  return {};
}

Ruling Referee::explain(const Readings::Clash& clash, const Move& move, const Move* holder) const {
  const Origin origin = terms_.model().origin(clash.item);
  const Subject subject = terms_.subject(origin);
  const auto refuse = [&](Fault fault, std::string_view key, const Arguments& arguments) {
    const bool is_slot = origin.kind == Origin::Kind::slot;
    Ruling ruling = terms_.refusal(fault, key, arguments, is_slot ? subject.cells.front() : origin.cell);
    ruling.subject = subject;
    return ruling;
  };
  switch (origin.kind) {
    case Origin::Kind::slot:
      return refuse(Fault::occupied, "ruling.slot.full",
                    {{"slot", terms_.slot_name(terms_.board().slots().at(origin.index))}});
    case Origin::Kind::word:
      return refuse(Fault::repeated, "ruling.word.used", {{"word", move.text}});
    case Origin::Kind::word_count:
      return refuse(Fault::too_many, "ruling.word.enough",
                    {{"words", terms_.words_name(origin.index, true)}});
    case Origin::Kind::word_cover:
      return refuse(Fault::occupied, "ruling.cell.used", {{"spot", terms_.spot_name(origin.cell.value())}});
    case Origin::Kind::piece_cover:
      return refuse(Fault::occupied, "ruling.cell.covered",
                    {{"cell", terms_.cell_name(origin.cell.value())}});
    case Origin::Kind::track:
      return refuse(Fault::occupied, "ruling.cell.track", {{"cell", terms_.cell_name(origin.cell.value())}});
    case Origin::Kind::turn:
      return refuse(Fault::other, "ruling.word.chain", {{"word", move.text}});
    case Origin::Kind::tile:
      return refuse(Fault::no_tiles, "ruling.tiles.gone", {{"tile", tile_argument(subject.name)}});
    case Origin::Kind::piece:
      return refuse(Fault::too_many, "ruling.piece.gone", {{"piece", subject.name}});
    default:
      break;
  }
  if (!holder) return refuse(Fault::other, "ruling.not_so", {{"move", terms_.move_name(move)}});
  const bool at_corner = origin.cell && !terms_.puzzle().solver().matrix().is_primary(clash.item) &&
                         origin.kind == Origin::Kind::other &&
                         terms_.board().cross(move.cells, holder->cells);
  return refuse(Fault::other, at_corner ? "ruling.route.crosses" : "ruling.against",
                {{"move", terms_.move_name(move)}, {"other", terms_.move_name(*holder)}});
}

bool Referee::is_solution(std::span<const Played> moves, const Lettering& lettering,
                          std::optional<std::int64_t> objective) {
  const Model& model = terms_.model();
  const auto implied = lettering.implied_routes();
  const auto& slot_rules = terms_.spec().slot_rules;
  const auto left_empty =
      std::count_if(slot_rules.begin(), slot_rules.end(), [](const SlotRule& rule) { return rule.empty; });
  if (fills_slots(terms_.spec()) && implied.size() + left_empty < terms_.board().slots().size()) return false;

  Solution written;
  written.objective = objective;
  written.grid.assign(terms_.board().rows(), std::vector<std::string>(terms_.board().columns(), "#"));
  for (const Cell cell : terms_.board().cells()) written.grid[cell.row][cell.column] = lettering.at(cell);
  for (const auto& route : implied) {
    if (std::any_of(moves.begin(), moves.end(), [&](const Played& played) {
          return played.move.kind == Move::Kind::word && played.move.cells == route;
        }))
      continue;
    UsedWord word{{}, 0, route};
    for (const Cell cell : route) word.word += lettering.at(cell);
    const auto ways = model.encode(word);
    if (ways.empty()) return false;
    written.words.push_back(model.decode(ways.front()).words.at(0));
  }

  std::vector<const Played*> all;
  for (const Played& played : moves) all.push_back(&played);
  readings_.reset(std::move(all));
  while (readings_.next()) {
    std::vector<cover::Option> taken;
    for (const cover::Decision& decision : readings_.decisions())
      if (decision.kind == cover::Decision::Kind::take) taken.push_back(decision.option);
    Solution played = model.decode(taken);
    Solution answer = written;
    answer.pieces = std::move(played.pieces);
    answer.words.insert(answer.words.end(), played.words.begin(), played.words.end());
    if (holds_with_some_blanks(terms_, lettering, std::move(answer))) return true;
    if (!readings_differ(terms_.spec())) break;
  }
  return false;
}

}  // namespace wordcover::play
