// The part of a grade that a program does not feel: thinking of words that are not shown, and seeing them.
// docs/generating.md gives the model.
#pragma once

#include "wordcover/grade.hpp"

namespace wordcover::play {

/// Sets the grade's `hunt`, and raises its difficulty to what that calls for.
void add_hunt(const Puzzle& puzzle, cover::Choice solution, Grade& grade);

}  // namespace wordcover::play
