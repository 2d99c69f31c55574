// What the reader and the writer of ipuz agree on.
#pragma once

#include <nlohmann/json.hpp>
#include <string_view>

#include "crossword/html_text.hpp"
#include "crossword/sheet.hpp"

namespace wordcover::crossword::ipuz {

using Json = nlohmann::json;

/// The standard fields that become notes of the same name.
struct NoteField {
  const char* name;
  bool html;
};
inline constexpr NoteField kNoteFields[] = {
    {"copyright", false}, {"publisher", true},   {"publication", true}, {"url", false},   {"uniqueid", false},
    {"intro", true},      {"explanation", true}, {"annotation", false}, {"editor", true}, {"date", false},
    {"notes", true},      {"difficulty", true},  {"origin", false}};

/// Extension fields: the language, and the notes that have no standard field.
inline constexpr const char* kLanguageField = "wordcover:language";
inline constexpr std::string_view kNotePrefix = "wordcover:note:";

/// Throws Error at the place of a syntax error, or for nesting so deep that copying it could overflow the
/// stack.
[[nodiscard]] Json parse(std::string_view text);

/// The direction of a list of clues whose key is, say, "Down" or "Across:Horizontal"; true for down.
[[nodiscard]] inline std::optional<bool> is_down(const std::string& key) {
  const std::string direction = ascii_upper(key.substr(0, key.find(':')));
  if (direction != "ACROSS" && direction != "DOWN") return std::nullopt;
  return direction == "DOWN";
}

}  // namespace wordcover::crossword::ipuz
