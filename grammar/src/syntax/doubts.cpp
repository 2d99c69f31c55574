#include "syntax/doubts.hpp"

#include <algorithm>

#include "syntax/keywords.hpp"
#include "wordcover/internal/model.hpp"

namespace wordcover::syntax {

std::vector<Diagnostic> doubts(const Spec& spec) {
  std::vector<Diagnostic> found;
  const auto doubt = [&](std::string message, Position position) {
    found.push_back({std::move(message), {}, position, {}});
  };
  if (spec.rules.empty() && spec.pieces.empty() && (spec.grid || spec.tiles))
    doubt("nothing is placed: there is no 'fill', 'place', 'spell' or 'piece'", {});
  if (spec.piece_count && spec.pieces.empty())
    doubt("there is no 'piece' for this to count", spec.piece_count->position);
  if (spec.cover_by_pieces && spec.pieces.empty())
    doubt("there is no 'piece' for this to count", spec.cover_by_pieces->position);
  const auto follows_links = [](const WordRule& rule) { return rule.step == WordRule::Step::linked; };
  if (!spec.links.empty() && std::none_of(spec.rules.begin(), spec.rules.end(), follows_links))
    doubt("no rule follows the links; only 'paths linked' does", spec.links[0].position);
  const auto has_label = [](const Square& square) { return square.label.has_value(); };
  if (spec.loose_labels && std::none_of(spec.grid->squares.begin(), spec.grid->squares.end(), has_label))
    doubt("the grid has no labels", *spec.loose_labels);
  for (const WordRule& rule : spec.rules)
    if (rule.untangled && rule.kind != WordRule::Kind::paths)
      doubt("'untangled' changes nothing here, since only a path can cross itself", rule.position);
  if (spec.objective) {
    using Measure = Objective::Measure;
    const Measure measure = spec.objective->measure;
    const bool applies = measure == Measure::pieces    ? !spec.pieces.empty()
                         : measure == Measure::letters ? spec.grid.has_value()
                         : measure == Measure::tiles   ? spec.tiles.has_value()
                                                       : !spec.rules.empty();
    if (!applies)
      doubt(cited(kMeasures[static_cast<std::size_t>(measure)]) + " is 0 in every solution of this puzzle",
            spec.objective->position);
  }
  return found;
}

}  // namespace wordcover::syntax

void wordcover::check_states_puzzle(const Spec& spec, const std::string& name) {
  if (spec.grid || spec.tiles || !spec.rules.empty() || !spec.pieces.empty()) return;
  throw Error(Diagnostic{"this file states no puzzle: it has no 'grid' and no 'tiles'", name, {1, 1}});
}
