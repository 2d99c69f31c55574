// A book before it has pages.
#pragma once

#include <string>
#include <vector>

#include "layout/card.hpp"

namespace wordcover::draw {

/// A small puzzle, and how its solving begins.
struct Example {
  Sheet sheet;
  std::vector<std::string> steps;
};

/// How to solve one kind of puzzle.
struct Lesson {
  std::string heading;
  std::vector<std::string> paragraphs;
  const Example* example = nullptr;
};

struct Chapter {
  std::string title;  ///< Without one or a lesson, it has no opening page.
  std::string introduction;
  std::vector<Lesson> lessons;
  int per_page = 1;
  std::vector<Card> puzzles;  ///< At least one.
};

struct Manuscript {
  Catalogue catalogue;
  std::string author;
  bool bound = false;  ///< Otherwise it is loose sheets, with no left and right.
  std::vector<Chapter> chapters;
  std::vector<Card> answers;
};

/// Whether the catalogues say how to solve its kind.
[[nodiscard]] bool has_lesson(const Sheet& sheet);
/// Gives each chapter a lesson for each kind that no chapter before it has.
void add_lessons(Manuscript& manuscript, const std::vector<Example>& examples);

/// Throws Cancelled.
[[nodiscard]] std::vector<std::string> first_steps(const Puzzle& puzzle, const Sheet& sheet, Budget budget);

}  // namespace wordcover::draw
