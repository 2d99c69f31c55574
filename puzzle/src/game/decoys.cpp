#include "game/decoys.hpp"

#include <algorithm>

namespace wordcover::play {

Decoys::Decoys(const Terms& terms) : language_(language_of(terms.spec())) {
  for (std::size_t rule = 0; rule < terms.spec().rules.size(); ++rule)
    lists_.push_back(terms.puzzle().words(terms.spec().rules[rule].set));
}

bool Decoys::may_name(const std::string& word) const {
  const Letters letters = language_.letters(word);
  return std::any_of(lists_.begin(), lists_.end(), [&](const WordList& list) { return list.find(letters); });
}

}  // namespace wordcover::play
