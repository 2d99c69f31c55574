// ICU's own PluralRules would bring its number formatting, and the data for it, into every game.
#include <algorithm>
#include <charconv>

#include "text/unicode.hpp"
#include "wordcover/internal/messages.hpp"

namespace wordcover {

PluralRule::PluralRule(std::string_view text) {
  // CLDR's samples follow an @.
  std::string_view rest = lexicon::trim(text.substr(0, text.find('@')));
  const auto fail = [] { return Error("expected a plural rule such as \"n % 10 = 2..4 and n != 12\""); };
  const auto take = [&](std::string_view token) {
    if (!rest.starts_with(token)) return false;
    rest = lexicon::trim(rest.substr(token.size()));
    return true;
  };
  const auto number = [&] {
    std::uint64_t value = 0;
    const auto read = std::from_chars(rest.data(), rest.data() + rest.size(), value);
    if (read.ec != std::errc()) throw fail();
    take(rest.substr(0, read.ptr - rest.data()));
    return value;
  };
  const auto relation = [&] {
    Relation read{.of_fraction = !take("n") && !take("i")};
    if (read.of_fraction && !(take("v") || take("w") || take("f") || take("t") || take("e") || take("c")))
      throw fail();
    if (take("%")) read.modulus = number();
    read.equal = !take("!");
    if (!take("=")) throw fail();
    do {
      const std::uint64_t first = number();
      read.ranges.emplace_back(first, take("..") ? number() : first);
    } while (take(","));
    return read;
  };
  do {
    alternatives_.emplace_back();
    do alternatives_.back().push_back(relation());
    while (take("and"));
  } while (take("or"));
  if (!rest.empty()) throw fail();
}

bool PluralRule::holds(std::uint64_t number) const {
  const auto met = [&](const Relation& relation) {
    std::uint64_t value = relation.of_fraction ? 0 : number;
    if (relation.modulus != 0) value %= relation.modulus;
    const auto has_value = [&](const auto& range) { return range.first <= value && value <= range.second; };
    return std::any_of(relation.ranges.begin(), relation.ranges.end(), has_value) == relation.equal;
  };
  return std::any_of(alternatives_.begin(), alternatives_.end(), [&](const auto& relations) {
    return std::all_of(relations.begin(), relations.end(), met);
  });
}

}  // namespace wordcover
