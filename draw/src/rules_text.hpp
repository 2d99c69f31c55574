// A spec's statements in a solver's words.
#pragma once

#include <string>
#include <vector>

#include "sheet/sheet.hpp"

namespace wordcover::draw {

/// The rules of a puzzle that has no `note rules`. It needs the rest of the sheet filled in.
[[nodiscard]] std::string rules_text(const Sheet& sheet);

/// Null for `dictionary`.
[[nodiscard]] const WordSet* named_set(const Spec& spec, const std::string& name);
/// The tests that every word of the set has passed.
[[nodiscard]] std::vector<WordTest> tests_of(const Spec& spec, const WordSet& set);
/// The lengths that those tests allow.
[[nodiscard]] Range length_of(const Spec& spec, const WordSet& set);

/// With its first letter in upper case, if that is one of A to Z.
[[nodiscard]] std::string capitalised(std::string text);

}  // namespace wordcover::draw
