// A regular expression is written as words are, but runs on their letters.
#pragma once

#include <string>
#include <string_view>

#include "wordcover/language.hpp"

namespace wordcover::lexicon {

/// The expression in which each literal also matches the letters that the language makes of it: `.*ción`
/// finds CANCION, and German `b[äe]r` BAER. A bad expression stays bad.
[[nodiscard]] std::string fold_regex(std::string_view regex, const Language& language);

}  // namespace wordcover::lexicon
