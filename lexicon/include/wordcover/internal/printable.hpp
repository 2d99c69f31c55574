// Text from a file must not drive a terminal, or break a file that we write.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace wordcover {

/// Where the first control character starts, or npos. A tab and a line feed are none; U+FFFE and U+FFFF
/// count.
[[nodiscard]] std::size_t find_control(std::string_view text);
/// Each control character becomes its Unicode picture, such as ␛, or U+FFFD if it has none.
[[nodiscard]] std::string printable(std::string_view text);

}  // namespace wordcover
