#include "values.hpp"

#include "wordcover/json.hpp"

namespace wordcover::bridge {

Json record(std::initializer_list<Member> members) {
  Json object = Json::object();
  for (const Member& member : members) object[member.key] = std::move(member.value);
  return object;
}

Json large_number(std::uint64_t number) {
  return number >> 53 == 0 ? Json(number) : Json(std::to_string(number));
}

Json diagnostic_value(const Diagnostic& diagnostic, std::string_view severity) {
  return record({{"message", diagnostic.message},
                 {"file", diagnostic.file},
                 {"line", diagnostic.position.line},
                 {"column", diagnostic.position.column},
                 {"report", to_string(diagnostic, severity)}});
}

Json value(Cell cell) { return Json::array({cell.row, cell.column}); }

Json value(Range range) {
  return record({{"least", range.lo}, {"most", range.hi == Range::kAny ? Json() : Json(range.hi)}});
}

Json value(const UsedWord& word) {
  return record({{"word", word.word},
                 {"spelling", word.spelling},
                 {"score", word.score},
                 {"cells", values(word.cells)},
                 {"tiles", word.tiles},
                 {"rule", word.rule}});
}

Json value(const UsedPiece& piece) {
  return record({{"name", piece.name}, {"cells", values(piece.cells)}, {"letters", piece.letters}});
}

Json value(const Solution& solution) {
  return record({{"grid", solution.grid},
                 {"words", values(solution.words)},
                 {"pieces", values(solution.pieces)},
                 {"blanks", values(solution.blanks)},
                 {"objective", value(solution.objective)},
                 {"options", solution.options ? Json(*solution.options) : Json()}});
}

Solution solution_from(Json answer) {
  if (answer.is_string()) return parse_solution(answer.get_ref<const std::string&>());
  if (!answer.is_object()) throw BadArgument("an answer must be a solution, or its JSON");
  for (const char* key : {"objective", "options"})
    if (answer[key].is_null()) answer.erase(key);
  Solution solution = parse_solution(answer.dump());
  for (std::size_t word = 0; word < solution.words.size(); ++word)
    if (const Json& spelling = answer["words"][word]["spelling"]; spelling.is_string())
      solution.words[word].spelling = spelling;
  return solution;
}

Json value(const Grade& grade) {
  Json steps;
  for (std::size_t technique = 0; technique < kTechniques; ++technique)
    steps[std::string(name(static_cast<Technique>(technique)))] = grade.uses[technique];
  return record({{"difficulty", name(grade.difficulty)},
                 {"hardest", name(grade.hardest)},
                 {"steps", std::move(steps)},
                 {"effort", grade.effort},
                 {"huntPoints", grade.hunt.points}});
}

Json value(const Move& move) {
  return record({{"kind", named(move.kind, kMoveNames)},
                 {"text", move.text},
                 {"cells", values(move.cells)},
                 {"letters", move.letters}});
}

Json value(const Subject& subject) {
  static constexpr std::string_view kNames[] = {"cell", "slot",  "word", "word_count",
                                                "tile", "piece", "label"};
  return record(
      {{"kind", named(subject.kind, kNames)}, {"name", subject.name}, {"cells", values(subject.cells)}});
}

Json value(const Hint& hint) {
  const auto rival_value = [](const Rival& rival) {
    return record({{"move", value(rival.move)},
                   {"forcedMoves", rival.forced_moves},
                   {"deadEnd", value(rival.dead_end)}});
  };
  return record({{"technique", name(hint.technique)},
                 {"subject", value(hint.subject)},
                 {"choices", hint.choices},
                 {"rivals", values(hint.rivals, rival_value)},
                 {"move", value(hint.move)},
                 {"nudge", hint.nudge},
                 {"reason", hint.reason},
                 {"opening", hint.opening},
                 {"openingCells", values(hint.opening_cells)},
                 {"answer", hint.answer}});
}

}  // namespace wordcover::bridge
