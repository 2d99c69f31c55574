#include "game/interpreter.hpp"

#include <algorithm>
#include <utility>

#include "game/rules.hpp"
#include "wordcover/internal/random.hpp"
#include "wordcover/internal/unicode.hpp"

namespace wordcover::play {
namespace {

template <class Range, class Value>
bool is_among(const Range& range, const Value& value) {
  return std::find(range.begin(), range.end(), value) != range.end();
}

}  // namespace

Interpreter::Interpreter(const Terms& terms) : terms_(terms), language_(language_of(terms.spec())) {
  for (const WordRule& rule : terms.spec().rules) words_.push_back(terms.puzzle().words(rule.set));
  terms.model().prepare_to_encode();
}

std::uint64_t Interpreter::hash_of_listed_words() const {
  std::uint64_t hash = 0;
  for (std::size_t rule = 0; rule < words_.size(); ++rule)
    for (std::uint32_t word = 0; terms_.spec().rules[rule].all && word < words_[rule].size(); ++word)
      hash = hash_text(hash, words_[rule].text(word));
  return hash;
}

Interpretation Interpreter::interpret(const Move& move, const Lettering& lettering) const {
  if (move.kind != Move::Kind::spelling && !terms_.spec().grid)
    return {terms_.refusal(Fault::wrong_kind, "ruling.no_board")};
  if (move.kind == Move::Kind::spelling && !move.cells.empty())
    return {terms_.refusal(Fault::wrong_kind, "ruling.tiles.cells")};
  for (const Cell cell : move.cells)
    if (!terms_.board().has(cell))
      return {terms_.refusal(Fault::off_board, "ruling.no_cell", {{"cell", terms_.cell_name(cell)}}, cell)};
  try {
    switch (move.kind) {
      case Move::Kind::letter:
        return letter(move);
      case Move::Kind::word:
        return word(move, lettering);
      case Move::Kind::spelling:
        return spelling(move);
      case Move::Kind::piece:
        return piece(move);
    }
  } catch (const Error&) {
    return {terms_.refusal(Fault::bad_letter, "ruling.unreadable")};
  }
  return {terms_.refusal(Fault::wrong_kind, "ruling.no_such_move")};
}

Played Interpreter::in_matrix(const Move& move) const {
  Played played{move, deduce::ways_of(terms_.model(), move)};
  if (played.ways.empty() || move.kind == Move::Kind::letter) return played;
  std::vector<cover::Option> options;
  for (const cover::Decision& decision : played.ways.front().decisions) options.push_back(decision.option);
  played.move = deduce::moves_of(terms_.model().decode(options)).at(0);
  return played;
}

Ruling Interpreter::why_not_here(const std::string& letter, Cell cell) const {
  const Square& square = terms_.square(cell);
  const std::string name = terms_.cell_name(cell);
  if (!square.given.empty() && joined(square.given) != letter)
    return terms_.refusal(Fault::letter_clash, "ruling.letter.other",
                          {{"cell", name}, {"held", joined(square.given)}, {"letter", letter}}, cell);
  if (!square.choices.empty() && !is_among(square.choices, letter))
    return terms_.refusal(Fault::bad_letter, "ruling.letter.choices",
                          {{"cell", name}, {"letters", joined(square.choices, " ")}}, cell);
  return {};
}

Interpretation Interpreter::letter(const Move& move) const {
  if (move.cells.size() != 1) return {terms_.refusal(Fault::bad_route, "ruling.letter.cells")};
  const Cell cell = move.cells.front();
  if (!terms_.square(cell).given.empty())
    return {
        terms_.refusal(Fault::letter_clash, "ruling.letter.given", {{"spot", terms_.spot_name(cell)}}, cell)};
  if (!terms_.model().letter_item(cell))
    return {
        terms_.refusal(Fault::wrong_kind, "ruling.letter.none", {{"cell", terms_.cell_name(cell)}}, cell)};
  if (move.text.empty()) return {{}, {Played{Move::write(cell, "")}}};

  const Letters letters = language_.letters(move.text);
  if (letters.size() != 1) return {terms_.refusal(Fault::bad_letter, "ruling.letter.one", {}, cell)};
  if (Ruling ruling = why_not_here(letters.front(), cell); !ruling) return {std::move(ruling)};
  Played played = in_matrix({Move::Kind::letter, letters.front(), {cell}, letters});
  if (played.ways.empty())
    return {terms_.refusal(Fault::bad_letter, "ruling.letter.unused", {{"letter", letters.front()}}, cell)};
  return {{}, {std::move(played)}};
}

Interpretation Interpreter::word(const Move& move, const Lettering& lettering) const {
  if (move.cells.empty()) return {terms_.refusal(Fault::bad_route, "ruling.route.none")};
  Letters letters = language_.letters(move.text.empty() ? joined(move.letters) : move.text);
  if (move.text.empty() && move.letters.empty()) {
    for (const Cell cell : move.cells) {
      const Letters& given = terms_.square(cell).given;
      if (lettering.at(cell).empty())
        return {
            terms_.refusal(Fault::bad_route, "ruling.route.empty", {{"cell", terms_.cell_name(cell)}}, cell)};
      letters.insert(letters.end(), given.begin(), given.end());
      if (given.empty()) letters.push_back(lettering.at(cell));
    }
  }
  Played played = in_matrix(Move::trace(move.cells, joined(letters)));
  if (played.ways.empty()) return {why_not_on_board(letters, move.cells)};
  return {{}, {std::move(played)}};
}

Ruling Interpreter::why_not_route(const WordRule& rule, const std::vector<Cell>& route,
                                  RouteFault fault) const {
  const Cell cell = route[fault.at];
  const auto refuse = [&](std::string_view key, Arguments arguments = {}) {
    arguments.emplace_back("spot", terms_.spot_name(cell));
    arguments.emplace_back("before", terms_.spot_name(route[fault.at - (fault.at > 0 ? 1 : 0)]));
    return terms_.refusal(Fault::bad_route, key, arguments,
                          fault.at > 0 ? std::optional(cell) : std::nullopt);
  };
  switch (fault.kind) {
    case RouteFault::Kind::not_a_slot:
      return refuse("ruling.route.slot", {{"ways", slot_ways(terms_)}});
    case RouteFault::Kind::revisits:
      return refuse("ruling.route.twice");
    case RouteFault::Kind::not_adjacent:
      return refuse("ruling.route.apart");
    case RouteFault::Kind::barred:
      return refuse("ruling.route.bar");
    case RouteFault::Kind::diagonal:
      return refuse("ruling.route.diagonal");
    case RouteFault::Kind::not_a_knights_move:
      return refuse("ruling.route.knight");
    case RouteFault::Kind::not_linked:
      return refuse("ruling.route.link");
    case RouteFault::Kind::off_track:
      return refuse("ruling.route.track");
    case RouteFault::Kind::bends:
      return refuse("ruling.route.bends");
    case RouteFault::Kind::direction:
      return refuse("ruling.route.direction");
    case RouteFault::Kind::tangled:
      return refuse("ruling.route.tangled");
    case RouteFault::Kind::not_connected:
      return refuse("ruling.route.shape");
    case RouteFault::Kind::out_of_order:
      return refuse("ruling.route.order");
    case RouteFault::Kind::fails_tests:
      break;
  }
  return refuse("ruling.route.tests", {{"tests", route_tests(terms_, rule.with)}});
}

Ruling Interpreter::why_not_on_board(const Letters& letters, const std::vector<Cell>& route) const {
  const Spec& spec = terms_.spec();
  const bool palindrome = std::equal(letters.begin(), letters.end(), letters.rbegin());
  std::vector<std::size_t> fitting;
  Ruling misfit = terms_.refusal(Fault::wrong_kind, "ruling.no_words");
  bool misfit_has_word = false;
  for (std::size_t index = 0; index < spec.rules.size(); ++index) {
    const WordRule& rule = spec.rules[index];
    if (rule.kind == WordRule::Kind::spell) continue;
    const auto fault = route_fault(terms_.board(), rule, route, palindrome);
    const bool has_word = words_[index].find(letters).has_value();
    if (!fault) fitting.push_back(index);
    // The rule that has the word is the one that the player meant.
    if (!fault || misfit_has_word || (misfit.fault != Fault::wrong_kind && !has_word)) continue;
    misfit = why_not_route(rule, route, *fault);
    misfit_has_word = has_word;
  }
  if (fitting.empty()) return misfit;

  const auto width = [&](Cell cell) { return std::max<std::size_t>(terms_.square(cell).given.size(), 1); };
  std::size_t room = 0;
  for (const Cell cell : route) room += width(cell);
  if (room != letters.size())
    return terms_.refusal(Fault::bad_route, "ruling.route.length",
                          {{"length", terms_.length_name(letters.size())}, {"room", room}});
  std::size_t at = 0;
  for (const Cell cell : route) {
    if (Ruling ruling = why_not_here(joined(std::span(letters).subspan(at, width(cell))), cell); !ruling)
      return ruling;
    at += width(cell);
  }
  if (Ruling ruling = why_not_wanted(letters, fitting); !ruling) return misfit_has_word ? misfit : ruling;

  for (const Cell cell : route)
    if (std::count(route.begin(), route.end(), cell) >
        std::int64_t{word_cover_at(spec, terms_.board().index(cell)).hi})
      return terms_.refusal(Fault::occupied, "ruling.route.often", {{"spot", terms_.spot_name(cell)}}, cell);
  for (std::size_t i = 0; room == route.size() && i < room; ++i)
    for (std::size_t j = 0; j < i; ++j)
      if (letters[i] != letters[j] && is_among(terms_.twins(route[i]), route[j]))
        return terms_.refusal(
            Fault::letter_clash, "ruling.letter.both",
            {{"cell", terms_.cell_name(route[i])}, {"held", letters[j]}, {"letter", letters[i]}}, route[i]);
  return terms_.refusal(Fault::other, "ruling.no_room", {{"move", joined(letters)}});
}

Ruling Interpreter::why_not_wanted(const Letters& letters, const std::vector<std::size_t>& rules) const {
  bool length_wanted = false;
  bool only_listed = true;
  for (const std::size_t rule : rules) {
    if (words_[rule].find(letters)) return {};
    length_wanted |= lengths_of(terms_.spec(), terms_.spec().rules[rule]).contains(letters.size());
    only_listed &= terms_.spec().rules[rule].all;
  }
  if (letters.empty()) return terms_.refusal(Fault::not_a_word, "ruling.word.empty");
  const std::string_view key = !length_wanted ? "ruling.word.length"
                               : only_listed  ? "ruling.word.unlisted"
                                              : "ruling.word.unknown";
  Ruling ruling = terms_.refusal(Fault::not_a_word, key,
                                 {{"word", joined(letters)}, {"length", terms_.length_name(letters.size())}});
  ruling.subject = {Subject::Kind::word, joined(letters)};
  return ruling;
}

Interpretation Interpreter::spelling(const Move& move) const {
  std::vector<std::size_t> rules;
  for (std::size_t rule = 0; rule < words_.size(); ++rule)
    if (terms_.spec().rules[rule].kind == WordRule::Kind::spell) rules.push_back(rule);
  if (rules.empty()) return {terms_.refusal(Fault::wrong_kind, "ruling.no_spelling")};

  const Letters letters = language_.letters(move.text.empty() ? joined(move.letters) : move.text);
  Move asked = Move::spell(joined(letters));
  for (const std::string& tile : move.letters)
    asked.letters.push_back(tile == "?" ? tile : joined(language_.letters(tile)));
  Played played = in_matrix(asked);
  if (played.ways.empty()) {
    if (Ruling ruling = why_not_wanted(letters, rules); !ruling) return {std::move(ruling)};
    Ruling ruling =
        terms_.refusal(Fault::no_tiles, asked.letters.empty() ? "ruling.tiles.cannot" : "ruling.tiles.wrong",
                       {{"word", asked.text}});
    ruling.subject = {Subject::Kind::word, asked.text};
    return {std::move(ruling)};
  }
  // The tiles stay open, so that a choice the player never made is not held against them.
  if (asked.letters.empty() && played.ways.size() > 1) played.move.letters.clear();
  return {{}, {std::move(played)}};
}

Interpretation Interpreter::piece(const Move& move) const {
  const auto& pieces = terms_.spec().pieces;
  if (pieces.empty()) return {terms_.refusal(Fault::wrong_kind, "ruling.no_pieces")};
  const std::string name = fold_case(move.text);
  const auto piece = std::find_if(pieces.begin(), pieces.end(),
                                  [&](const Piece& known) { return fold_case(known.name) == name; });
  if (piece == pieces.end()) return {terms_.refusal(Fault::bad_piece, "ruling.piece.unknown")};
  if (!move.letters.empty() && move.letters.size() != move.cells.size())
    return {terms_.refusal(Fault::bad_piece, "ruling.piece.letters")};

  Interpretation meant{terms_.refusal(Fault::bad_piece, "ruling.piece.shape", {{"piece", piece->name}})};
  meant.ruling.subject = {Subject::Kind::piece, piece->name};
  for (const UsedPiece& lying : terms_.board().ways_to_lie(*piece, move.cells)) {
    bool as_asked = true;
    for (std::size_t i = 0; i < move.letters.size(); ++i) {
      const auto at =
          std::lower_bound(lying.cells.begin(), lying.cells.end(), move.cells[i]) - lying.cells.begin();
      as_asked &=
          joined(language_.letters(move.letters[i])) == (lying.letters.empty() ? "" : lying.letters[at]);
    }
    if (!as_asked) continue;
    Played played = in_matrix(Move::place(lying.name, lying.cells, lying.letters));
    if (!played.ways.empty()) {
      meant.candidates.push_back(std::move(played));
      continue;
    }
    meant.ruling = terms_.refusal(Fault::other, "ruling.no_room", {{"move", terms_.move_name(played.move)}});
    for (std::size_t i = 0; i < lying.letters.size(); ++i)
      if (Ruling ruling = why_not_here(lying.letters[i], lying.cells[i]);
          !ruling && !lying.letters[i].empty())
        meant.ruling = std::move(ruling);
  }
  if (!meant.candidates.empty()) meant.ruling = {};
  return meant;
}

}  // namespace wordcover::play
