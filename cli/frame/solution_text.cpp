#include "frame/solution_text.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>

#include "frame/text_board.hpp"
#include "wordcover/internal/meaning.hpp"
#include "wordcover/internal/trace.hpp"

namespace wordcover::cli {
namespace {

using TableRows = std::vector<std::vector<std::string>>;

bool has_rule(const Spec& spec, WordRule::Kind kind) {
  return std::any_of(spec.rules.begin(), spec.rules.end(), [&](const WordRule& r) { return r.kind == kind; });
}

/// A straight route by its ends; any other, and one that crosses a seam, cell by cell.
std::string route_text(const Board& board, const std::vector<Cell>& route) {
  const std::optional<Direction> way = route.size() < 2 ? std::nullopt : board.direction(route[0], route[1]);
  const bool straight =
      way && board.line(route[0], *way, route.size()) == route && board.strokes(route).size() == 1;
  return straight ? name_of(route.front()) + " to " + name_of(route.back()) : cell_list(route);
}

/// The word, and how its list wrote it if that says more.
std::string word_text(const UsedWord& word, Style style) {
  const auto same = [](unsigned char a, unsigned char b) { return std::toupper(a) == std::toupper(b); };
  const bool says_more =
      !word.spelling.empty() &&
      !std::equal(word.word.begin(), word.word.end(), word.spelling.begin(), word.spelling.end(), same);
  return styled(word.word, style) + (says_more ? " (" + word.spelling + ')' : "");
}

/// The words of slots come first, in the order of a crossword's clues.
std::string words_text(const Spec& spec, const Solution& solution) {
  const bool uses_slots = fills_slots(spec);
  const bool shows_scores =
      uses_slots || (spec.objective && spec.objective->measure == Objective::Measure::score);
  const Board board(spec);
  const std::vector<Slot> slots = uses_slots ? board.slots() : std::vector<Slot>();
  std::map<std::vector<Cell>, std::size_t> slot_at;
  for (std::size_t i = 0; i < slots.size(); ++i) slot_at[slots[i].cells] = i;

  std::multimap<std::size_t, std::vector<std::string>> rows;
  for (std::size_t i = 0; i < solution.words.size(); ++i) {
    const UsedWord& word = solution.words[i];
    const auto found = slot_at.find(word.cells);
    const std::size_t slot = found == slot_at.end() || word.rule > 0 ? slots.size() : found->second;
    std::vector<std::string> row;
    if (slot < slots.size()) {
      row.push_back(name_of(slots[slot].name));
    } else if (uses_slots) {
      row.emplace_back();
    }
    row.push_back(word_text(word, uses_slots ? Style::plain : palette(i)));
    row.push_back(word.cells.empty() ? joined(word.tiles, " ") : route_text(board, word.cells));
    if (shows_scores) row.push_back(styled("score " + std::to_string(word.score), Style::dim));
    rows.emplace(slot, std::move(row));
  }
  TableRows ordered;
  for (auto& row : rows) ordered.push_back(std::move(row.second));
  return table(ordered);
}

/// Paths are hard to follow on one grid, so on a small board each word gets a copy of its own.
std::string paths_text(const Spec& spec, const Solution& solution) {
  const Grid& grid = *spec.grid;
  constexpr std::size_t kWidestRow = 80;
  constexpr std::size_t kMostWords = 12;
  constexpr int kLongestSide = 10;
  if (solution.words.size() > kMostWords || std::max(grid.rows, grid.columns) > kLongestSide) return {};

  std::vector<std::string> bands;
  std::vector<std::string> band;
  std::size_t band_width = 0;
  for (std::size_t i = 0; i < solution.words.size(); ++i) {
    const UsedWord& word = solution.words[i];
    if (word.cells.empty()) continue;
    TextBoard board(spec);
    for (int index = 0; index < grid.rows * grid.columns; ++index)
      if (!grid.squares[index].block) board.at(grid.cell(index)) = {".", Style::dim};
    for (const Cell cell : word.cells) board.at(cell) = {solution.grid[cell.row][cell.column], palette(i)};
    const std::string picture = board.text();
    const std::size_t width =
        std::max(visible_width(picture.substr(0, picture.find('\n'))) + 1, word.cells.size()) + 4;
    if (band_width + width > kWidestRow) {
      bands.push_back(side_by_side(band));
      band.clear();
      band_width = 0;
    }
    band.push_back(styled(word.word, palette(i)) + '\n' + picture);
    band_width += width;
  }
  bands.push_back(side_by_side(band));
  return joined(bands, "\n");
}

std::string pieces_text(const Solution& solution) {
  TableRows rows;
  for (std::size_t i = 0; i < solution.pieces.size(); ++i)
    rows.push_back({styled(solution.pieces[i].name, palette(i)), cell_list(solution.pieces[i].cells)});
  return table(rows);
}

std::string chosen_options_text(const Puzzle& puzzle, cover::Choice choice, const Solution& solution) {
  std::vector<cover::Option> options(choice.begin(), choice.end());
  std::sort(options.begin(), options.end());
  TableRows rows;
  for (std::size_t i = 0; i < options.size(); ++i)
    rows.push_back({"option " + std::to_string(solution.options->at(i)), entries_text(puzzle, options[i])});
  return table(rows);
}

std::string objective_text(const Spec& spec, std::int64_t value, bool is_proven) {
  static constexpr std::array kMeasures = {"score", "words", "pieces", "letters", "tiles"};
  const std::string measure = spec.objective ? kMeasures[static_cast<int>(spec.objective->measure)] : "cost";
  return measure + ' ' + styled(std::to_string(value), Style::bold) +
         (is_proven ? ", proven the best\n" : ", the best so far: not proven\n");
}

}  // namespace

std::string solution_text(const Puzzle& puzzle, cover::Choice choice, bool is_proven) {
  const Spec& spec = puzzle.spec();
  const Solution solution = puzzle.decode(choice);
  std::vector<std::string> blocks;
  if (spec.grid) blocks.push_back(TextBoard(spec, solution).text());
  if (spec.grid && solution.words.size() > 1 &&
      (has_rule(spec, WordRule::Kind::paths) || has_rule(spec, WordRule::Kind::shapes)))
    blocks.push_back(paths_text(spec, solution));
  blocks.push_back(words_text(spec, solution));
  blocks.push_back(pieces_text(solution));
  if (!solution.blanks.empty()) blocks.push_back("blanks at " + cell_list(solution.blanks) + '\n');
  if (solution.options) blocks.push_back(chosen_options_text(puzzle, choice, solution));
  std::erase(blocks, "");
  if (blocks.empty()) blocks.emplace_back("the empty solution\n");
  if (solution.objective) blocks.push_back(objective_text(spec, *solution.objective, is_proven));
  return joined(blocks, "\n");
}

}  // namespace wordcover::cli
