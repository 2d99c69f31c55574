// All that a program needs to load, solve, generate and play puzzles. docs/games.md is the guide.
#pragma once

#include "wordcover/crossword.hpp"
#include "wordcover/game.hpp"
#include "wordcover/generate.hpp"
#include "wordcover/grade.hpp"
#include "wordcover/hint.hpp"
#include "wordcover/json.hpp"
#include "wordcover/lexicon.hpp"
#include "wordcover/puzzle.hpp"
#include "wordcover/solutions.hpp"
#include "wordcover/text.hpp"
#include "wordcover/word_queries.hpp"
