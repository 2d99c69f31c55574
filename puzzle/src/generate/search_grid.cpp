#include "generate/search_grid.hpp"

#include <algorithm>

namespace wordcover::generate {
namespace {

std::uint32_t pair_of(Letter first, Letter second) { return std::uint32_t{first} << 16U | second; }

}  // namespace

SearchGrid::SearchGrid(const Board& board, const std::vector<Word>& listed)
    : board_(&board), letters_(board.size(), kNoLetter), next_(board.size() * kWays, kNoCell) {
  for (const Cell cell : board.cells())
    for (const Direction direction : board.directions())
      if (const std::optional<Cell> beyond = board.next(cell, direction))
        next_[board.index(cell) * kWays + static_cast<std::size_t>(direction)] = board.index(*beyond);
  for (const Word& word : listed) {
    words_.push_back(word.letters);
    words_.emplace_back(word.letters.rbegin(), word.letters.rend());
  }
  for (std::size_t word = 0; word < words_.size(); ++word)
    for (std::size_t at = 0; at + 1 < words_[word].size(); ++at)
      spots_[pair_of(words_[word][at], words_[word][at + 1])].push_back({word, at});
}

bool SearchGrid::admits(std::span<const Cell> cells, std::span<const Letter> letters) {
  for (std::size_t i = 0; i < cells.size(); ++i)
    if (at(cells[i]) != kNoLetter && at(cells[i]) != letters[i]) return false;
  std::vector<int> added;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (at(cells[i]) == kNoLetter) added.push_back(board_->index(cells[i]));
    set(cells[i], letters[i]);
  }
  const bool is_clean =
      std::none_of(added.begin(), added.end(), [&](int cell) { return has_stray_through(cell, cells); });
  for (const int cell : added) letters_[cell] = kNoLetter;
  return is_clean;
}

bool SearchGrid::try_write(std::span<const Cell> cells, std::span<const Letter> letters) {
  if (!admits(cells, letters)) return false;
  for (std::size_t i = 0; i < cells.size(); ++i) set(cells[i], letters[i]);
  return true;
}

bool SearchGrid::has_stray_through(int cell, std::span<const Cell> innocent) const {
  for (const Direction direction : board_->directions()) {
    const int neighbour = next(cell, direction);
    if (neighbour == kNoCell || letters_[neighbour] == kNoLetter) continue;
    const auto found = spots_.find(pair_of(letters_[cell], letters_[neighbour]));
    if (found == spots_.end()) continue;
    for (const Spot spot : found->second)
      if (is_stray(spot, cell, direction, innocent)) return true;
  }
  return false;
}

bool SearchGrid::is_stray(Spot spot, int cell, Direction direction, std::span<const Cell> innocent) const {
  const std::vector<Letter>& word = words_[spot.word];
  int first = cell, last = cell;
  for (std::size_t at = spot.at + 1; at < word.size(); ++at) {
    last = next(last, direction);
    if (last == kNoCell || letters_[last] != word[at]) return false;
  }
  for (std::size_t at = spot.at; at-- > 0;) {
    first = next(first, opposite(direction));
    if (first == kNoCell || letters_[first] != word[at]) return false;
  }
  const auto is_innocent = [&](int end) {
    return std::find(innocent.begin(), innocent.end(), board_->cell(end)) != innocent.end();
  };
  return !is_innocent(first) || !is_innocent(last);
}

}  // namespace wordcover::generate
