// A spec becomes a matrix, statement by statement. docs/matrix.md describes the result.
#include <algorithm>

#include "compile/crisscross.hpp"
#include "compile/objective.hpp"
#include "compile/spec_model.hpp"

namespace wordcover {
namespace compiler {
namespace {

std::shared_ptr<const Model> compile_statements(Compilation& c) {
  const Spec& spec = c.spec;
  std::optional<Crisscross> crisscross;
  if (spec.crisscross) crisscross.emplace(c);

  compile_contains_in(c);  // Cages narrow their cells, which spares the words' options.
  compile_slots(c);
  compile_open_slots(c);
  for (std::size_t index = 0; index < spec.rules.size(); ++index) {
    const WordRule& rule = spec.rules[index];
    c.builder.begin(keyword_of(rule), rule.position);
    if (rule.kind == WordRule::Kind::lines) compile_lines(c, index, crisscross ? &*crisscross : nullptr);
    if (rule.kind == WordRule::Kind::paths) compile_paths(c, index);
    if (rule.kind == WordRule::Kind::shapes) compile_shapes(c, index);
    if (rule.kind == WordRule::Kind::along) compile_along(c, index);
    if (rule.kind == WordRule::Kind::spell) compile_spell(c, index);
  }
  compile_pieces(c);

  c.bag.lay_on(c.spots);
  compile_labels(c);
  compile_contains(c);
  compile_symmetric(c);
  c.spots.add_empty_options(cost_of(spec, Objective::Measure::letters, -1));
  if (crisscross) crisscross->connect();
  compile_objective(c);

  return std::make_shared<const SpecModel>(spec, std::move(c.board), std::move(c.vocabulary),
                                           std::move(c.builder.matrix), std::move(c.builder.legend));
}

/// A chain's matrix grows with the turns that it may take. Where the fewest words are wanted, any solution
/// bounds them, so short chains are tried for one. UINT32_MAX if that gives no bound.
std::uint32_t turns_for_fewest_words(Spec spec, const WordSets& sets, const CompileOptions& options) {
  constexpr std::uint64_t kStepsATrial = 200'000'000;
  spec.objective.reset();
  for (const std::uint32_t turns : {1, 2, 3, 4, 5, 6, 8, 12, 16}) {
    Compilation trial{spec, sets, options, turns};
    const std::shared_ptr<const Model> model = compile_statements(trial);
    if (!trial.turns_were_cut) break;
    std::optional<std::size_t> words;
    const auto count_words = [&](cover::Choice choice) {
      words = model->decode(choice).words.size();
      return true;
    };
    cover::solve(cover::Solver(model->matrix()), count_words, 1, {.budget = {kStepsATrial, options.cancel}});
    if (words) return static_cast<std::uint32_t>(*words);
  }
  return UINT32_MAX;
}

}  // namespace
}  // namespace compiler

std::shared_ptr<const Model> compile(const Spec& spec, const WordSets& sets, const CompileOptions& options) {
  using namespace compiler;
  const auto is_chained = [](const WordRule& rule) { return rule.chained; };
  const bool wants_short_chains = cost_of(spec, Objective::Measure::words, 1) > 0 &&
                                  std::any_of(spec.rules.begin(), spec.rules.end(), is_chained);
  Compilation c{spec, sets, options,
                wants_short_chains ? turns_for_fewest_words(spec, sets, options) : UINT32_MAX};
  return compile_statements(c);
}

}  // namespace wordcover
