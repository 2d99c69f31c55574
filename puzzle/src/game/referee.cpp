#include "game/referee.hpp"

#include <algorithm>
#include <map>
#include <utility>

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

std::string move_phrase(const Move& move) {
  if (move.kind == Move::Kind::letter) return "the letter " + move.text;
  return move.kind == Move::Kind::piece ? "piece " + move.text : move.text;
}

std::uint32_t blank_tiles(const TileBag& bag) {
  for (const Tile& tile : bag.tiles)
    if (tile.letters.empty()) return tile.count;
  return 0;
}

}  // namespace

Referee::Referee(const Terms& terms)
    : terms_(terms), interpreter_(terms), readings_(terms.puzzle().solver().matrix()) {}

Decided Referee::decide(const Move& move, std::span<const Played> moves, const Sheet& sheet) {
  Meaning meaning = interpreter_.interpret(move, sheet);
  Decided decided{std::move(meaning.ruling)};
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
  Sheet rest = decided.replaced ? Sheet(terms_) : sheet;
  if (decided.replaced)
    for (const Played* other : others) rest.add(other->move);

  if (move.kind == Move::Kind::letter && move.text.empty()) {
    const Cell cell = move.cells.front();
    if (!decided.replaced && !rest.at(cell).empty()) {
      decided.ruling =
          refusal(Fault::letter_clash, "that letter is part of another move, which must be taken back", cell);
      decided.ruling.clash = writer_of(cell, others, terms_);
    }
    return decided;
  }
  for (Played& candidate : meaning.candidates) {
    decided.ruling = admit(candidate, others, rest);
    if (!decided.ruling) continue;
    decided.played = std::move(candidate);
    break;
  }
  if (auto& clash = decided.ruling.clash; clash && decided.replaced && *clash >= *decided.replaced) ++*clash;
  return decided;
}

Ruling Referee::admit(const Played& played, std::vector<const Played*> others, Sheet sheet) {
  const Move& move = played.move;
  const auto blame = [](Ruling ruling, std::optional<std::size_t> clash) {
    ruling.clash = clash;
    return ruling;
  };
  for (std::size_t i = 0; i < others.size() && move.kind != Move::Kind::spelling; ++i)
    if (same_placement(others[i]->move, move))
      return blame(refusal(Fault::repeated, move_phrase(move) + " is already there"), i);
  for (std::size_t i = 0; i < move.cells.size() && i < move.letters.size(); ++i) {
    const Cell cell = move.cells[i];
    if (!move.letters[i].empty() && !sheet.at(cell).empty() && sheet.at(cell) != move.letters[i])
      return blame(refusal(Fault::letter_clash, cell_phrase(cell) + " already holds " + sheet.at(cell), cell),
                   writer_of(cell, others, terms_));
  }
  sheet.add(move);
  if (Ruling ruling = check_labels(move, sheet); !ruling)
    return blame(ruling, writer_of(*ruling.cell, others, terms_));
  if (const auto& bag = terms_.spec().tiles; bag && blanks_on(sheet).size() > blank_tiles(*bag))
    return refusal(Fault::no_tiles, "the tiles that are left are not enough for " + move_phrase(move));

  others.push_back(&played);
  readings_.reset(others);
  if (readings_.next()) return {};
  const auto& clash = readings_.clash();
  if (!clash) return refusal(Fault::other, "the moves can be read in too many ways; name the tiles of each");
  const bool by_other = clash->holder && *clash->holder + 1 < others.size();
  return blame(explain(*clash, move, by_other ? &others[*clash->holder]->move : nullptr),
               by_other ? clash->holder : std::nullopt);
}

Ruling Referee::check_labels(const Move& move, const Sheet& sheet) const {
  const Grid& grid = terms_.grid();
  for (const Cell cell : move.cells) {
    const auto label = grid.at(cell).label;
    if (!label || sheet.at(cell).empty()) continue;
    for (const auto& [other, cells] : terms_.labels())
      if (other != *label && sheet.at(cells.front()) == sheet.at(cell))
        return refusal(Fault::letter_clash,
                       sheet.at(cell) + " cannot be both number " + std::to_string(other) + " and number " +
                           std::to_string(*label),
                       cells.front());
  }
  return {};
}

Ruling Referee::explain(const Readings::Clash& clash, const Move& move, const Move* holder) const {
  const Origin origin = terms_.model().origin(clash.item);
  const Subject subject = terms_.subject(origin);
  switch (origin.kind) {
    case Origin::Kind::slot:
      return refusal(Fault::occupied, subject.name + " already has its word", subject.cells.front());
    case Origin::Kind::word:
      return refusal(Fault::repeated, move.text + " has been used already");
    case Origin::Kind::word_count:
      return refusal(Fault::too_many, subject.name.empty()
                                          ? "no more such words are wanted"
                                          : "no more words of " + subject.name + " letters are wanted");
    case Origin::Kind::word_cover:
      return refusal(Fault::occupied, terms_.cell_with_letter(origin.cell.value()) + " is used up",
                     origin.cell);
    case Origin::Kind::piece_cover:
      return refusal(Fault::occupied, cell_phrase(origin.cell.value()) + " is covered already", origin.cell);
    case Origin::Kind::tile:
      return refusal(Fault::no_tiles,
                     subject.name == "?" ? "no blank is left" : "no tile " + subject.name + " is left");
    case Origin::Kind::piece:
      return refusal(Fault::too_many, "no copy of piece " + subject.name + " is left");
    default:
      return refusal(
          Fault::other,
          move_phrase(move) + (holder ? " and " + move_phrase(*holder) + " cannot both be played like that"
                                      : " cannot be played like that"),
          origin.cell);
  }
}

std::vector<Cell> Referee::blanks_on(const Sheet& sheet) const {
  std::vector<Cell> blanks;
  if (!terms_.spec().tiles || !terms_.spec().grid) return blanks;
  std::map<std::string, std::uint32_t> left;
  for (const Tile& tile : terms_.spec().tiles->tiles)
    if (tile.letters.size() == 1) left[tile.letters.front()] = tile.count;
  const Grid& grid = terms_.grid();
  for (int index = 0; index < grid.rows * grid.columns; ++index) {
    const std::string& letter = sheet.letters()[index];
    if (letter.empty() || !grid.squares[index].given.empty()) continue;
    if (std::uint32_t& count = left[letter]; count > 0) {
      --count;
    } else {
      blanks.push_back(grid.cell(index));
    }
  }
  return blanks;
}

bool Referee::is_solution(std::span<const Played> moves, const Sheet& sheet,
                          std::optional<std::int64_t> objective) {
  const Model& model = terms_.model();
  const auto implied = sheet.implied_routes();
  const auto& slot_rules = terms_.spec().slot_rules;
  const auto left_empty =
      std::count_if(slot_rules.begin(), slot_rules.end(), [](const SlotRule& rule) { return rule.empty; });
  if (implied.size() + left_empty < terms_.slots().size()) return false;

  Solution board;
  board.objective = objective;
  board.blanks = blanks_on(sheet);
  const Grid& grid = terms_.grid();
  board.grid.resize(grid.rows);
  for (int index = 0; index < grid.rows * grid.columns; ++index)
    board.grid[grid.cell(index).row].push_back(grid.squares[index].block ? "#" : sheet.letters()[index]);
  for (const auto& route : implied) {
    if (std::any_of(moves.begin(), moves.end(), [&](const Played& played) {
          return played.move.kind == Move::Kind::word && played.move.cells == route;
        }))
      continue;
    UsedWord word{{}, 0, route};
    for (const Cell cell : route) word.word += sheet.at(cell);
    const auto ways = model.encode(word);
    if (ways.empty()) return false;
    board.words.push_back(model.decode(ways.front()).words.at(0));
  }

  std::vector<const Played*> all;
  for (const Played& played : moves) all.push_back(&played);
  readings_.reset(std::move(all));
  while (readings_.next()) {
    std::vector<cover::Option> taken;
    for (const cover::Decision& decision : readings_.decisions())
      if (decision.kind == cover::Decision::Kind::take) taken.push_back(decision.option);
    Solution played = model.decode(taken);
    Solution answer = board;
    answer.pieces = std::move(played.pieces);
    answer.words.insert(answer.words.end(), played.words.begin(), played.words.end());
    if (!terms_.puzzle().verify(answer)) return true;
    // Only the tiles of spelled words make one reading another answer than the next.
    if (!terms_.spec().tiles) break;
  }
  return false;
}

}  // namespace wordcover::play
