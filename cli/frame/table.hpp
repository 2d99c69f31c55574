// Aligned text, which may be wide or styled.
#pragma once

#include <string>
#include <vector>

#include "frame/console.hpp"

namespace wordcover::cli {

/// The columns that text takes once the terminal has swallowed its styles.
[[nodiscard]] std::size_t visible_width(std::string text);
/// The spaces that bring the text to that width.
[[nodiscard]] std::string padding(const std::string& text, std::size_t width);
/// Adds a line, without the spaces at its end.
void append_trimmed(std::string& out, const std::string& line);

/// Left-aligned columns, two spaces apart.
[[nodiscard]] std::string table(const std::vector<std::vector<std::string>>& rows);
/// Blocks of lines, beside each other.
[[nodiscard]] std::string side_by_side(const std::vector<std::string>& blocks);

}  // namespace wordcover::cli
