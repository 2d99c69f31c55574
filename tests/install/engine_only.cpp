#include <wordcover/cover.hpp>

int main() {
  wordcover::cover::Matrix matrix;
  const wordcover::cover::Item item = matrix.add_primary({2, 2});
  for (int option = 0; option < 4; ++option) matrix.add_option({item});
  return wordcover::cover::count(matrix).found == 6 ? 0 : 1;
}
