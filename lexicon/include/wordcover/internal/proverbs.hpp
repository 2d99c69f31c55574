// The texts of quote drops for which the user gives none.
#pragma once

#include <string>
#include <vector>

#include "wordcover/language.hpp"

namespace wordcover {

/// Those of languages/TAG/proverbs.txt, which are compiled in; none if there is no such file.
[[nodiscard]] std::vector<std::string> proverbs_of(const Language& language);

}  // namespace wordcover
