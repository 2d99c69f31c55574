// A spec becomes a matrix, statement by statement. docs/matrix.md describes the result.
#include <algorithm>

#include "compile/crisscross.hpp"
#include "compile/objective.hpp"
#include "compile/spec_model.hpp"

namespace wordcover {

std::shared_ptr<const Model> compile(const Spec& spec, const WordSets& sets, const CompileOptions& options) {
  using namespace compiler;
  Compilation c{spec, sets, options};
  std::optional<Crisscross> crisscross;
  if (spec.crisscross) crisscross.emplace(c);

  compile_slots(c);
  compile_open_slots(c);
  for (std::size_t index = 0; index < spec.rules.size(); ++index) {
    const WordRule& rule = spec.rules[index];
    c.builder.begin(keyword_of(rule), rule.position);
    if (rule.kind == WordRule::Kind::lines) compile_lines(c, index, crisscross ? &*crisscross : nullptr);
    if (rule.kind == WordRule::Kind::paths) compile_paths(c, index);
    if (rule.kind == WordRule::Kind::spell) compile_spell(c, index);
  }
  compile_pieces(c);

  c.bag.lay_on(c.spots);
  compile_labels(c);
  compile_contains(c);
  c.spots.add_empty_options(cost_of(spec, Objective::Measure::letters, -1));
  if (crisscross) crisscross->connect();
  compile_objective(c);

  return std::make_shared<const SpecModel>(spec, std::move(c.board), std::move(c.vocabulary),
                                           std::move(c.builder.matrix), std::move(c.builder.legend));
}

}  // namespace wordcover
