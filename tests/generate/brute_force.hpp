// Counts the solutions of a small generated puzzle by plain backtracking, without the compiler or the engine.
#pragma once

#include "wordcover/generate.hpp"

/// `puzzle` supplies only the spec and the words of its sets.
int count_by_brute_force(wordcover::PuzzleKind kind, const wordcover::Puzzle& puzzle);
