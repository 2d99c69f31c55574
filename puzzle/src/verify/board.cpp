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
           "the answer's grid shows " + (shown.empty() ? "nothing" : shown) + " at " + named(cell) +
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
    if (first_letter == letter && first_label == *label) continue;
    std::string message =
        "label " + std::to_string(*label) + " is " + letter + " at " + named(grid.cell(index));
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
             by + " cover " + named(grid.cell(index)) + " " + times(counts[index]) + ", but its count is " +
                 wanted(rule.at(index)),
             rule.position, grid.cell(index));
}

void check_contains(const Review& review) {
  std::map<std::string, std::uint64_t> needed;
  for (const std::string& letter : review.spec.contains->value) ++needed[letter];
  std::map<std::string, std::uint64_t> present;
  for (std::size_t index = 0; index < review.held.size(); ++index)
    if (review.spec.grid->squares[index].given.size() <= 1) ++present[review.held[index]];
  for (const auto& [letter, count] : needed)
    if (present[letter] < count)
      breach("contains",
             "the board has " + letter + " " + times(present[letter]) + ", but needs it " + times(count),
             review.spec.contains->position);
}

void check_runs(const Review& review, const Grid& grid) {
  std::set<std::vector<Cell>> runs;
  for (int index = 0; index < grid.rows * grid.columns; ++index) {
    for (const Cell step : {Cell{0, 1}, Cell{1, 0}}) {
      Cell cell = grid.cell(index);
      if (is_lettered(review, {cell.row - step.row, cell.column - step.column})) continue;
      std::vector<Cell> run;
      for (; is_lettered(review, cell); cell = {cell.row + step.row, cell.column + step.column})
        run.push_back(cell);
      if (run.size() >= 2) runs.insert(std::move(run));
    }
  }
  for (const Word& word : review.words)
    if (!word.route.empty() && runs.erase(word.route) == 0)
      breach("crisscross", word.text + " is not a whole run of two or more letters", *review.spec.crisscross,
             word.route[0]);
  if (runs.empty()) return;
  std::string text;
  for (const Cell cell : *runs.begin()) text += review.held[grid.index(cell)];
  const Cell start = runs.begin()->front();
  breach("crisscross", "the letters " + text + " from " + named(start) + " are no placed word",
         *review.spec.crisscross, start);
}

void check_connected(const Review& review, const Grid& grid) {
  std::set<Cell> apart;
  for (int index = 0; index < grid.rows * grid.columns; ++index)
    if (!review.held[index].empty()) apart.insert(grid.cell(index));
  if (apart.empty()) return;
  const Cell first = *apart.begin();
  for (std::vector<Cell> reached{first}; !reached.empty();) {
    const Cell cell = reached.back();
    reached.pop_back();
    if (apart.erase(cell) == 0) continue;
    for (const int step : {-1, 1}) {
      reached.push_back({cell.row + step, cell.column});
      reached.push_back({cell.row, cell.column + step});
    }
  }
  if (!apart.empty())
    breach("crisscross", named(*apart.begin()) + " is not connected to " + named(first),
           *review.spec.crisscross, *apart.begin());
}

}  // namespace

void require_cell(const Review& review, Cell cell, const std::string& what, const std::string& rule) {
  const std::optional<Grid>& grid = review.spec.grid;
  if (!grid) breach(rule, what + " has cells, but the puzzle has no grid");
  if (grid->has(cell)) return;
  const bool inside =
      cell.row >= 0 && cell.row < grid->rows && cell.column >= 0 && cell.column < grid->columns;
  breach(rule,
         what + " lies on " + named(cell) + (inside ? ", which is a block" : ", which is outside the grid"),
         grid->position, inside ? std::optional(cell) : std::nullopt);
}

void put_letter(Review& review, Cell cell, const std::string& letter, const std::string& what) {
  const Grid& grid = *review.spec.grid;
  const Square& square = grid.at(cell);
  std::string& held = review.held[grid.index(cell)];
  const auto refuse = [&](const std::string& why) {
    breach("grid", what + " puts " + letter + " in " + named(cell) + ", which " + why, grid.position, cell);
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
  if (spec.contains) check_contains(review);
  if (spec.crisscross) {
    check_runs(review, grid);
    check_connected(review, grid);
  }
  if (!review.answer.grid.empty()) check_stated_grid(review, grid);
}

}  // namespace wordcover::review
