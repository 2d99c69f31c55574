#include "deduce/played.hpp"

#include <algorithm>

namespace wordcover::deduce {
namespace {

std::vector<Way> ways_of_letter(const Model& model, Cell cell, const std::string& letter) {
  const auto item = model.letter_item(cell);
  const auto alphabet = model.alphabet();
  const auto known = std::find(alphabet.begin(), alphabet.end(), letter);
  if (!item || known == alphabet.end()) return {};
  const auto colour = static_cast<cover::Colour>(known - alphabet.begin());
  return {Way{{cover::Decision::keep_colour(*item, colour)}, {cover::Entry(*item, colour)}}};
}

std::vector<std::vector<cover::Option>> options_of(const Model& model, const Move& move) {
  if (move.kind == Move::Kind::word) return model.encode(UsedWord{move.text, 0, move.cells});
  if (move.kind == Move::Kind::spelling) return model.encode(UsedWord{move.text, 0, {}, move.letters});
  const auto option = model.encode(UsedPiece{move.text, move.cells, move.letters});
  if (!option) return {};
  return {std::vector{*option}};
}

}  // namespace

std::vector<Way> ways_of(const Model& model, const Move& move) {
  if (move.kind == Move::Kind::letter) return ways_of_letter(model, move.cells.front(), move.text);
  std::vector<Way> ways;
  std::vector<cover::Entry> entries;
  for (const auto& options : options_of(model, move)) {
    Way& way = ways.emplace_back();
    for (const cover::Option option : options) {
      way.decisions.push_back(cover::Decision::take(option));
      model.matrix()->expand(option, entries);
      way.entries.insert(way.entries.end(), entries.begin(), entries.end());
    }
  }
  return ways;
}

const Way* take_way(const std::vector<Way>& ways, std::vector<cover::Option>& options) {
  const auto is_there = [&](const cover::Decision& decision) {
    return std::binary_search(options.begin(), options.end(), decision.option);
  };
  for (const Way& way : ways) {
    if (!std::all_of(way.decisions.begin(), way.decisions.end(), is_there)) continue;
    for (const cover::Decision& decision : way.decisions)
      options.erase(std::lower_bound(options.begin(), options.end(), decision.option));
    return &way;
  }
  return nullptr;
}

std::vector<Move> moves_of(const Solution& solution) {
  std::vector<Move> moves;
  for (const UsedPiece& piece : solution.pieces)
    moves.push_back(Move::place(piece.name, piece.cells, piece.letters));
  for (const UsedWord& word : solution.words) {
    moves.push_back(word.cells.empty() ? Move::spell(word.word, word.tiles)
                                       : Move::trace(word.cells, word.word));
    for (const Cell cell : word.cells) moves.back().letters.push_back(solution.grid[cell.row][cell.column]);
  }
  return moves;
}

}  // namespace wordcover::deduce
