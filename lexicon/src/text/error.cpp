#include "wordcover/error.hpp"

#include <algorithm>

#include "text/unicode.hpp"
#include "wordcover/text.hpp"

namespace wordcover {
namespace {

/// The line, and under it a caret at the column. Of a long line, only the part round the caret.
std::string marked_line(std::string_view line, int column) {
  constexpr int kContext = 100;
  const int first = std::max(1, column - kContext);
  std::string shown = first > 1 ? "..." : "";
  std::string indent(shown.size(), ' ');
  std::size_t at = 0;
  for (int place = 1; at < line.size() && place - kContext <= column; ++place) {
    const UChar32 c = lexicon::next_code_point(line, at);
    if (place < first) continue;
    // A control character from a file must not drive the terminal.
    const bool control = (c < ' ' && c != '\t') || (c >= 0x7F && c < 0xA0);
    std::string character;
    lexicon::append_code_point(character, control ? lexicon::kReplacementCharacter : c);
    shown += character;
    if (place < column) indent += c == '\t' ? character : std::string(display_width(character), ' ');
  }
  if (at < line.size()) shown += "...";
  return column > 0 ? shown + '\n' + indent + '^' : shown;
}

}  // namespace

std::string to_string(const Diagnostic& diagnostic, std::string_view severity) {
  const auto [line, column] = diagnostic.position;
  std::string text = diagnostic.file.empty() ? "" : diagnostic.file + ':';
  if (line > 0) text += std::to_string(line) + ':';
  if (line > 0 && column > 0) text += std::to_string(column) + ':';
  if (!text.empty()) text += ' ';
  text.append(severity).append(": ").append(diagnostic.message);
  if (!diagnostic.source_line.empty()) text += '\n' + marked_line(diagnostic.source_line, column);
  return text;
}

Error::Error(Diagnostic diagnostic)
    : std::runtime_error(diagnostic.message), diagnostic_(std::move(diagnostic)) {}

Error::Error(std::string message, Position position)
    : Error(Diagnostic{.message = std::move(message), .position = position}) {}

}  // namespace wordcover
