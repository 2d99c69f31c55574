#include "explain/owners.hpp"

#include "explain/wording.hpp"
#include "wordcover/internal/meaning.hpp"
#include "wordcover/internal/phrases.hpp"

namespace wordcover::explaining {

std::string words_lost(const Puzzle& puzzle, std::size_t rule) {
  const auto& rules = puzzle.spec().rules;
  const WordList stated = puzzle.words(rules[rule].set);
  const std::uint32_t lost = stated.size() - puzzle.model().words_of_rule(rule).size();
  if (lost == 0) return {};
  // A spec that was built in code has no lines.
  const bool has_lines = rules[rule].position.line > 0;
  std::vector<std::string> owners;
  for (std::size_t other = 0; other < rules.size(); ++other) {
    const WordList owned = puzzle.model().words_of_rule(other);
    if (other == rule || is_sharing(rules[other]) || (owned - stated).size() == owned.size()) continue;
    const std::string name = std::to_string(has_lines ? rules[other].position.line : other + 1);
    if (owners.empty() || owners.back() != name) owners.push_back(name);
  }
  const std::string words = lost == stated.size() ? "all its words belong"
                            : lost == 1           ? "1 of its words belongs"
                                                  : with_commas(lost) + " of its words belong";
  return words + (has_lines ? " to line" : " to rule") + (owners.size() > 1 ? "s " : " ") + in_a_row(owners);
}

}  // namespace wordcover::explaining
