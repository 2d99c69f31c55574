#include "game/decoys.hpp"

#include <algorithm>

namespace wordcover::play {

Decoys::Decoys(const Terms& terms) {
  const Language language(terms.spec().language.value, terms.spec().added_letters);
  if (const auto pack = terms.puzzle().load_options().lexicon.pack(language))
    lists_ = {pack->answers(), pack->forms()};
  for (std::size_t rule = 0; rule < terms.spec().rules.size(); ++rule)
    if (terms.display().lists[rule]) lists_.push_back(terms.puzzle().words(terms.spec().rules[rule].set));
}

bool Decoys::may_name(const std::string& word) const {
  return std::any_of(lists_.begin(), lists_.end(),
                     [&](const WordList& list) { return list.find(list.language().letters(word)); });
}

}  // namespace wordcover::play
