// A puzzle has one grade: that of the hints from the empty board to its solution.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "game/teacher.hpp"

namespace wordcover::play {

/// Sees each lesson before its move is made.
using LessonVisitor = std::function<void(const Lesson&, const Lettering&)>;

/// Grades hint by hint. `terms` must outlive it.
class Grader {
 public:
  Grader(const Terms& terms, cover::Choice solution);

  /// Follows the next hint. If there is none, it completes the grade and returns false.
  bool advance(const LessonVisitor& visit = {});
  [[nodiscard]] const Grade& grade() const { return grade_; }
  [[nodiscard]] std::uint64_t steps() const { return teacher_.steps(); }

 private:
  const Terms& terms_;
  std::vector<cover::Option> solution_;
  deduce::Deducer deducer_;
  Teacher teacher_;
  Grade grade_;
};

/// None if the budget ran out.
[[nodiscard]] std::optional<Grade> follow_hints(const Terms& terms, cover::Choice solution,
                                                const Budget& budget, const LessonVisitor& visit = {});

}  // namespace wordcover::play
