// The steps of make_sheet. Each needs what those before it have filled in.
#pragma once

#include <algorithm>

#include "sheet/sheet.hpp"

namespace wordcover::draw {

void add_cells(const Display& display, Sheet& sheet);
[[nodiscard]] Letters alphabet_of(const Puzzle& puzzle, const Sheet& sheet);
void add_words(const Puzzle& puzzle, const Display& display, Sheet& sheet);
void add_answer(const std::optional<Solution>& answer, Sheet& sheet);

template <class Test>
[[nodiscard]] bool any_rule(const Spec& spec, Test test) {
  return std::any_of(spec.rules.begin(), spec.rules.end(), test);
}

}  // namespace wordcover::draw
