// The search minimises cost, so what is maximised costs less than nothing.
#pragma once

#include "compile/legend.hpp"

namespace wordcover::compiler {

/// What adding `amount` to the measure costs: nothing unless it is the spec's objective.
[[nodiscard]] inline Cost cost_of(const Spec& spec, Objective::Measure measure, Cost amount) {
  if (!spec.objective || spec.objective->measure != measure) return 0;
  return spec.objective->maximize ? -amount : amount;
}

}  // namespace wordcover::compiler
