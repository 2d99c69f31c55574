#include "layout/manuscript.hpp"

#include <algorithm>
#include <set>

#include "output/output.hpp"
#include "wordcover/hint.hpp"
#include "wordcover/internal/messages.hpp"

namespace wordcover::draw {
namespace {

constexpr std::size_t kStepsShown = 2;

std::string lesson_key(const Sheet& sheet) { return "book.how." + sheet.kind; }

// A line may break after a question mark, which would tear a pattern such as C?T apart.
std::string with_dots(const std::string& reason) {
  std::string text;
  for (const char c : reason) text += c == '?' ? std::string("•") : std::string(1, c);
  return text;
}

bool hides_a_message(const Manuscript& manuscript, const std::string& kind) {
  for (const Chapter& chapter : manuscript.chapters)
    for (const Card& card : chapter.puzzles)
      if (card.sheet->kind == kind && !card.sheet->message.empty()) return true;
  return false;
}

}  // namespace

bool has_lesson(const Sheet& sheet) { return Catalogue().messages().by_key.contains(lesson_key(sheet)); }

void add_lessons(Manuscript& manuscript, const std::vector<Example>& examples) {
  std::set<std::string> taught;
  for (Chapter& chapter : manuscript.chapters) {
    for (const Card& card : chapter.puzzles) {
      const Sheet& sheet = *card.sheet;
      if (!has_lesson(sheet) || !taught.insert(sheet.kind).second) continue;
      const std::string name = sheet.kind_name();
      Lesson lesson{
          name == chapter.title ? sheet.say("book.how-to") : sheet.say("book.how-to-kind", {{"name", name}}),
          {sheet.say(lesson_key(sheet))}};
      if (hides_a_message(manuscript, sheet.kind)) lesson.paragraphs.push_back(sheet.say("rules.message"));
      for (const Example& example : examples)
        if (example.sheet.kind == sheet.kind) lesson.example = &example;
      chapter.lessons.push_back(std::move(lesson));
    }
  }
}

std::vector<std::string> first_steps(const Puzzle& puzzle, const Sheet& sheet, Budget budget) {
  std::vector<std::string> steps;
  for (const ClueList& list : sheet.setter.lists) {
    const ListedClue& clue = list.clues.front();
    std::string word;
    for (const Cell cell : clue.cells) word += sheet.letter(cell, Part::answer);
    steps.push_back(sheet.say(
        "book.clue-step",
        {{"label", clue.label}, {"way", list.heading}, {"clue", clue.text.plain()}, {"word", word}}));
  }
  if (!steps.empty()) return steps;
  for (const Hint& hint : hint_path(puzzle, budget).hints)
    if (steps.size() < kStepsShown)
      steps.push_back(hint.nudge + ' ' + with_dots(hint.reason) + ' ' + hint.answer);
  throw_if_cancelled(budget.cancel);
  return steps;
}

}  // namespace wordcover::draw
