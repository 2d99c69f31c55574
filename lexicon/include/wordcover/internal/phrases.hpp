// The small parts that messages are made of.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace wordcover {

[[nodiscard]] std::string joined(std::span<const std::string> parts, std::string_view separator = {});
/// "1,234,567".
[[nodiscard]] std::string with_commas(std::uint64_t number);
/// "1 word", "1,200 words".
[[nodiscard]] std::string counted(std::uint64_t number, std::string_view noun);

}  // namespace wordcover
