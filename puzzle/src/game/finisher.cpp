#include "game/finisher.hpp"

#include <algorithm>
#include <utility>

#include "deduce/first_solution.hpp"

namespace wordcover::play {
namespace {

/// Enough to prove most published puzzles unique, after which no question needs a search.
constexpr std::uint64_t kHeadStart = 10'000'000;
constexpr std::uint64_t kStepsPerReset = 1'000;
constexpr std::size_t kRefutationsKept = 8;

}  // namespace

Finisher::Finisher(const Terms& terms, Budget budget)
    : terms_(terms), readings_(terms.puzzle().solver().matrix()), search_(terms.puzzle().solver()) {
  const cover::Solver& solver = terms.puzzle().solver();
  if (solver.matrix().has_costs()) {
    const deduce::FirstSolution first = deduce::first_solution(terms.puzzle(), budget);
    if (first.outcome == Outcome::undecided) throw Cancelled();
    if (first.options) {
      known_ = remember(*first.options);
      best_ = 0;
      for (const cover::Option option : *first.options) *best_ += solver.matrix().cost(option);
    } else {
      refuted_.emplace_back();
    }
    return;
  }
  budget.steps = std::min(budget.steps, kHeadStart);
  if (ask({}, budget) == Outlook::possible) unique_ = search_.next(budget) == Event::finished;
}

Finisher::Known Finisher::remember(cover::Choice options) const {
  Known known{{options.begin(), options.end()}, terms_.model().decode(options)};
  std::sort(known.options.begin(), known.options.end());
  return known;
}

std::size_t Finisher::agreement(const Known& known, std::span<const Played> moves) {
  std::vector<cover::Option> left = known.options;
  const auto disagrees = [&](const Played& played) {
    const Move& move = played.move;
    if (move.kind != Move::Kind::letter) return !deduce::take_way(played.ways, left);
    return known.solution.grid[move.cells.front().row][move.cells.front().column] != move.text;
  };
  return std::find_if(moves.begin(), moves.end(), disagrees) - moves.begin();
}

Outlook Finisher::ask(std::span<const Played> moves, Budget& budget) {
  if (known_ && agreement(*known_, moves) == moves.size()) return Outlook::possible;
  if (unique_) return Outlook::impossible;
  std::vector<std::uint64_t> serials;
  for (const Played& played : moves) serials.push_back(played.serial);
  std::sort(serials.begin(), serials.end());
  for (auto refuted = refuted_.begin(); refuted != refuted_.end(); ++refuted) {
    if (!std::includes(serials.begin(), serials.end(), refuted->begin(), refuted->end())) continue;
    std::rotate(refuted, refuted + 1, refuted_.end());
    return Outlook::impossible;
  }

  if (serials_ != serials) {
    serials_ = serials;
    moves_.assign(moves.begin(), moves.end());
    std::vector<const Played*> all;
    for (const Played& played : moves_) all.push_back(&played);
    readings_.reset(std::move(all));
    searching_ = false;
  }
  const Outlook outlook = search(budget);
  if (outlook != Outlook::undecided) serials_.reset();
  if (outlook == Outlook::impossible) {
    if (refuted_.size() == kRefutationsKept) refuted_.erase(refuted_.begin());
    refuted_.push_back(std::move(serials));
  }
  return outlook;
}

Outlook Finisher::search(Budget& budget) {
  for (;;) {
    if (!searching_) {
      if (!readings_.next()) return readings_.gave_up() ? Outlook::undecided : Outlook::impossible;
      search_.reset(readings_.decisions());
      if (best_) search_.limit_cost(*best_);
      deduce::charge(budget, kStepsPerReset);
    }
    const std::uint64_t before = search_.steps();
    const Event event = search_.next({std::max<std::uint64_t>(budget.steps, 1), budget.cancel});
    deduce::charge(budget, search_.steps() - before);
    searching_ = event != Event::finished;
    if (event == Event::solution) {
      // A written letter only forbids the others, so a solution may still leave its cell empty.
      Known found = remember(search_.solution());
      if (agreement(found, moves_) == moves_.size()) {
        known_ = std::move(found);
        return Outlook::possible;
      }
    }
    if (event == Event::paused || deduce::is_spent(budget, 1)) return Outlook::undecided;
  }
}

}  // namespace wordcover::play
