#include "generate/searching.hpp"

#include <memory>
#include <utility>

#include "game/grading.hpp"
#include "wordcover/solutions.hpp"

namespace wordcover::generate {
namespace {

constexpr std::uint64_t kStepsInSlice = kFrameSteps / 2;
/// What it is taken to cost to start a search or a grade, and to word a hint, beside the counted work.
constexpr std::uint64_t kSearchCharge = 10'000, kGradeCharge = 100'000, kHintCharge = 5000;

// A proof must walk the whole tree, so restarts and incomplete searches would only hold it up.
struct RunningSearch {
  RunningSearch(const cover::Solver& solver, const Quest& quest)
      : search(solver, {quest.solutions == 1 ? cover::Goal::first : cover::Goal::all, quest.seed},
               quest.assumptions) {}

  cover::Search search;
  Found found;
};

struct RunningGrade {
  RunningGrade(const Puzzle& puzzle, cover::Choice solution) : terms(puzzle), grader(terms, solution) {}

  play::Terms terms;
  play::Grader grader;
  std::uint64_t hints = 0;

  [[nodiscard]] std::uint64_t steps() const { return grader.steps() + kHintCharge * hints; }
};

}  // namespace

Verdict Found::verdict() const {
  if (solutions.size() > 1) return Verdict::several;
  if (!is_all) return Verdict::undecided;
  return solutions.empty() ? Verdict::none : Verdict::unique;
}

Found find_solutions(const cover::Solver& solver, const Quest& quest, Meter& meter) {
  return meter.once([&] {
    const auto running = meter.once([&] {
      meter.charge(kSearchCharge);
      return std::make_shared<RunningSearch>(solver, quest);
    });
    cover::Search& search = running->search;
    Found& found = running->found;
    while (!found.is_all && found.solutions.size() < quest.solutions && search.steps() < quest.cap) {
      meter.breathe(search.steps());
      const Event event = search.next({kStepsInSlice});
      found.is_all = event == Event::finished;
      if (event == Event::solution)
        found.solutions.emplace_back(search.solution().begin(), search.solution().end());
    }
    meter.charge(search.steps());
    return std::move(found);
  });
}

std::optional<Grade> grade_until_guess(const Puzzle& puzzle, cover::Choice solution, std::uint64_t cap,
                                       Meter& meter) {
  return meter.once([&]() -> std::optional<Grade> {
    const auto running = meter.once([&] {
      meter.charge(kGradeCharge);
      return std::make_shared<RunningGrade>(puzzle, solution);
    });
    play::Grader& grader = running->grader;
    bool is_whole = false;
    while (!is_whole && grader.grade().hardest != Technique::guess && running->steps() < cap) {
      meter.breathe(running->steps());
      is_whole = !grader.advance();
      ++running->hints;
    }
    meter.charge(running->steps());
    if (!is_whole && grader.grade().hardest != Technique::guess) return std::nullopt;
    return grader.grade();
  });
}

}  // namespace wordcover::generate
