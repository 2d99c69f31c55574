// From a word or a piece of a solution back to the options that make it.
#include <algorithm>

#include "compile/spec_model.hpp"

namespace wordcover::compiler {
namespace {

using CellSpan = std::span<const CellId>;

bool comes_before(CellSpan a, CellSpan b) {
  return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end());
}

void sort_by_cells(std::vector<std::uint32_t>& indices, const std::vector<Meaning>& meanings,
                   const Legend& legend) {
  std::stable_sort(indices.begin(), indices.end(), [&](std::uint32_t a, std::uint32_t b) {
    return comes_before(legend.details(meanings[a]), legend.details(meanings[b]));
  });
}

std::span<const std::uint32_t> with_cells(const std::vector<std::uint32_t>& sorted,
                                          const std::vector<Meaning>& meanings, const Legend& legend,
                                          CellSpan cells) {
  const auto first = std::partition_point(sorted.begin(), sorted.end(), [&](std::uint32_t index) {
    return comes_before(legend.details(meanings[index]), cells);
  });
  const auto last = std::partition_point(first, sorted.end(), [&](std::uint32_t index) {
    return !comes_before(cells, legend.details(meanings[index]));
  });
  return {sorted.data() + (first - sorted.begin()), static_cast<std::size_t>(last - first)};
}

std::optional<Cells> cell_ids(const Board& board, const std::vector<Cell>& cells) {
  const bool on_board = std::all_of(cells.begin(), cells.end(), [&](Cell cell) { return board.has(cell); });
  return on_board ? std::optional(ids_of(board, cells)) : std::nullopt;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c; };
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [&](char x, char y) { return lower(x) == lower(y); });
}

}  // namespace

const SpecModel::Index& SpecModel::index() const {
  std::call_once(index_made_, [&] {
    for (std::uint32_t option = 0; option < legend_.options.size(); ++option) {
      const Meaning::Kind kind = legend_.options[option].kind;
      if (is_placed_word(kind) || kind == Meaning::Kind::piece) index_.placed.push_back(option);
      if (kind == Meaning::Kind::spelled) index_.spelled.push_back(option);  // Made in the order of words.
    }
    for (std::uint32_t family = 0; family < legend_.families.size(); ++family) {
      if (legend_.family_words[family]) index_.families.push_back(family);
    }
    sort_by_cells(index_.placed, legend_.options, legend_);
    sort_by_cells(index_.families, legend_.families, legend_);
  });
  return index_;
}

std::optional<Item> SpecModel::letter_item(Cell cell) const {
  if (!board_.has(cell)) return std::nullopt;
  const Item item = legend_.letter_items[board_.index(cell)];
  return item == kNoItem ? std::nullopt : std::optional(item);
}

std::vector<std::uint32_t> SpecModel::families_on(CellSpan cells) const {
  const auto found = with_cells(index().families, legend_.families, legend_, cells);
  return {found.begin(), found.end()};
}

std::vector<Option> SpecModel::placements(const Colours& word, Cells cells) const {
  const std::vector<WordId> ids = vocabulary_.find(word);
  std::vector<Option> found;
  std::vector<Entry> entries;
  const auto look = [&] {
    for (const std::uint32_t option : with_cells(index().placed, legend_.options, legend_, cells)) {
      const Meaning& meaning = legend_.options[option];
      if (is_placed_word(meaning.kind) && std::binary_search(ids.begin(), ids.end(), meaning.subject))
        found.push_back({option});
    }
    for (const std::uint32_t family : families_on(cells)) {
      const std::vector<WordId>& rows = *legend_.family_words[family];
      for (const WordId id : ids) {
        const auto row = std::lower_bound(rows.begin(), rows.end(), id);
        const Option option{static_cast<std::uint32_t>(row - rows.begin()), family};
        if (row != rows.end() && *row == id && matrix_->expand(option, entries)) found.push_back(option);
      }
    }
  };
  look();
  if (word.size() == cells.size() && is_palindrome(word) &&
      !std::equal(cells.begin(), cells.end(), cells.rbegin())) {
    std::reverse(cells.begin(), cells.end());
    look();
  }
  return found;
}

void SpecModel::encode_chains(WordId word, const Cells& cells, std::vector<std::vector<Option>>& ways) const {
  Cells route = cells;
  if (const Cells reverse(cells.rbegin(), cells.rend());
      reverse < cells && is_palindrome(vocabulary_.colours(word)))
    route = reverse;
  for (const Chain& chain : legend_.chains) {
    if (chain.word != word || chain.length != route.size()) continue;
    std::vector<Option> steps;
    std::uint32_t progress = 0;
    for (std::uint32_t option = chain.first_option; option < chain.end_option; ++option) {
      const auto step = legend_.details(legend_.options[option]);
      const bool has_tests = step.size() > 3;
      if (step[0] != steps.size() || step[1] != route[step[0]] ||
          (step[0] > 0 && step[2] != route[step[0] - 1]))
        continue;
      if (has_tests && step[3] != progress) continue;
      if (has_tests) progress = step[4];
      steps.push_back({option});
    }
    if (steps.size() == route.size()) ways.push_back(std::move(steps));
  }
}

void SpecModel::encode_spelled(WordId word, const UsedWord& used,
                               std::vector<std::vector<Option>>& ways) const {
  std::vector<std::string> wanted = used.tiles;
  std::sort(wanted.begin(), wanted.end());
  const std::vector<std::uint32_t>& spelled = index().spelled;
  auto at = std::partition_point(spelled.begin(), spelled.end(), [&](std::uint32_t option) {
    return legend_.options[option].subject < word;
  });
  for (; at != spelled.end() && legend_.options[*at].subject == word; ++at) {
    std::vector<std::string> tiles;
    for (const std::uint32_t kind : legend_.details(legend_.options[*at])) tiles.push_back(tile_name(kind));
    std::sort(tiles.begin(), tiles.end());
    if (wanted.empty() || tiles == wanted) ways.push_back({Option{*at}});
  }
}

std::vector<std::vector<Option>> SpecModel::encode(const UsedWord& word) const {
  std::vector<std::vector<Option>> ways;
  const Colours letters = vocabulary_.colours(vocabulary_.language().letters(word.word));
  const std::optional<Cells> cells = cell_ids(board_, word.cells);
  if (!cells || letters.empty()) return ways;
  if (!cells->empty()) {
    for (const Option option : placements(letters, *cells)) ways.push_back({option});
  }
  for (const WordId id : vocabulary_.find(letters)) {
    if (cells->empty()) {
      encode_spelled(id, word, ways);
    } else {
      encode_chains(id, *cells, ways);
    }
  }
  if (word.rule != 0)
    std::erase_if(ways, [&](const auto& way) { return sharing_rule(seat_of(way)) != word.rule; });
  return ways;
}

std::uint32_t SpecModel::seat_of(const std::vector<Option>& way) const {
  const Meaning meaning = legend_.meaning(way.front());
  return meaning.kind == Meaning::Kind::chain_step ? legend_.chains[meaning.subject].seat : meaning.seat;
}

std::vector<std::vector<Option>> SpecModel::encode_in_turn(const UsedWord& word, std::uint32_t turn) const {
  std::vector<std::vector<Option>> ways = encode(word);
  std::erase_if(ways, [&](const auto& way) {
    const std::uint32_t seat = seat_of(way);
    return seat == kNoSeat || !spec_.rules[legend_.seats[seat].rule].chained ||
           legend_.seats[seat].place != turn;
  });
  return ways;
}

std::optional<Option> SpecModel::placement(const Pose& pose, CellSpan cells) const {
  for (const std::uint32_t option : with_cells(index().placed, legend_.options, legend_, cells)) {
    const Meaning& meaning = legend_.options[option];
    if (meaning.kind != Meaning::Kind::piece) continue;
    const Pose& other = legend_.poses[meaning.subject];
    if (other.piece == pose.piece && other.letters == pose.letters) return Option{option};
  }
  return std::nullopt;
}

std::optional<Option> SpecModel::encode(const UsedPiece& piece) const {
  const auto named = std::find_if(spec_.pieces.begin(), spec_.pieces.end(), [&](const Piece& other) {
    return equal_ignoring_case(other.name, piece.name);
  });
  const std::optional<Cells> ids = cell_ids(board_, piece.cells);
  if (named == spec_.pieces.end() || !ids || (!piece.letters.empty() && piece.letters.size() != ids->size()))
    return std::nullopt;

  std::map<CellId, Colour> squares;
  bool lettered = false;
  for (std::size_t i = 0; i < ids->size(); ++i) {
    const bool plain = piece.letters.empty() || piece.letters[i].empty();
    const Colour letter = plain ? kNoColour : vocabulary_.colour(piece.letters[i]);
    if (!squares.emplace((*ids)[i], letter).second || (!plain && letter == kNoColour)) return std::nullopt;
    lettered = lettered || !plain;
  }
  Pose pose{static_cast<std::uint32_t>(named - spec_.pieces.begin())};
  Cells cells;
  for (const auto& [cell, letter] : squares) {
    cells.push_back(cell);
    if (lettered) pose.letters.push_back(letter);
  }
  return placement(pose, cells);
}

}  // namespace wordcover::compiler
