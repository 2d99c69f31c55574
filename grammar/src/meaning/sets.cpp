#include "meaning/sets.hpp"

#include <algorithm>
#include <set>

#include "wordcover/internal/meaning.hpp"

namespace wordcover::meaning {
namespace {

/// Null unless the set is the name of one that the spec defines.
const WordSet* definition_of(const Spec& spec, const WordSet& set) {
  if (set.kind != WordSet::Kind::name) return nullptr;
  for (const NamedSet& named : spec.sets)
    if (named.name == set.text) return &named.set;
  return nullptr;
}

}  // namespace

std::vector<const WordTest*> tests_of(const Spec& spec, const WordSet& set) {
  std::vector<const WordTest*> tests;
  for (const WordSet* source = &set; source != nullptr;) {
    for (const WordTest& test : source->tests) tests.push_back(&test);
    const std::vector<WordSet>& terms = source->terms;
    const bool only_subtracts =
        source->kind == WordSet::Kind::group &&
        std::all_of(terms.begin() + 1, terms.end(), [](const WordSet& term) { return term.subtracted; });
    source = only_subtracts ? &terms.front() : definition_of(spec, *source);
  }
  return tests;
}

std::vector<const WordSet*> sources_of(const Spec& spec, const WordSet& set) {
  std::vector<const WordSet*> sources{&set};
  std::set<const WordSet*> definitions;
  for (std::size_t done = 0; done < sources.size(); ++done) {
    const WordSet& source = *sources[done];
    const WordSet* definition = definition_of(spec, source);
    if (definition != nullptr && definitions.insert(definition).second) sources.push_back(definition);
    for (const WordSet& term : source.terms)
      if (source.kind == WordSet::Kind::group && !term.subtracted) sources.push_back(&term);
  }
  return sources;
}

std::size_t first_sharing_alike(const Spec& spec, std::size_t rule) {
  if (!is_sharing(spec.rules[rule])) return rule;
  std::size_t first = 0;
  while (!is_sharing(spec.rules[first]) || spec.rules[first].set != spec.rules[rule].set) ++first;
  return first;
}

}  // namespace wordcover::meaning
