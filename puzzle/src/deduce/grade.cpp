#include "wordcover/grade.hpp"

#include <algorithm>

#include "deduce/deducer.hpp"
#include "deduce/first_solution.hpp"
#include "wordcover/internal/grader.hpp"

namespace wordcover {
namespace {

/// Looking ahead among more choices than this is hard.
constexpr std::uint32_t kMediumChoices = 8;
/// What weighing one choice costs, by technique.
constexpr std::array<std::uint64_t, kTechniques> kEffortOfChoice{1, 2, 4, 10, 25};

Difficulty difficulty_of(const deduce::Step& step) {
  if (step.technique <= Technique::common_letter) return Difficulty::easy;
  if (step.technique == Technique::look_ahead && step.choices <= kMediumChoices) return Difficulty::medium;
  return Difficulty::hard;
}

}  // namespace

std::string_view name(Technique technique) {
  constexpr std::array<std::string_view, kTechniques> kNames{"only choice", "common letter", "look ahead",
                                                             "chain", "guess"};
  return kNames.at(static_cast<std::size_t>(technique));
}

std::string_view name(Difficulty difficulty) {
  constexpr std::array<std::string_view, 3> kNames{"easy", "medium", "hard"};
  return kNames.at(static_cast<std::size_t>(difficulty));
}

void deduce::add_to_grade(Grade& grade, const Step& step) {
  const auto technique = static_cast<std::size_t>(step.technique);
  grade.difficulty = std::max(grade.difficulty, difficulty_of(step));
  grade.hardest = std::max(grade.hardest, step.technique);
  ++grade.uses[technique];
  grade.most_choices = std::max(grade.most_choices, step.choices);
  grade.total_choices += step.choices;
  grade.effort += kEffortOfChoice[technique] * step.choices;
}

Grader::Grader(const Model& model) : deducer_(std::make_shared<const deduce::Deducer>(model)) {}

std::optional<Grade> Grader::grade(cover::Choice solution, std::span<const cover::Decision> givens,
                                   Budget budget) const {
  Grade grade;
  deduce::Walk walk(*deducer_, solution, givens);
  while (const auto step = walk.next()) {
    if (deduce::is_spent(budget, walk.steps())) return std::nullopt;
    deduce::add_to_grade(grade, *step);
  }
  return grade;
}

std::vector<cover::Option> Grader::reach(Difficulty ceiling, cover::Choice solution,
                                         std::span<const cover::Decision> givens) const {
  deduce::Walk walk(*deducer_, solution, givens);
  for (;;) {
    std::vector<cover::Option> taken = walk.situation().taken();
    const auto step = walk.next();
    if (!step || difficulty_of(*step) > ceiling) return taken;
  }
}

std::optional<Grade> grade(const Puzzle& puzzle, Budget budget) {
  const deduce::FirstSolution first = deduce::first_solution(puzzle, budget);
  if (first.outcome == Outcome::undecided) return std::nullopt;
  if (!first.options) throw Error("the puzzle has no solution, so it has no grade");
  return Grader(puzzle.model()).grade(*first.options, {}, budget);
}

}  // namespace wordcover
