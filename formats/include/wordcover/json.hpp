// Solutions as JSON; docs/language.md describes the keys.
#pragma once

#include <string>
#include <string_view>

#include "wordcover/solution.hpp"

namespace wordcover {

/// One object on one line, without the line's end. Keys that do not apply are left out.
[[nodiscard]] std::string to_json(const Solution& solution);
/// Appends the same to `out`, for those who write many.
void append_json(const Solution& solution, std::string& out);
/// Appends UTF-8 text as a JSON string, in quotes.
void append_json_string(std::string_view text, std::string& out);

/// Reads one object from decoded text (see decode_text). Keys that describe the answer instead of being
/// part of it, such as a grade, are passed over. `name` is for messages. Throws Error.
[[nodiscard]] Solution parse_solution(std::string_view json, std::string_view name = {});

}  // namespace wordcover
