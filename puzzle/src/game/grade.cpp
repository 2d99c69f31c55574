#include "wordcover/grade.hpp"

#include <algorithm>
#include <set>

#include "deduce/first_solution.hpp"
#include "game/grading.hpp"
#include "game/hunt.hpp"

namespace wordcover {
namespace {

/// Looking ahead among more choices than this is hard.
constexpr std::uint32_t kMediumChoices = 8;
/// A lettered piece in the wrong place spells nonsense at a glance, so trying this many is easy.
constexpr std::uint32_t kEasyPieceChoices = 3;
/// What weighing one choice costs, by technique.
constexpr std::array<std::uint64_t, kTechniques> kEffortOfChoice{1, 2, 4, 10, 25};

/// The most directions that an easy, and a medium, word search has.
constexpr std::size_t kEasyDirections = 2, kMediumDirections = 4;

Difficulty difficulty_of(const Hint& hint) {
  if (hint.technique <= Technique::common_letter) return Difficulty::easy;
  if (hint.technique != Technique::look_ahead || hint.choices > kMediumChoices) return Difficulty::hard;
  const bool lays_letters = hint.move.kind == Move::Kind::piece && !hint.move.letters.empty();
  return lays_letters && hint.choices <= kEasyPieceChoices ? Difficulty::easy : Difficulty::medium;
}

void add_reasoning(const Hint& hint, Grade& grade) {
  const auto technique = static_cast<std::size_t>(hint.technique);
  grade.difficulty = std::max(grade.difficulty, difficulty_of(hint));
  grade.hardest = std::max(grade.hardest, hint.technique);
  ++grade.uses[technique];
  grade.most_choices = std::max(grade.most_choices, hint.choices);
  grade.total_choices += hint.choices;
  grade.effort += kEffortOfChoice[technique] * hint.choices;
}

// In a word search a word has one place, so every step is an only choice. The work lies in the directions
// to scan, and in the places where the word's first two letters stand.
void add_scanning(const play::Terms& terms, const Move& move, Grade& grade) {
  if (terms.is_open() || move.kind != Move::Kind::word || move.cells.size() < 2) return;
  const Board& board = terms.board();
  const auto& rules = terms.spec().rules;
  const auto rule = std::find_if(rules.begin(), rules.end(), [&](const WordRule& each) {
    return each.kind == WordRule::Kind::lines && !route_fault(board, each, move.cells, true);
  });
  if (rule == rules.end()) return;
  const std::set directions(rule->directions.begin(), rule->directions.end());
  if (directions.size() > kEasyDirections) grade.difficulty = std::max(grade.difficulty, Difficulty::medium);
  if (directions.size() > kMediumDirections) grade.difficulty = Difficulty::hard;
  const auto is_like = [&](Cell cell, std::size_t at) {
    return terms.square(cell).given == terms.square(move.cells[at]).given;
  };
  for (const Cell start : board.cells()) {
    if (!is_like(start, 0)) continue;
    for (const Direction direction : directions)
      if (const auto second = board.next(start, direction); second && is_like(*second, 1))
        grade.effort += directions.size();
  }
}

/// A matrix has no moves, so its steps take options.
std::optional<Grade> grade_matrix(const Puzzle& matrix, cover::Choice solution, const Budget& budget) {
  const deduce::Deducer deducer(matrix);
  deduce::Walk walk(deducer, solution);
  Grade grade;
  while (!walk.wanted().empty()) {
    const deduce::Step step = walk.next().value_or(deduce::Step{.option = walk.wanted().front()});
    if (deduce::is_spent(budget, walk.steps())) return std::nullopt;
    add_reasoning({.technique = step.technique, .choices = step.choices}, grade);
    const deduce::Played taken{{Move::Kind::piece},
                               {deduce::Way{{cover::Decision::take(step.option.value())}}}};
    walk.play({&taken, 1});
  }
  return grade;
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

play::Grader::Grader(const Terms& terms, cover::Choice solution)
    : terms_(terms),
      solution_(solution.begin(), solution.end()),
      deducer_(terms.puzzle()),
      teacher_(terms, deducer_, solution) {}

bool play::Grader::advance(const LessonVisitor& visit) {
  const std::optional<Lesson> lesson = teacher_.next();
  if (!lesson) {
    add_hunt(terms_.puzzle(), solution_, grade_);
    return false;
  }
  add_reasoning(lesson->hint, grade_);
  add_scanning(terms_, lesson->hint.move, grade_);
  if (visit) visit(*lesson, teacher_.lettering());
  teacher_.follow(*lesson);
  return true;
}

std::optional<Grade> play::follow_hints(const Terms& terms, cover::Choice solution, const Budget& budget,
                                        const LessonVisitor& visit) {
  Grader grader(terms, solution);
  while (grader.advance(visit))
    if (deduce::is_spent(budget, grader.steps())) return std::nullopt;
  return grader.grade();
}

std::optional<Grade> grade(const Puzzle& puzzle, Budget budget) {
  const deduce::FirstSolution first = deduce::first_solution(puzzle, budget);
  if (first.outcome == Outcome::undecided) return std::nullopt;
  if (!first.options) throw Error("the puzzle has no solution, so it has no grade");
  if (puzzle.is_matrix()) return grade_matrix(puzzle, *first.options, budget);
  return play::follow_hints(play::Terms(puzzle), *first.options, budget);
}

}  // namespace wordcover
