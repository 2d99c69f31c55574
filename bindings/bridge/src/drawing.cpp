// Puzzles as pictures, playable pages and ipuz files.
#include "call.hpp"
#include "values.hpp"
#include "wordcover/crossword.hpp"
#include "wordcover/draw.hpp"
#include "wordcover/game.hpp"
#include "wordcover/internal/meaning.hpp"
#include "wordcover/internal/phrases.hpp"

namespace wordcover::bridge {
namespace {

std::optional<Solution> given_answer(const Fields& fields) {
  return fields.has("answer") ? std::optional(solution_from(fields.required("answer"))) : std::nullopt;
}

Solution first_answer(const Puzzle& puzzle, Budget budget) {
  Answers answers = puzzle.solve(1, {.budget = budget});
  if (answers.outcome == Outcome::undecided) throw Cancelled();
  if (answers.solutions.empty())
    throw Error(
        Diagnostic{"this puzzle has no solution, so it has no answer to show", puzzle.load_options().name});
  return std::move(answers.solutions.front());
}

Json draw_puzzles(Call& call) {
  static constexpr std::string_view kFormats[] = {"svg", "html"};
  static constexpr std::string_view kParts[] = {"usual", "puzzles", "answers", "both"};
  const bool is_page = Fields::index_of("format", call.text("format", "svg"), kFormats) == 1;
  draw::Options options;
  options.parts = call.choice<draw::Parts>("parts", kParts).value_or(draw::Parts::usual);
  options.title = call.text("title");
  options.lower_case = call.flag("lowerCase");
  options.word_bank = call.flag("wordBank");
  options.name_line = call.flag("nameLine");
  options.warn = pass_warning;
  options.cancel = call.cancel();
  draw::Document document(is_page ? draw::Format::html : draw::Format::svg, std::move(options));
  const std::span<const Json> entries = call.list("puzzles");
  for (const Json& element : entries) {
    const Fields entry(element, "puzzle answer");
    const Puzzle& puzzle = call.shared<Puzzle>(entry, "puzzle");
    std::optional<Solution> answer = given_answer(entry);
    if (!answer && !puzzle.is_matrix() && !draw::holds_its_answer(puzzle) &&
        document.needs_answers(entries.size()))
      answer = first_answer(puzzle, call.budget());
    document.add(puzzle, answer);
  }
  return document.bytes();
}

Json write_ipuz(Call& call) {
  const Puzzle& puzzle = call.shared<Puzzle>("puzzle");
  if (puzzle.is_matrix()) throw Error("a matrix cannot be written as ipuz");
  Spec spec = puzzle.spec();
  if (draw::holds_its_answer(puzzle))
    return write_crossword(spec, CrosswordFormat::ipuz, nullptr, pass_warning);
  // The format has no word rules, and the solver needs the list.
  std::vector<std::string> listed;
  for (const Wanted& rule : wanted_words(puzzle))
    listed.insert(listed.end(), rule.words.begin(), rule.words.end());
  if (!listed.empty() && note_of(spec, "notes").empty())
    spec.notes.push_back({"notes", joined(listed, ", ")});
  const Solution answer = call.has("answer") ? *given_answer(call) : first_answer(puzzle, call.budget());
  if (const auto broken = puzzle.verify(answer)) throw Error("this is not a solution: " + broken->message);
  return write_crossword(spec, CrosswordFormat::ipuz, &answer, pass_warning);
}

}  // namespace

std::span<const Operation> drawing_operations() {
  static constexpr Operation kAll[] = {
      {"draw", "puzzles format parts title lowerCase wordBank nameLine steps", draw_puzzles},
      {"ipuz", "puzzle answer steps", write_ipuz},
  };
  return kAll;
}

}  // namespace wordcover::bridge
