// A plain text grid is the inside of a spec's `grid { }`, so the two never differ in what a cell means.
#include <algorithm>

#include "crossword/form.hpp"
#include "wordcover/internal/unicode.hpp"
#include "wordcover/text.hpp"

namespace wordcover::crossword {
namespace {

void refuse_braces(const std::string& text) {
  const std::size_t brace = text.find_first_of("{}");
  if (brace == std::string::npos) return;
  throw error_at(
      text, brace,
      "a text grid holds only '.', '#' and letters; if this is a spec, give it the extension .puzzle");
}

std::string cell_text(const Square& square, const std::string& answer, const Language& language) {
  if (square.block) return "#";
  std::string text;
  const Letters letters = language.letters(answer);
  for (const std::string& letter : letters) text += letter;
  if (text.empty()) return ".";
  const bool reads_as_label = text[0] >= '0' && text[0] <= '9';
  const bool is_symbol = !starts_with_word_character(text);
  return letters.size() > 1 || reads_as_label || is_symbol ? "(" + text + ")" : text;
}

}  // namespace

Spec read_text_grid(std::string_view bytes, const CrosswordOptions& options) {
  const std::string text = decode_text(std::string(bytes), options.name, options.encoding, options.warn);
  refuse_braces(text);
  const std::string_view rows = trim_blanks(text);
  if (rows.empty()) throw Error("the grid is empty");
  const Language language(options.language.empty() ? "en" : options.language);
  Spec spec;
  try {
    spec = parse_spec("grid {\n" + text + "\n}\nlanguage " + language.tag() + "\nfill dictionary\n");
  } catch (const Error& error) {
    Diagnostic moved = error.diagnostic();
    const int line = moved.position.line - 1;
    const bool in_text = line >= 1 && line <= std::count(text.begin(), text.end(), '\n') + 1;
    moved.position = in_text ? Position{line, moved.position.column} : Position{};
    if (!in_text) moved.source_line.clear();
    throw Error(std::move(moved));
  }
  // These statements stand on no line of the file.
  spec.grid->position = spec.language.position = {};
  spec.rules = {WordRule{}};
  return spec;
}

std::string write_text_grid(const Form& form, Losses& losses) {
  losses.add_if(!form.title.empty(), "the title");
  losses.add_if(!form.author.empty(), "the author");
  for (const auto& note : form.notes) losses.add_if(true, "the note '" + note.first + "'");
  for (const auto& clue : form.clues) losses.add_if(!clue.second.text.empty(), "clues");
  losses.add_layout(form);

  const Language language(form.language);
  std::string packed;
  std::string spaced;
  std::size_t letters = 0;
  for (int index = 0; index < static_cast<int>(form.boxes.size()); ++index) {
    const Box& box = form.boxes[index];
    const std::string cell = cell_text(form.grid.squares[index], box.answer, language);
    losses.add_if(box.circle, "circles");
    losses.add_if(box.shown, "which letters are shown to the solver");
    losses.add_if(cell.find(ascii_upper(box.answer)) == std::string::npos, "accents and symbols in cells");
    letters += language.letters(cell).size();
    const bool ends_row = form.grid.cell(index).column + 1 == form.grid.columns;
    packed += cell + (ends_row ? "\n" : "");
    spaced += cell + (ends_row ? "\n" : " ");
  }
  // Spaces are needed only where two cells would be read as one letter, as I and J are in Dutch.
  return language.letters(packed).size() == letters ? packed : spaced;
}

}  // namespace wordcover::crossword
