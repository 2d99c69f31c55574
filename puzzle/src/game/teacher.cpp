#include "game/teacher.hpp"

#include <algorithm>
#include <utility>

#include "deduce/first_solution.hpp"
#include "game/wording.hpp"

namespace wordcover {
namespace play {

Teacher::Teacher(const Terms& terms, const deduce::Deducer& deducer, cover::Choice solution,
                 std::span<const cover::Decision> assumptions, std::vector<Move> played)
    : terms_(terms), walk_(deducer, solution, assumptions), played_(std::move(played)), sheet_(terms) {
  for (const Move& move : played_) sheet_.add(move);
}

// The whole word or piece that a decision stands for, or else a letter that it adds.
std::optional<Move> Teacher::move_of(const cover::Decision& decision) const {
  const Model& model = terms_.model();
  std::vector<cover::Entry> entries{{decision.item, decision.colour}};
  if (decision.kind == cover::Decision::Kind::take) {
    std::vector<Move> whole = Terms::moves_of(model.decode({&decision.option, 1}));
    if (!whole.empty()) return std::move(whole.front());
    terms_.puzzle().solver().matrix().expand(decision.option, entries);
  }
  for (const cover::Entry entry : entries) {
    const Origin origin = model.origin(entry.item);
    if (origin.kind != Origin::Kind::letter || !origin.cell || entry.value >= model.alphabet().size())
      continue;
    const std::string& letter = model.alphabet()[entry.value];
    if (sheet_.at(*origin.cell).empty()) return Move{Move::Kind::letter, letter, {*origin.cell}, {letter}};
  }
  return std::nullopt;
}

std::optional<Move> Teacher::move_after(const deduce::Step* step) const {
  std::vector<Move> missing =
      moves_missing(terms_.model().decode(walk_.situation().taken()), sheet_, played_);
  if (std::optional<Move> own = step ? move_of(step->conclusion) : std::nullopt) {
    const bool wanted = own->kind == Move::Kind::letter ||
                        std::any_of(missing.begin(), missing.end(),
                                    [&](const Move& move) { return same_placement(move, *own); });
    if (wanted) return own;
  }
  if (missing.empty()) return std::nullopt;
  return std::move(missing.front());
}

std::optional<Hint> Teacher::next(const Budget& budget) {
  // A step may show nothing (a cell stays empty, say); the hardest on the way to a move is its reason.
  std::optional<deduce::Step> hardest;
  std::optional<Move> move = move_after(nullptr);
  while (!move) {
    std::optional<deduce::Step> step = walk_.next();
    finished_ = !step;
    if (!step || deduce::is_spent(budget, walk_.steps())) return std::nullopt;
    deduce::add_to_grade(grade_, *step);
    move = move_after(&*step);
    if (!hardest || step->technique >= hardest->technique) hardest = std::move(step);
  }
  Hint hint = explain(hardest, std::move(*move));
  sheet_.add(hint.move);
  played_.push_back(hint.move);
  return hint;
}

Hint Teacher::explain(const std::optional<deduce::Step>& step, Move move) const {
  Hint hint;
  hint.move = std::move(move);
  Occasion occasion{terms_, sheet_};
  if (step) {
    hint.technique = step->technique;
    hint.choices = step->choices;
    occasion.need = step->need;
    if (step->item) {
      const Origin origin = terms_.model().origin(*step->item);
      hint.subject = terms_.subject(origin);
      occasion.source = origin.kind;
    }
    for (const deduce::Refutation& refutation : step->refutations)
      if (auto rival = move_of(cover::Decision::take(refutation.rival)))
        hint.rivals.push_back({std::move(*rival), refutation.forced_moves,
                               terms_.subject(terms_.model().origin(refutation.dead_end))});
  }
  // A letter that follows from a slot is shown in that slot, whichever cell first had its label.
  if (hint.move.kind == Move::Kind::letter) {
    const auto twins = terms_.twins(hint.move.cells.front());
    const auto& cells = hint.subject.cells;
    const auto near = std::find_first_of(cells.begin(), cells.end(), twins.begin(), twins.end());
    if (near != cells.end()) hint.move.cells.front() = *near;
  }
  put_into_words(hint, occasion);
  return hint;
}

}  // namespace play

HintPath hint_path(const Puzzle& puzzle, Budget budget) {
  const play::Terms terms(puzzle);
  const deduce::FirstSolution first = deduce::first_solution(puzzle, budget);
  HintPath path;
  path.solvable = first.options.has_value();
  if (first.outcome == Outcome::undecided) return path;
  if (first.options) {
    const deduce::Deducer deducer(puzzle.model());
    play::Teacher teacher(terms, deducer, *first.options);
    while (auto hint = teacher.next(budget)) path.hints.push_back(std::move(*hint));
    if (!teacher.finished()) return path;
    path.grade = teacher.grade();
  }
  path.outcome = Outcome::finished;
  return path;
}

}  // namespace wordcover
