// Whether a language suits the words that it is used for.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "wordcover/language.hpp"

namespace wordcover {

/// A warning, if the language is unknown, or most of these letters are of a script that it would fold or
/// draw wrongly. Otherwise empty.
[[nodiscard]] std::string language_misfit(const Language& language, std::span<const std::string> alphabet);

/// The letters of the language's alphabet that is in the script of most of these; none if it has no such.
[[nodiscard]] std::vector<std::string> whole_alphabet(const Language& language,
                                                      std::span<const std::string> letters);

}  // namespace wordcover
