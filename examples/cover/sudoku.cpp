// Solves a sudoku, given as 81 characters with '.' for an empty cell, and says if the solution is unique.
#include <iostream>
#include <string>
#include <wordcover/cover.hpp>

using namespace wordcover::cover;

// From Gordon Royle's collection of sudokus with 17 clues, the fewest that can make one unique.
constexpr const char* kSeventeenClues =
    ".......1."
    "4........"
    ".2......."
    "....5.4.7"
    "..8...3.."
    "..1.9...."
    "3..4..2.."
    ".5.1....."
    "...8.6...";

int main(int argc, char** argv) {
  std::string cells = argc > 1 ? argv[1] : kSeventeenClues;
  if (cells.size() != 81 || cells.find_first_not_of(".0123456789") != std::string::npos) {
    std::cerr << "usage: sudoku [81 digits or dots]\n";
    return 2;
  }

  // Each cell holds one digit, and each row, column and box holds each digit once.
  Matrix matrix;
  const Item filled = matrix.add_primaries(81);
  const Item in_row = matrix.add_primaries(81);
  const Item in_column = matrix.add_primaries(81);
  const Item in_box = matrix.add_primaries(81);
  Request clues;
  for (int cell = 0; cell < 81; ++cell) {
    const int row = cell / 9, column = cell % 9, box = row / 3 * 3 + column / 3;
    for (int d = 0; d < 9; ++d) {
      const Option option = matrix.add_option(
          {filled + cell, in_row + 9 * row + d, in_column + 9 * column + d, in_box + 9 * box + d});
      if (cells[cell] == '1' + d) clues.assumptions.push_back(Decision::take(option));
    }
  }

  const Uniqueness answer = check(Solver(std::move(matrix)), clues);
  if (answer.verdict == Verdict::none) {
    std::cout << "none\n";
    return 1;
  }
  std::cout << (answer.verdict == Verdict::unique ? "unique\n" : "several\n");
  for (const Option option : answer.solutions[0])
    cells[option.index / 9] = static_cast<char>('1' + option.index % 9);
  for (int row = 0; row < 9; ++row) std::cout << cells.substr(9 * row, 9) << '\n';
}
