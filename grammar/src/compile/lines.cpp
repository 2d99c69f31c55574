// `place ... on lines`: each straight route is offered the words of its length.
#include <algorithm>

#include "compile/crisscross.hpp"
#include "compile/router.hpp"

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
  std::vector<bool> wanted(std::min<std::size_t>(c.board.size(), kLongestWord) + 1, true);
  if (crisscross) wanted[1] = false;
  std::vector<Batch> batches = c.placer.batches(rule, wanted);
  while (!batches.empty() && batches.back().words.empty()) batches.pop_back();
  if (batches.empty()) return;
  const auto batch_for = [&](const Route& route, Direction direction) -> Batch& {
    Batch& batch = batches[route.cells.size()];
    return mirrors_another(direction) ? batch.without_palindromes() : batch;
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
  Router router(c, rule);
  for_each_line(c, directions, batches.size() - 1, [&](Route& route, Direction direction) {
    Batch& batch = batch_for(route, direction);
    if (!batch.words.empty() && (!crisscross || crisscross->frame(route, direction)))
      router.offer(batch, route);
  });
  router.finish();
}

}  // namespace wordcover::compiler
