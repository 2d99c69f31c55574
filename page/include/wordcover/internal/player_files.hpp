// The files of player/, bundled for a page that needs no other file.
#pragma once

#include <string_view>

namespace wordcover::page {

[[nodiscard]] std::string_view player_script();
[[nodiscard]] std::string_view player_styles();

}  // namespace wordcover::page
