// `minimize` and `maximize`.
#include "syntax/statements.hpp"

namespace wordcover::syntax {
namespace {

constexpr Keywords<5> kMeasures{"score", "words", "pieces", "letters", "tiles"};

void read_objective(Reader& in, std::size_t opening) {
  in.once("an objective");
  in.spec.objective = Objective{.maximize = opening == 1, .position = in.position};
  in.read(keyword(kMeasures, in.spec.objective->measure));
}

void check_objective(Checker& checker) {
  using Measure = Objective::Measure;
  const Spec& spec = checker.spec;
  if (!spec.objective) return;
  const Measure measure = spec.objective->measure;
  const bool applies = measure == Measure::pieces    ? !spec.pieces.empty()
                       : measure == Measure::letters ? spec.grid.has_value()
                       : measure == Measure::tiles   ? spec.tiles.has_value()
                                                     : !spec.rules.empty();
  if (!applies)
    checker.doubt(cited(keyword_in(kMeasures, measure)) + " is 0 in every solution of this puzzle",
                  spec.objective->position);
}

void print_objective(Printer& out) {
  const std::optional<Objective>& objective = out.spec.objective;
  if (objective)
    out.add((objective->maximize ? "maximize " : "minimize ") + keyword_in(kMeasures, objective->measure));
}

}  // namespace

const Statement kObjective{{"minimize", "maximize"}, read_objective, check_objective, print_objective};

}  // namespace wordcover::syntax
