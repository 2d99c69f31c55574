#include "game/terms.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace wordcover::play {

Terms::Terms(Puzzle puzzle) : puzzle_(std::move(puzzle)), board_(spec()), display_(display_of(spec())) {
  if (puzzle_.is_matrix()) throw Error("a .dlx matrix has no moves to play or hint at; that needs a .puzzle");
  for (const Cell cell : board_.cells()) {
    open_ |= square(cell).given.empty();
    if (const auto label = square(cell).label) labelled_[*label].push_back(cell);
  }
}

const Slot* Terms::slot_on(std::span<const Cell> route) const {
  return fills_slots(spec()) ? board_.slot_on(route) : nullptr;
}

std::span<const Cell> Terms::twins(const Cell& cell) const {
  const auto label = square(cell).label;
  return label ? std::span<const Cell>(labelled_.at(*label)) : std::span(&cell, 1);
}

Subject Terms::subject(const Origin& origin) const {
  using From = Origin::Kind;
  using Kind = Subject::Kind;
  switch (origin.kind) {
    case From::slot: {
      const Slot& slot = board_.slots().at(origin.index);
      return {Kind::slot, name_of(slot.name), slot.cells};
    }
    case From::word:
      return {Kind::word, origin.text};
    case From::word_count: {
      const WordRule& rule = spec().rules.at(origin.index);
      const Range lengths = lengths_of(spec(), rule);
      return {Kind::word_count, lengths.lo == lengths.hi ? std::to_string(lengths.lo) : "", rule.track};
    }
    case From::tile: {
      const Letters& letters = spec().tiles.value().tiles.at(origin.index).letters;
      return {Kind::tile, letters.empty() ? "?" : joined(letters)};
    }
    case From::piece:
      return {Kind::piece, spec().pieces.at(origin.index).name};
    case From::label:
      return {Kind::label, std::to_string(origin.index), labelled_.at(origin.index)};
    case From::contains:
      return {Kind::other, origin.text, spec().contains_in.at(origin.index).cells};
    default:
      return origin.cell ? Subject{Kind::cell, {}, {*origin.cell}} : Subject{};
  }
}

Ruling Terms::refusal(Fault fault, std::string_view key, const Arguments& arguments,
                      std::optional<Cell> cell) const {
  Ruling ruling{.fault = fault, .message = sentence(key, arguments), .cell = cell, .key = std::string(key)};
  if (cell) ruling.subject = {Subject::Kind::cell, {}, {*cell}};
  return ruling;
}

std::string Terms::cell_name(Cell cell) const {
  return say("name.cell", {{"row", std::int64_t{cell.row} + 1}, {"column", std::int64_t{cell.column} + 1}});
}

std::string Terms::spot_name(Cell cell) const {
  const Letters& given = square(cell).given;
  if (given.empty() || !display_.givens) return cell_name(cell);
  return say("name.given", {{"letter", joined(given)}, {"cell", cell_name(cell)}});
}

std::string Terms::slot_name(const Slot& slot) const {
  const std::string direction = direction_argument(direction_of(slot.name));
  return display_.numbers
             ? say("name.slot", {{"direction", direction}, {"number", slot.name.number}})
             : say("name.run", {{"direction", direction}, {"cell", cell_name(slot.cells.front())}});
}

std::string Terms::move_name(const Move& move) const {
  if (move.kind == Move::Kind::letter) return say("name.letter", {{"letter", move.text}});
  return move.kind == Move::Kind::piece ? say("name.piece", {{"piece", move.text}}) : move.text;
}

std::string Terms::length_name(std::size_t letters) const { return say("name.length", {{"count", letters}}); }

std::string Terms::words_name(std::size_t rule, bool plural) const {
  const auto& rules = spec().rules;
  const Range lengths = lengths_of(spec(), rules.at(rule));
  const auto allows_length = [&](const WordRule& other) {
    return lengths_of(spec(), other).contains(lengths.lo);
  };
  const bool by_length =
      lengths.lo == lengths.hi && std::count_if(rules.begin(), rules.end(), allows_length) == 1;
  return say(plural ? "name.words" : "name.word", {{"by", by_length          ? "length"
                                                          : rules.size() > 1 ? "rule"
                                                                             : "none"},
                                                   {"length", length_name(lengths.lo)},
                                                   {"rule", rule + 1}});
}

std::string direction_argument(Direction direction) {
  constexpr std::array kNames{"right", "left", "down", "up", "downright", "downleft", "upright", "upleft"};
  return kNames.at(static_cast<std::size_t>(direction));
}

}  // namespace wordcover::play
