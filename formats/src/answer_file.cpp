#include "wordcover/answer_file.hpp"

#include <nlohmann/json.hpp>

#include "wordcover/json.hpp"

namespace wordcover {

std::string answer_file(const Generated& puzzle) {
  auto file = nlohmann::ordered_json::parse(to_json(puzzle.answer));
  if (!puzzle.bonus_words.empty()) file["bonus_words"] = puzzle.bonus_words;
  if (!puzzle.message.empty()) file["message"] = puzzle.message;

  const Grade& grade = puzzle.grade;
  nlohmann::ordered_json steps;
  for (std::size_t technique = 0; technique < kTechniques; ++technique)
    steps[std::string(name(static_cast<Technique>(technique)))] = grade.uses[technique];
  file["grade"] = {{"difficulty", name(grade.difficulty)},
                   {"hardest", name(grade.hardest)},
                   {"steps", steps},
                   {"most_choices", grade.most_choices},
                   {"total_choices", grade.total_choices},
                   {"effort", grade.effort}};
  if (const Hunt& hunt = grade.hunt; hunt.words > 0)
    file["grade"]["hunt"] = {
        {"words", hunt.words},     {"parts", hunt.parts},         {"rarity", hunt.rarity},
        {"decoys", hunt.decoys},   {"winding", hunt.winding},     {"given", hunt.given},
        {"theme", hunt.has_theme}, {"starts", hunt.marks_starts}, {"points", hunt.points}};
  file["generator"] = {{"version", kGeneratorVersion}, {"seed", puzzle.seed}, {"number", puzzle.number}};
  return file.dump();
}

}  // namespace wordcover
