// The letters in the cells, and the statements about them.
#include <algorithm>
#include <set>

#include "verify/review.hpp"

namespace wordcover::review {
namespace {

bool is_lettered(const Review& review, Cell cell) {
  return review.spec.grid->has(cell) && !review.held[review.spec.grid->index(cell)].empty();
}

void check_stated_grid(const Review& review, const Grid& grid) {
  const auto& stated = review.answer.grid;
  const auto is_full_row = [&](const auto& row) {
    return row.size() == static_cast<std::size_t>(grid.columns);
  };
  if (stated.size() != static_cast<std::size_t>(grid.rows) ||
      !std::all_of(stated.begin(), stated.end(), is_full_row))
    breach("grid",
           "the answer's grid is not " + std::to_string(grid.rows) + "x" + std::to_string(grid.columns),
           grid.position);
  for (int index = 0; index < grid.rows * grid.columns; ++index) {
    const Cell cell = grid.cell(index);
    const std::string& shown = stated[cell.row][cell.column];
    const std::string truth = grid.has(cell) ? review.held[index] : "#";
    if (shown == truth || (!truth.empty() && joined(review.language.letters(shown)) == truth)) continue;
    breach("grid",
           "the answer's grid shows " + (shown.empty() ? "nothing" : shown) + " at " + name_of(cell) +
               (truth.empty() ? ", where no word or piece puts a letter" : ", which holds " + truth),
           grid.position, cell);
  }
}

void check_labels(const Review& review, const Grid& grid) {
  std::map<std::uint32_t, std::string> letter_of;
  std::map<std::string, std::uint32_t> label_of;
  for (int index = 0; index < grid.rows * grid.columns; ++index) {
    const std::optional<std::uint32_t> label = grid.squares[index].label;
    const std::string& letter = review.held[index];
    if (!label || letter.empty()) continue;
    const std::string& first_letter = letter_of.emplace(*label, letter).first->second;
    const std::uint32_t first_label = label_of.emplace(letter, *label).first->second;
    if (first_letter == letter && (first_label == *label || review.spec.loose_labels)) continue;
    std::string message =
        "label " + std::to_string(*label) + " is " + letter + " at " + name_of(grid.cell(index));
    message += first_letter != letter ? ", but " + first_letter + " elsewhere"
                                      : ", but so is label " + std::to_string(first_label);
    breach("grid", std::move(message), grid.position, grid.cell(index));
  }
}

void check_cover(const Grid& grid, const CoverRule& rule, const std::vector<std::uint64_t>& counts,
                 const std::string& by) {
  for (int index = 0; index < grid.rows * grid.columns; ++index)
    if (!grid.squares[index].block && !rule.at(index).contains(counts[index]))
      breach("cover",
             by + " cover " + name_of(grid.cell(index)) + " " + times(counts[index]) + ", but its count is " +
                 wanted(rule.at(index)),
             rule.position, grid.cell(index));
}

/// `holder` is what a message calls the cells.
void check_contains(const Review& review, const ContainsRule& rule, const std::string& holder) {
  std::map<std::string, std::uint64_t> needed;
  for (const std::string& letter : rule.letters) ++needed[letter];
  std::map<std::string, std::uint64_t> present;
  for (const Cell cell : rule.cells)
    if (review.spec.grid->at(cell).given.size() <= 1) ++present[review.held[review.spec.grid->index(cell)]];
  const auto is_short = [&](const auto& need) { return present[need.first] < need.second; };
  const auto lacking = std::find_if(needed.begin(), needed.end(), is_short);
  if (lacking == needed.end()) return;
  const auto& [letter, count] = *lacking;
  breach("contains",
         holder + " has " + letter + " " + times(present[letter]) + ", but needs it " + times(count),
         rule.position);
}

std::vector<Cell> lettered_cells(const Review& review) {
  std::vector<Cell> cells;
  for (int index = 0; index < std::ssize(review.held); ++index)
    if (!review.held[index].empty()) cells.push_back(review.spec.grid->cell(index));
  return cells;
}

void check_symmetric(const Review& review, bool mirror, Position position) {
  const std::vector<Cell> image = images(review.spec, mirror);
  for (const Cell cell : lettered_cells(review))
    if (!is_lettered(review, image[review.spec.grid->index(cell)]))
      breach("symmetric",
             name_of(cell) + " holds a letter, but its image " +
                 (mirror ? "in the mirror" : "after a half turn") + " does not",
             position, cell);
}

void check_runs(const Review& review, const Grid& grid) {
  std::set<std::vector<Cell>> runs;
  for (const auto& [forward, backward] :
       {std::pair(Direction::right, Direction::left), {Direction::down, Direction::up}}) {
    std::set<Cell> in_no_run;
    for (const Cell cell : lettered_cells(review)) in_no_run.insert(cell);
    for (const Cell start : lettered_cells(review)) {
      if (is_lettered(review, toward(review.spec, start, backward))) continue;
      std::vector<Cell> run;
      for (Cell cell = start; is_lettered(review, cell); cell = toward(review.spec, cell, forward))
        run.push_back(cell);
      for (const Cell cell : run) in_no_run.erase(cell);
      if (run.size() >= 2) runs.insert(std::move(run));
    }
    if (!in_no_run.empty())
      breach("crisscross", "the letters through " + name_of(*in_no_run.begin()) + " close into a ring",
             *review.spec.crisscross, *in_no_run.begin());
  }
  for (const Word& word : review.words) {
    if (word.route.empty() || runs.erase(word.route) > 0) continue;
    if (!word.palindrome || runs.erase(std::vector(word.route.rbegin(), word.route.rend())) == 0)
      breach("crisscross", word.text + " is not a whole run of two or more letters", *review.spec.crisscross,
             word.route[0]);
  }
  if (runs.empty()) return;
  std::string text;
  for (const Cell cell : *runs.begin()) text += review.held[grid.index(cell)];
  const Cell start = runs.begin()->front();
  breach("crisscross", "the letters " + text + " from " + name_of(start) + " are no placed word",
         *review.spec.crisscross, start);
}

void check_connected(const Review& review) {
  const std::vector<Cell> cells = lettered_cells(review);
  if (const std::optional<Cell> apart = cut_off(review.spec, cells))
    breach("crisscross", name_of(*apart) + " is not connected to " + name_of(cells[0]),
           *review.spec.crisscross, *apart);
}

}  // namespace

void require_cell(const Review& review, Cell cell, const std::string& what, const std::string& rule) {
  const std::optional<Grid>& grid = review.spec.grid;
  if (!grid) breach(rule, what + " has cells, but the puzzle has no grid");
  if (grid->has(cell)) return;
  const bool inside =
      cell.row >= 0 && cell.row < grid->rows && cell.column >= 0 && cell.column < grid->columns;
  breach(rule,
         what + " lies on " + name_of(cell) + (inside ? ", which is a block" : ", which is outside the grid"),
         grid->position, inside ? std::optional(cell) : std::nullopt);
}

void put_letter(Review& review, Cell cell, const std::string& letter, const std::string& what) {
  const Grid& grid = *review.spec.grid;
  const Square& square = grid.at(cell);
  std::string& held = review.held[grid.index(cell)];
  const auto refuse = [&](const std::string& why) {
    breach("grid", what + " puts " + letter + " in " + name_of(cell) + ", which " + why, grid.position, cell);
  };
  if (!held.empty() && held != letter)
    refuse((square.given.empty() ? "already holds " : "is given as ") + held);
  if (!square.choices.empty() && std::count(square.choices.begin(), square.choices.end(), letter) == 0)
    refuse("allows only " + joined(square.choices));
  held = letter;
}

void check_board(const Review& review) {
  const Spec& spec = review.spec;
  if (!spec.grid) {
    if (!review.answer.grid.empty()) breach("grid", "the answer has a grid, but the puzzle has none");
    return;
  }
  const Grid& grid = *spec.grid;
  check_labels(review, grid);
  if (spec.cover_by_words) check_cover(grid, *spec.cover_by_words, review.word_cover, "words");
  if (spec.cover_by_pieces) {
    check_cover(grid, *spec.cover_by_pieces, review.piece_cover, "pieces");
  } else if (!spec.pieces.empty()) {
    check_cover(grid, {{Range{1, 1}}, spec.pieces[0].position}, review.piece_cover, "pieces");
  }
  if (spec.contains)
    check_contains(review, {spec.contains->value, lettered_cells(review), spec.contains->position},
                   "the board");
  for (const ContainsRule& rule : spec.contains_in)
    check_contains(
        review, rule,
        rule.cells.empty() ? "an empty list of cells" : "the group of cells from " + name_of(rule.cells[0]));
  if (spec.symmetric) check_symmetric(review, false, *spec.symmetric);
  if (spec.symmetric_mirror) check_symmetric(review, true, *spec.symmetric_mirror);
  if (spec.crisscross) {
    check_runs(review, grid);
    check_connected(review);
  }
  if (!review.answer.grid.empty()) check_stated_grid(review, grid);
}

}  // namespace wordcover::review
