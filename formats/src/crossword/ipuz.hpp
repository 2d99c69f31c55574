// What the reader and the writer of ipuz agree on.
#pragma once

#include <nlohmann/json.hpp>
#include <string_view>

#include "crossword/form.hpp"
#include "crossword/html_text.hpp"

namespace wordcover::crossword::ipuz {

/// Ordered, since lists of clues are printed in the order of the file.
using Json = nlohmann::ordered_json;

/// The standard fields that become notes of the same name.
struct NoteField {
  const char* name;
  bool html;
};
inline constexpr NoteField kNoteFields[] = {
    {"copyright", true}, {"publisher", true},   {"publication", true}, {"url", false},   {"uniqueid", false},
    {"intro", true},     {"explanation", true}, {"annotation", false}, {"editor", true}, {"date", false},
    {"notes", true},     {"difficulty", true},  {"origin", false}};

/// Extension fields: the language, and the notes that have no standard field.
inline constexpr const char* kLanguageField = "wordcover:language";
inline constexpr std::string_view kNotePrefix = "wordcover:note:";

/// Throws Error at the place of a syntax error, or for nesting so deep that copying it could overflow the
/// stack.
[[nodiscard]] Json parse(std::string_view text);

/// An empty object for no text. Throws Error, naming the `holder`, unless it is an object.
[[nodiscard]] Json parse_details(const std::string& details, const std::string& holder);

/// Null if there is no such field, or no object.
[[nodiscard]] const Json& field(const Json& object, const std::string& name);
/// Numbers and strings stand for each other in ipuz. Empty for any other value.
[[nodiscard]] std::string scalar_text(const Json& value);
/// A clue in any of its forms.
[[nodiscard]] Json as_object(const Json& clue);

/// The "cells" of a slot in a right-to-left grid, which other programs need in order to go the right way.
[[nodiscard]] Json mirrored_cells(const Form& form, const Slot& slot);

inline constexpr const char* kDiagramlessKind = "http://ipuz.org/crossword/diagramless#1";
[[nodiscard]] bool is_diagramless(const Json& root);

/// The direction of a list of clues whose key is, say, "Down" or "Across:Horizontal"; true for down.
[[nodiscard]] inline std::optional<bool> is_down(const std::string& key) {
  const std::string direction = ascii_upper(key.substr(0, key.find(':')));
  if (direction != "ACROSS" && direction != "DOWN") return std::nullopt;
  return direction == "DOWN";
}

}  // namespace wordcover::crossword::ipuz
