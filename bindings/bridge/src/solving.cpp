// Loading a puzzle, and the questions about its solutions.
#include "call.hpp"
#include "values.hpp"
#include "wordcover/crossword.hpp"
#include "wordcover/explain.hpp"
#include "wordcover/solutions.hpp"
#include "wordcover/text.hpp"

namespace wordcover::bridge {
namespace {

const Puzzle& asked_puzzle(Call& call) { return call.shared<Puzzle>("puzzle"); }

bool names_matrix(const std::string& name) { return name.ends_with(".dlx") || name.ends_with(".DLX"); }

std::optional<Spec> crossword_in(const Call& call, const WarningSink& warn) {
  const auto format = guess_crossword_format(call.payload());
  if (!format) return std::nullopt;
  return read_crossword(call.payload(), *format, {call.text("name"), call.text("encoding"), {}, warn});
}

/// Lets the web package fetch the part that reads such files.
Json is_crossword_file(Call& call) { return guess_crossword_format(call.payload()).has_value(); }

/// Lets the web package fetch the pack before the puzzle is compiled.
Json needed_language(Call& call) {
  const std::string name = call.text("name");
  if (names_matrix(name)) return {};
  std::optional<Spec> spec = crossword_in(call, {});
  if (!spec) spec = parse_spec(decode_text(std::string(call.payload()), name, call.text("encoding")), name);
  return record({{"language", spec->language.value}, {"version", spec->version}});
}

Json parse_puzzle(Call& call) {
  const LoadOptions options = call.load_options();
  if (names_matrix(options.name)) return hold(Puzzle::parse_dlx(call.payload(), options));
  std::optional<Spec> crossword = crossword_in(call, pass_warning);
  return hold(crossword ? Puzzle(std::move(*crossword), options) : Puzzle::parse(call.payload(), options));
}

Json puzzle_text(Call& call) {
  const Puzzle& puzzle = asked_puzzle(call);
  return puzzle.is_matrix() ? puzzle.to_dlx(false, call.cancel()) : to_text(puzzle.spec());
}

Json puzzle_layout(Call& call) { return layout_of(asked_puzzle(call)); }

Json solve_puzzle(Call& call) {
  const Answers found = asked_puzzle(call).solve(call.number("limit").value_or(1), call.search_options());
  return record({{"outcome", named(found.outcome, kOutcomeNames)}, {"solutions", values(found.solutions)}});
}

Json count_puzzle(Call& call) {
  const Count count = asked_puzzle(call).count(call.search_options());
  return record({{"found", large_number(count.found)},
                 {"complete", count.complete},
                 {"objective", value(count.objective)}});
}

Json check_puzzle(Call& call) {
  const Uniqueness found = asked_puzzle(call).check(call.search_options());
  return record({{"verdict", named(found.verdict, kVerdictNames)}, {"solutions", values(found.solutions)}});
}

Json verify_answer(Call& call) {
  const auto broken = asked_puzzle(call).verify(solution_from(call.required("answer")));
  if (!broken) return {};
  return record({{"rule", broken->rule},
                 {"message", broken->message},
                 {"cell", value(broken->cell)},
                 {"line", broken->position.line},
                 {"column", broken->position.column}});
}

Json conflict_value(const Conflict& conflict) {
  static constexpr std::string_view kNames[] = {"each_alone", "minimal", "unreduced"};
  const auto reason_value = [](const Reason& reason) {
    return record({{"text", reason.text},
                   {"cells", values(reason.cells)},
                   {"line", reason.position.line},
                   {"column", reason.position.column}});
  };
  return record({{"kind", named(conflict.kind, kNames)},
                 {"reasons", values(conflict.reasons, reason_value)},
                 {"wayOut", conflict.way_out}});
}

Json explain_puzzle(Call& call) {
  const Explanation found = explain(asked_puzzle(call), call.search_options());
  const auto difference_value = [](const Difference& difference) {
    return record({{"solution", value(difference.solution)}, {"own", value(difference.own)}});
  };
  return record({{"verdict", named(found.verdict, kVerdictNames)},
                 {"conflict", found.verdict == Verdict::none ? conflict_value(found.conflict) : Json()},
                 {"differences", values(found.differences, difference_value)},
                 {"cells", values(found.cells)}});
}

Json grade_puzzle(Call& call) { return value(grade(asked_puzzle(call), call.budget())); }

Json start_search(Call& call) { return hold(Solutions(asked_puzzle(call), call.number("seed"))); }

Json step_search(Call& call) {
  auto& search = call.exclusive<Solutions>("search");
  const Event event = search.step(call.budget(kFrameSteps));
  return record({{"event", named(event, kEventNames)},
                 {"solution", event == Event::solution ? value(*search.current()) : Json()}});
}

}  // namespace

std::span<const Operation> solving_operations() {
  static constexpr Operation kAll[] = {
      {"isCrossword", "", is_crossword_file},
      {"language", "name encoding", needed_language},
      {"parse", "lexicon name folder encoding maxMemory catalogue", parse_puzzle},
      {"text", "puzzle", puzzle_text},
      {"layout", "puzzle", puzzle_layout},
      {"solve", "puzzle limit steps threads seed upToSymmetry", solve_puzzle},
      {"count", "puzzle steps threads seed upToSymmetry", count_puzzle},
      {"check", "puzzle steps threads seed upToSymmetry", check_puzzle},
      {"explain", "puzzle steps threads seed upToSymmetry", explain_puzzle},
      {"verify", "puzzle answer", verify_answer},
      {"grade", "puzzle steps", grade_puzzle},
      {"search", "puzzle seed", start_search},
      {"stepSearch", "search steps", step_search},
  };
  return kAll;
}

}  // namespace wordcover::bridge
