#include "game/teacher.hpp"

#include <algorithm>
#include <utility>

namespace wordcover::play {

Teacher::Teacher(const Terms& terms, const deduce::Deducer& deducer, cover::Choice solution,
                 std::span<const deduce::Played> played)
    : terms_(terms), walk_(deducer, solution), lettering_(terms) {
  see(played);
  missing_ = deduce::moves_of(terms.model().decode(walk_.wanted()));
}

void Teacher::see(std::span<const deduce::Played> played) {
  walk_.play(played);
  for (const deduce::Played& one : played) lettering_.add(one.move);
}

std::optional<Lesson> Teacher::next() {
  const auto needed = std::find_if(missing_.begin(), missing_.end(),
                                   [&](const Move& move) { return !lettering_.implies(move); });
  if (needed == missing_.end()) return std::nullopt;
  deduce::Step step = walk_.next().value_or(deduce::Step{.move = *needed});

  Lesson lesson{.hint = {.technique = step.technique, .choices = step.choices, .move = std::move(step.move)},
                .takes_all = step.takes_all,
                .option = step.option};
  Hint& hint = lesson.hint;
  if (step.item) {
    lesson.origin = terms_.model().origin(*step.item);
    hint.subject = terms_.subject(*lesson.origin);
  } else if (!hint.move.cells.empty()) {
    hint.subject = {Subject::Kind::cell, {}, {hint.move.cells.back()}};
  }
  for (deduce::Refutation& refutation : step.refutations) {
    lesson.dead_ends.push_back(refutation.dead_end ? terms_.model().origin(*refutation.dead_end) : Origin{});
    hint.rivals.push_back(
        {std::move(refutation.rival), refutation.forced_moves, terms_.subject(lesson.dead_ends.back())});
  }
  // A letter that follows from a slot is shown in that slot, whichever cell first had its label.
  if (hint.move.kind == Move::Kind::letter) {
    const auto item = terms_.model().letter_item(hint.move.cells.front());
    const auto near = std::find_if(hint.subject.cells.begin(), hint.subject.cells.end(),
                                   [&](Cell cell) { return terms_.model().letter_item(cell) == item; });
    if (near != hint.subject.cells.end()) hint.move.cells.front() = *near;
  }
  return lesson;
}

// The move counts as it would in a game, so that the next hint is the one that a game would give.
void Teacher::follow(const Lesson& lesson) {
  const Move& move = lesson.hint.move;
  deduce::Played played{move, deduce::ways_of(terms_.model(), move)};
  // Letters that were kept apart in a word, such as I and J, can read as one in its text.
  if (played.ways.empty() && lesson.option)
    played.ways = {deduce::Way{{cover::Decision::take(*lesson.option)}}};
  if (!played.ways.empty()) see({&played, 1});
  const auto made = std::find_if(missing_.begin(), missing_.end(), [&](const Move& other) {
    return same_placement(other, move) && other.letters == move.letters;
  });
  if (made != missing_.end()) missing_.erase(made);
}

}  // namespace wordcover::play
