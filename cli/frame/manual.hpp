// The commands' own declarations, written for people and for the shell.
#pragma once

#include <string>

#include "frame/command.hpp"

namespace wordcover::cli {

/// The list of commands.
[[nodiscard]] std::string overview_text();
[[nodiscard]] std::string help_text(const DeclaredCommand& command);
[[nodiscard]] std::string man_page();
[[nodiscard]] std::string bash_completion();

}  // namespace wordcover::cli
