// Counts the ways to put N queens on a board of N by N so that no two attack each other.
#include <cstdlib>
#include <iostream>
#include <wordcover/cover.hpp>

using namespace wordcover::cover;

int main(int argc, char** argv) {
  const int n = argc > 1 ? std::atoi(argv[1]) : 8;
  if (n < 1 || n > 100) {
    std::cerr << "usage: queens [N from 1 to 100]\n";
    return 2;
  }

  // Each row and column has exactly one queen, and each diagonal at most one.
  Matrix matrix;
  const Item rows = matrix.add_primaries(n);
  const Item columns = matrix.add_primaries(n);
  const Item rising = matrix.add_primaries(2 * n - 1, {0, 1});
  const Item falling = matrix.add_primaries(2 * n - 1, {0, 1});
  for (int r = 0; r < n; ++r)
    for (int c = 0; c < n; ++c)
      matrix.add_option({rows + r, columns + c, rising + r + c, falling + r + (n - 1 - c)});

  std::cout << count(Solver(std::move(matrix))).found << '\n';
}
