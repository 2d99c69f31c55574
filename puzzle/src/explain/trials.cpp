#include "explain/trials.hpp"

#include <algorithm>

#include "explain/slot_options.hpp"

namespace wordcover::explaining {

Trials::Trials(const Puzzle& puzzle, Budget budget)
    : puzzle_(puzzle),
      all_(demands_of(puzzle)),
      budget_(budget),
      spec_(puzzle.spec()),
      model_(&puzzle.model()) {}

bool Trials::compile_for(const Demands& kept, std::optional<std::uint32_t> floor) {
  if (puzzle_.is_matrix()) return true;
  Spec spec = keeping(puzzle_.spec(), all_, kept);
  if (floor) lower_floors(spec, kept, *floor);
  if (spec == spec_) return true;
  const LoadOptions& options = puzzle_.load_options();
  try {
    const WordSets sets(spec, options.lexicon, options.folder, budget_.cancel);
    compiled_ = compile(spec, sets, {options.max_memory, budget_.cancel});
  } catch (const Error&) {
    return false;  // A looser puzzle can be too large to build.
  } catch (const Cancelled&) {
    return false;
  }
  model_ = compiled_.get();
  spec_ = std::move(spec);
  return true;
}

cover::Matrix Trials::matrix_for(const Demands& kept) const {
  cover::Matrix matrix = *model_->matrix();
  // A slot that need not be filled is best left alone, unless a word there could meet another demand.
  const cover::Bounds free_slot{0, std::all_of(kept.begin(), kept.end(), only_forbids) ? 0U : 1U};
  std::vector<bool> is_kept(std::max<std::size_t>(all_.size(), matrix.item_count()));
  for (const Demand& demand : kept)
    if (demand.kind == Demand::Kind::slot || demand.kind == Demand::Kind::item) is_kept[demand.index] = true;
  const bool has_slots = fills_slots(spec_);
  for (cover::Item item = 0; item < matrix.item_count(); ++item) {
    if (!matrix.is_primary(item)) continue;
    if (puzzle_.is_matrix() && !is_kept[item]) matrix.set_bounds(item, {0, cover::kUnbounded});
    if (!has_slots) continue;
    const Origin origin = model_->origin(item);
    if (origin.kind == Origin::Kind::slot && !is_kept[origin.index]) matrix.set_bounds(item, free_slot);
  }
  return matrix;
}

Event Trials::run(const Demands& kept, std::uint64_t steps, std::optional<std::uint32_t> floor) {
  if (exhausted() || !compile_for(kept, floor)) return Event::paused;
  const cover::Solver solver(matrix_for(kept), puzzle_.load_options().tuning);
  cover::Search search(solver);
  const Event event = search.next({std::min(steps, budget_.steps), budget_.cancel});
  // Building the matrix is work too.
  const std::uint64_t spent =
      search.steps() + solver.matrix().item_count() + 16 * solver.matrix().plain_count();
  budget_.steps -= std::min(budget_.steps, spent);
  if (event == Event::solution) solution_.assign(search.solution().begin(), search.solution().end());
  return event;
}

std::optional<Demands> find_bad_corner(Trials& trials) {
  constexpr std::uint64_t kStepsForEachSlot = 100'000;
  if (!has(trials.all(), Demand::Kind::slot)) return std::nullopt;
  const Grid& grid = *trials.puzzle().spec().grid;
  const std::vector<Slot> slots = slots_of(trials.puzzle().spec());
  for (const int side : {3, 6}) {
    for (int top = 0; top < grid.rows; top += side / 2 + 1) {
      for (int left = 0; left < grid.columns && !trials.exhausted(); left += side / 2 + 1) {
        const auto touches = [&](const Slot& slot) {
          return std::any_of(slot.cells.begin(), slot.cells.end(), [&](Cell cell) {
            return cell.row >= top && cell.row < top + side && cell.column >= left &&
                   cell.column < left + side;
          });
        };
        Demands corner;
        for (const Demand& demand : trials.all())
          if (demand.kind == Demand::Kind::slot ? touches(slots[demand.index]) : only_forbids(demand))
            corner.push_back(demand);
        if (trials.run(corner, corner.size() * kStepsForEachSlot * side / 3) == Event::finished)
          return corner;
      }
    }
  }
  return std::nullopt;
}

bool reduce(Trials& trials, Demands& demands, std::uint64_t steps_each) {
  bool decided = true;
  // Large runs go first, so that a small conflict among n demands takes about log n trials for each of its
  // own.
  for (std::size_t run = demands.size(); run > 0; run = run == 1 ? 0 : (run + 1) / 2) {
    decided = true;
    for (std::size_t start = 0; start < demands.size();) {
      if (trials.exhausted()) return false;
      Demands rest = demands;
      const auto first = rest.begin() + static_cast<std::ptrdiff_t>(start);
      rest.erase(first, first + static_cast<std::ptrdiff_t>(std::min(run, rest.size() - start)));
      const Event event = rest.empty() ? Event::solution : trials.run(rest, steps_each);
      decided &= event != Event::paused;
      if (event == Event::finished) {
        demands = std::move(rest);
      } else {
        start += run;
      }
    }
  }
  return decided;
}

}  // namespace wordcover::explaining
