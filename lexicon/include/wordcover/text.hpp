// Files to clean UTF-8, and back.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "wordcover/error.hpp"

namespace wordcover {

/// The file's bytes. Throws Error with the cause.
[[nodiscard]] std::string read_file(const std::filesystem::path& path);
/// Writes the file whole or not at all, by way of a temporary one beside it. Throws Error with the cause.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// UTF-8 with "\n" line ends and no byte order mark. With no `encoding`, UTF-16 is recognised, and other
/// bytes that are not UTF-8 are read as Windows-1252 with a warning. `name` is for messages.
[[nodiscard]] std::string decode_text(std::string bytes, std::string_view name,
                                      std::string_view encoding = {}, const WarningSink& warn = {});

/// The terminal columns that the text takes.
[[nodiscard]] int display_width(std::string_view text);

}  // namespace wordcover
