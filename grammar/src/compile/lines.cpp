// `place ... on lines`: each straight route is offered the words of its length.
#include <algorithm>

#include "compile/compilation.hpp"
#include "compile/crisscross.hpp"

namespace wordcover::compiler {
namespace {

/// Calls `visit(route, direction)` for every line of at most `longest` cells. One cell is a line only once.
template <class Visit>
void for_each_line(const Compilation& c, const std::vector<Direction>& directions, std::size_t longest,
                   Visit visit) {
  Route route;
  for (CellId start = 0; start < c.spots.size(); ++start) {
    if (c.spots[start].fate == Fate::block) continue;
    for (const Direction direction : directions) {
      c.builder.poll();
      route.cells.clear();
      for (const Cell cell : c.board.line(c.board.cell(start), direction, longest)) {
        route.cells.push_back(c.board.index(cell));
        if (route.cells.size() > 1 || direction == directions.front()) visit(route, direction);
      }
    }
  }
}

}  // namespace

void compile_lines(Compilation& c, std::size_t rule, const Crisscross* crisscross) {
  std::vector<Direction> directions = c.spec.rules[rule].directions;
  std::sort(directions.begin(), directions.end());
  directions.erase(std::unique(directions.begin(), directions.end()), directions.end());
  const auto mirrors_another = [&](Direction direction) {
    return opposite(direction) < direction &&
           std::binary_search(directions.begin(), directions.end(), opposite(direction));
  };

  const Grid& grid = *c.spec.grid;
  std::vector<bool> wanted(std::max(grid.rows, grid.columns) + 1, true);
  if (crisscross) wanted[1] = false;
  std::vector<Batch> batches = c.placer.batches(rule, wanted);
  while (!batches.empty() && batches.back().words.empty()) batches.pop_back();
  if (batches.empty()) return;
  std::vector<Batch> one_way;
  if (std::any_of(directions.begin(), directions.end(), mirrors_another)) {
    for (const Batch& batch : batches) one_way.push_back(c.placer.without_palindromes(batch));
  }
  const auto batch_for = [&](const Route& route, Direction direction) -> Batch& {
    const std::size_t length = route.cells.size();
    const bool differs =
        mirrors_another(direction) && one_way[length].words.size() < batches[length].words.size();
    return differs ? one_way[length] : batches[length];
  };

  std::uint64_t bytes = 0;
  const auto is_free = [&](CellId cell) {
    return grid.squares[cell].given.empty() && grid.squares[cell].choices.empty();
  };
  for_each_line(c, directions, batches.size() - 1, [&](const Route& route, Direction direction) {
    const std::uint64_t more = c.placer.bytes_a_route(batch_for(route, direction));
    if (more > 0 && std::all_of(route.cells.begin(), route.cells.end(), is_free))
      c.builder.check_room(bytes = sum(bytes, more));
  });
  for_each_line(c, directions, batches.size() - 1, [&](Route& route, Direction direction) {
    Batch& batch = batch_for(route, direction);
    if (!batch.words.empty() && (!crisscross || crisscross->frame(route, direction)))
      c.placer.place(batch, route);
  });
}

}  // namespace wordcover::compiler
