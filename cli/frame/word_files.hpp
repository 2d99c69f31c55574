// A spec finds its word files from its own folder, so their paths change when it is written elsewhere.
#pragma once

#include <filesystem>

#include "wordcover/spec.hpp"

namespace wordcover::cli {

/// The spec of a file in `from`, as a file in `to` must say it. An empty path is the current folder.
/// Throws Error for a list that came through a pipe.
[[nodiscard]] Spec moved_to(Spec spec, const std::filesystem::path& from, const std::filesystem::path& to);
/// As the spec writes them.
[[nodiscard]] std::vector<std::string> word_files_of(Spec spec);

}  // namespace wordcover::cli
