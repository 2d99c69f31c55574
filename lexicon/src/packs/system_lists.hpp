// The dictionary of a language that has no pack.
#pragma once

#include <filesystem>

#include "wordcover/language.hpp"

namespace wordcover::lexicon {

/// Its file in /usr/share/dict. Throws Error, naming what would supply a dictionary, if there is none.
[[nodiscard]] std::filesystem::path system_list(const Language& language, bool allow_files);
/// Whether the system's list only stands in for a pack that comes with wordcover.
[[nodiscard]] bool has_published_pack(const Language& language);

}  // namespace wordcover::lexicon
