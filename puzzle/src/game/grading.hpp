// A puzzle has one grade: that of the hints from the empty board to its solution.
#pragma once

#include <functional>
#include <optional>

#include "game/teacher.hpp"

namespace wordcover::play {

/// Sees each lesson before its move is made.
using LessonVisitor = std::function<void(const Lesson&, const Lettering&)>;

/// None if the budget ran out.
[[nodiscard]] std::optional<Grade> follow_hints(const Terms& terms, cover::Choice solution,
                                                const Budget& budget, const LessonVisitor& visit = {});

}  // namespace wordcover::play
