// How well people know a word, by the passed lists of its language.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "wordcover/language_pack.hpp"

namespace wordcover::deduce {

/// The scores of those lists.
inline constexpr std::uint32_t kEveryday = 90, kWellKnown = 70, kRarer = 50;

class Familiarity {
 public:
  explicit Familiarity(const LanguagePack& pack) : answers_(pack.answers()), forms_(pack.forms()) {}

  [[nodiscard]] bool knows_any() const { return !answers_.empty(); }
  /// None for a word that is in neither list.
  [[nodiscard]] std::optional<std::uint32_t> find(std::string_view word) const {
    const std::vector<std::string> letters = answers_.language().letters(word);
    for (const WordList* list : {&answers_, &forms_})
      if (const auto found = list->find(letters)) return list->score(*found);
    return std::nullopt;
  }
  [[nodiscard]] std::uint32_t of(std::string_view word) const { return find(word).value_or(kRarer); }

 private:
  WordList answers_, forms_;
};

}  // namespace wordcover::deduce
