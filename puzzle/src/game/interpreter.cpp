#include "game/interpreter.hpp"

#include <algorithm>
#include <utility>

#include "game/geometry.hpp"
#include "wordcover/internal/random.hpp"

namespace wordcover::play {
namespace {

template <class Range, class Value>
bool is_among(const Range& range, const Value& value) {
  return std::find(range.begin(), range.end(), value) != range.end();
}

bool same_ignoring_case(std::string_view a, std::string_view b) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c; };
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [&](char x, char y) { return lower(x) == lower(y); });
}

}  // namespace

Ruling refusal(Fault fault, std::string phrase, std::optional<Cell> cell) {
  return {fault, sentence(std::move(phrase)), cell};
}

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

Meaning Interpreter::interpret(const Move& move, const Sheet& sheet) const {
  if (move.kind != Move::Kind::spelling && !terms_.spec().grid)
    return {refusal(Fault::wrong_kind, "this puzzle has no board; its words are spelled with tiles")};
  if (move.kind == Move::Kind::spelling && !move.cells.empty())
    return {refusal(Fault::wrong_kind, "a word that is spelled with tiles lies on no cells")};
  for (const Cell cell : move.cells)
    if (!terms_.grid().has(cell))
      return {refusal(Fault::off_board, "there is no cell in " + cell_phrase(cell), cell)};
  try {
    switch (move.kind) {
      case Move::Kind::letter:
        return letter(move);
      case Move::Kind::word:
        return word(move, sheet);
      case Move::Kind::spelling:
        return spelling(move);
      case Move::Kind::piece:
        return piece(move);
    }
  } catch (const Error& error) {  // Text that cannot be read as letters.
    return {refusal(Fault::bad_letter, error.diagnostic().message)};
  }
  return {refusal(Fault::wrong_kind, "there is no such kind of move")};
}

Played Interpreter::played(const std::vector<std::vector<cover::Option>>& ways) const {
  Played result{Terms::moves_of(terms_.model().decode(ways.front())).at(0)};
  std::vector<cover::Entry> entries;
  for (const auto& options : ways) {
    Way& way = result.ways.emplace_back();
    for (const cover::Option option : options) {
      way.decisions.push_back(cover::Decision::take(option));
      terms_.puzzle().solver().matrix().expand(option, entries);
      way.entries.insert(way.entries.end(), entries.begin(), entries.end());
    }
  }
  return result;
}

Ruling Interpreter::why_not_here(const std::string& letter, Cell cell) const {
  const Square& square = terms_.grid().at(cell);
  if (!square.given.empty() && joined(square.given) != letter)
    return refusal(Fault::letter_clash,
                   cell_phrase(cell) + " holds " + joined(square.given) + ", not " + letter, cell);
  if (!square.choices.empty() && !is_among(square.choices, letter))
    return refusal(Fault::bad_letter, cell_phrase(cell) + " takes only one of " + joined(square.choices, " "),
                   cell);
  return {};
}

Meaning Interpreter::letter(const Move& move) const {
  if (move.cells.size() != 1) return {refusal(Fault::bad_route, "a letter goes in one cell")};
  const Cell cell = move.cells.front();
  if (const Letters& given = terms_.grid().at(cell).given; !given.empty())
    return {refusal(Fault::letter_clash, terms_.cell_with_letter(cell) + " is given and cannot be changed",
                    cell)};
  const auto item = terms_.model().letter_item(cell);
  if (!item) return {refusal(Fault::wrong_kind, "no letter can go in " + cell_phrase(cell), cell)};
  if (move.text.empty()) return {{}, {Played{Move::write(cell, "")}}};

  const Letters letters = language_.letters(move.text);
  if (letters.size() != 1) return {refusal(Fault::bad_letter, "a cell holds one letter", cell)};
  const std::string& text = letters.front();
  if (Ruling ruling = why_not_here(text, cell); !ruling) return {std::move(ruling)};
  const auto alphabet = terms_.model().alphabet();
  const auto colour =
      static_cast<cover::Colour>(std::find(alphabet.begin(), alphabet.end(), text) - alphabet.begin());
  if (colour == alphabet.size())
    return {refusal(Fault::bad_letter, "no word or piece of this puzzle has the letter " + text, cell)};
  Way way{{cover::Decision::keep_colour(*item, colour)}, {{*item, colour}}};
  return {{}, {Played{{Move::Kind::letter, text, {cell}, {text}}, {std::move(way)}}}};
}

Meaning Interpreter::word(const Move& move, const Sheet& sheet) const {
  if (move.cells.empty()) return {refusal(Fault::bad_route, "a word on the board needs its cells")};
  Letters letters = language_.letters(move.text.empty() ? joined(move.letters) : move.text);
  if (move.text.empty() && move.letters.empty()) {
    for (const Cell cell : move.cells) {
      const Letters& given = terms_.grid().at(cell).given;
      if (sheet.at(cell).empty())
        return {refusal(Fault::bad_route, cell_phrase(cell) + " has no letter yet", cell)};
      letters.insert(letters.end(), given.begin(), given.end());
      if (given.empty()) letters.push_back(sheet.at(cell));
    }
  }
  const auto ways = terms_.model().encode(UsedWord{joined(letters), 0, move.cells});
  if (ways.empty()) return {why_not_on_board(letters, move.cells)};
  return {{}, {played(ways)}};
}

Ruling Interpreter::why_not_on_board(const Letters& letters, const std::vector<Cell>& route) const {
  const auto& rules = terms_.spec().rules;
  std::vector<std::size_t> fitting;
  Ruling misfit = refusal(Fault::wrong_kind, "this puzzle has no words on its board");
  for (std::size_t rule = 0; rule < rules.size(); ++rule) {
    if (rules[rule].kind == WordRule::Kind::spell) continue;
    Ruling ruling = check_route(terms_, rules[rule], route);
    if (ruling) fitting.push_back(rule);
    if (misfit.fault == Fault::wrong_kind && !ruling) misfit = std::move(ruling);
  }
  if (fitting.empty()) return misfit;

  const auto width = [&](Cell cell) { return std::max<std::size_t>(terms_.grid().at(cell).given.size(), 1); };
  std::size_t room = 0;
  for (const Cell cell : route) room += width(cell);
  if (room != letters.size())
    return refusal(Fault::bad_route, "the word has " + std::to_string(letters.size()) +
                                         " letters, and these cells hold " + std::to_string(room));
  std::size_t at = 0;
  for (const Cell cell : route) {
    if (Ruling ruling = why_not_here(joined(std::span(letters).subspan(at, width(cell))), cell); !ruling)
      return ruling;
    at += width(cell);
  }
  if (Ruling ruling = why_not_wanted(letters, fitting); !ruling) return ruling;

  if (const auto& cover = terms_.spec().cover_by_words)
    for (const Cell cell : route)
      if (std::count(route.begin(), route.end(), cell) >
          std::int64_t{cover->at(terms_.grid().index(cell)).hi})
        return refusal(Fault::occupied, terms_.cell_with_letter(cell) + " may not be used so often", cell);
  for (std::size_t i = 0; room == route.size() && i < room; ++i)
    for (std::size_t j = 0; j < i; ++j)
      if (letters[i] != letters[j] && is_among(terms_.twins(route[i]), route[j]))
        return refusal(Fault::letter_clash,
                       cell_phrase(route[i]) + " cannot hold both " + letters[j] + " and " + letters[i],
                       route[i]);
  return refusal(Fault::other, "the rules leave no room for " + joined(letters) + " on these cells");
}

Ruling Interpreter::why_not_wanted(const Letters& letters, const std::vector<std::size_t>& rules) const {
  bool length_wanted = false;
  bool only_listed = true;
  for (const std::size_t rule : rules) {
    if (words_[rule].find(letters)) return {};
    length_wanted |= lengths_of(terms_.spec().rules[rule]).contains(letters.size());
    only_listed &= terms_.spec().rules[rule].all;
  }
  if (letters.empty()) return refusal(Fault::not_a_word, "a word needs a letter");
  if (!length_wanted)
    return refusal(Fault::not_a_word, "no word of " + std::to_string(letters.size()) +
                                          (letters.size() == 1 ? " letter is wanted" : " letters is wanted"));
  return refusal(
      Fault::not_a_word,
      joined(letters) + (only_listed ? " is not on the list" : " is not a word that this puzzle accepts"));
}

Meaning Interpreter::spelling(const Move& move) const {
  std::vector<std::size_t> rules;
  for (std::size_t rule = 0; rule < words_.size(); ++rule)
    if (terms_.spec().rules[rule].kind == WordRule::Kind::spell) rules.push_back(rule);
  if (rules.empty()) return {refusal(Fault::wrong_kind, "this puzzle has no words to spell with tiles")};

  const Letters letters = language_.letters(move.text.empty() ? joined(move.letters) : move.text);
  UsedWord used{joined(letters)};
  for (const std::string& tile : move.letters)
    used.tiles.push_back(tile == "?" ? tile : joined(language_.letters(tile)));
  const auto ways = terms_.model().encode(used);
  if (ways.empty()) {
    if (Ruling ruling = why_not_wanted(letters, rules); !ruling) return {std::move(ruling)};
    return {refusal(Fault::no_tiles, (used.tiles.empty() ? "the tiles cannot spell "
                                                         : "those are not tiles of this puzzle that spell ") +
                                         used.word)};
  }
  Played result = played(ways);
  // The tiles stay open, so that a choice the player never made is not held against them.
  if (used.tiles.empty() && ways.size() > 1) result.move.letters.clear();
  return {{}, {std::move(result)}};
}

Meaning Interpreter::piece(const Move& move) const {
  const auto& pieces = terms_.spec().pieces;
  if (pieces.empty()) return {refusal(Fault::wrong_kind, "this puzzle has no pieces")};
  const auto piece = std::find_if(pieces.begin(), pieces.end(), [&](const Piece& known) {
    return same_ignoring_case(known.name, move.text);
  });
  if (piece == pieces.end()) return {refusal(Fault::bad_piece, "there is no piece of that name")};
  if (!move.letters.empty() && move.letters.size() != move.cells.size())
    return {refusal(Fault::bad_piece, "a piece's letters must be one for each of its cells")};

  Meaning meaning{refusal(Fault::bad_piece, "piece " + piece->name + " cannot lie like that")};
  for (const UsedPiece& lying : ways_to_lie(*piece, move.cells)) {
    bool as_asked = true;
    for (std::size_t i = 0; i < move.letters.size(); ++i) {
      const auto at =
          std::lower_bound(lying.cells.begin(), lying.cells.end(), move.cells[i]) - lying.cells.begin();
      as_asked &=
          joined(language_.letters(move.letters[i])) == (lying.letters.empty() ? "" : lying.letters[at]);
    }
    if (!as_asked) continue;
    if (const auto option = terms_.model().encode(lying)) {
      meaning.candidates.push_back(played({{*option}}));
      continue;
    }
    meaning.ruling =
        refusal(Fault::other, "the rules leave no room for piece " + piece->name + " on these cells");
    for (std::size_t i = 0; i < lying.letters.size(); ++i)
      if (Ruling ruling = why_not_here(lying.letters[i], lying.cells[i]);
          !ruling && !lying.letters[i].empty())
        meaning.ruling = std::move(ruling);
  }
  if (!meaning.candidates.empty()) meaning.ruling = {};
  return meaning;
}

}  // namespace wordcover::play
